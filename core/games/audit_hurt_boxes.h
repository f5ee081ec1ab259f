#pragma once

#include "core/games/audit_steps.h"

namespace hitlab {

/// Checks that an animation's hurt boxes stay on its art, and reports the worst step of each problem.
/// `isAtRest` is true for the animation in which the character stands still.
QList<Finding> auditHurtBoxes(const std::vector<AuditStep> &steps, const QString &animation, bool isAtRest);

} // namespace hitlab
