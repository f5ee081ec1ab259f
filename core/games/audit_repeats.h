#pragma once

#include "core/games/audit_steps.h"

namespace hitlab {

/// A finding, with the shape that its hitbox has there. The shape is empty if the finding names no hitbox of
/// that step.
struct Fault {
    Finding finding;
    std::optional<Shape> shape;
    Art picture;
    /// The other animations or frames that have the same problem, and are not listed themselves.
    QStringList repeats;

    QString place() const { return finding.animation.isEmpty() ? finding.frameName : finding.animation; }
    bool isAttackInThinAir() const
    {
        return finding.problem == Problem::EarlyAttack || finding.problem == Problem::LateAttack
               || finding.problem == Problem::LongAttack;
    }
    /// True if one mistake probably causes both findings, as when they are about the same move to the left
    /// and to the right, or about the same box in two animations.
    bool isRepeatedBy(const Fault &other) const;
};

Fault faultOf(Finding finding, const std::vector<AuditStep> &steps);

/// Lists a repeated mistake once, where it is worst, and names the other places.
QList<Finding> withRepeatsJoined(std::vector<Fault> faults);

} // namespace hitlab
