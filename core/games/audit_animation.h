#pragma once

#include "core/games/audit.h"
#include "core/games/audit_steps.h"

namespace hitlab {

/// Checks an animation's hurt boxes. `isAtRest` is true for the animation in which the character stands
/// still.
QList<Finding> auditTargets(const std::vector<AuditStep> &steps, const QString &animation, bool isAtRest);
/// Checks the timing and the reach of an animation's attack boxes.
QList<Finding> auditAttacks(std::vector<AuditStep> steps, const QString &animation);

} // namespace hitlab
