#pragma once

#include "core/games/audit_steps.h"

namespace hitlab {

/// Removes those of the `possible` attack boxes that are active on every step. Such a box hurts on touch, as
/// spikes do, so it has no timing to check. The functions below take steps without them.
std::vector<AuditStep> withoutTouchBoxes(std::vector<AuditStep> steps, const QList<Hitbox> &possible);

/// Checks the timing and the reach of an animation's attack boxes, and reports the worst step of each
/// problem.
QList<Finding> auditAttacks(const std::vector<AuditStep> &steps);

/// True if a box is switched on for an attack while the picture never changes. A script then shows the swing,
/// and there is nothing to compare the boxes with.
bool hasUnseenAttack(const std::vector<AuditStep> &steps);

} // namespace hitlab
