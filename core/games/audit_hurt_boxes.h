#pragma once

#include "core/games/audit_steps.h"

namespace hitlab {

/// Checks that an animation's hurt boxes stay on its art, and reports the worst step of each problem.
/// With `shouldCoverArt`, hurt boxes that lie on the art but are much smaller are reported too.
QList<Finding> auditHurtBoxes(const std::vector<AuditStep> &steps, const QString &animation,
                              bool shouldCoverArt);

} // namespace hitlab
