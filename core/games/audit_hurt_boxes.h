#pragma once

#include "core/games/audit_steps.h"

namespace hitlab {

/// Checks that an animation's hurt boxes stay on its art, and reports the worst step of each problem.
/// With `shouldCoverArt`, hurt boxes that lie on the art but are much smaller are reported too. `atRest` is a
/// step on which the character stands still.
QList<Finding> auditHurtBoxes(const std::vector<AuditStep> &steps, const QString &animation,
                              const AuditStep &atRest, bool shouldCoverArt);

/// True for the actions in which a MUGEN character stands, crouches, walks, jumps or guards.
bool isStance(const QString &animation);

} // namespace hitlab
