#pragma once

#include "core/games/audit_steps.h"

namespace hitlab {

/// Checks the timing and the reach of an animation's attack boxes, and reports the worst step of each
/// problem.
QList<Finding> auditAttacks(const std::vector<AuditStep> &steps);
/// True if an attack box is active on some of the steps, but not on all.
bool hasTimedAttack(const std::vector<AuditStep> &steps);
/// True if a box is switched on for an attack while the picture never changes. A script then shows the swing,
/// and there is nothing to compare the boxes with.
bool hasUnseenAttack(const std::vector<AuditStep> &steps);

} // namespace hitlab
