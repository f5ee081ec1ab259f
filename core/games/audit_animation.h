#pragma once

#include "core/games/audit.h"
#include "core/games/audit_steps.h"

namespace hitlab {

/// Checks an animation's hurt boxes, and the timing and the reach of its attack boxes. `isAtRest` is true for
/// the animation in which the character stands still.
QList<Finding> auditAnimation(std::vector<AuditStep> steps, const QString &animation, bool isAtRest);

} // namespace hitlab
