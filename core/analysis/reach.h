#pragma once

#include "core/base/progress.h"
#include "core/collision/method.h"
#include "core/model/asset.h"

namespace hitlab {

/// A sprite, and the steps or frames of it to try at its pose.
struct ReachSide {
    Asset asset;
    QString name;
    Pose pose;
    KindTable kinds;
    QList<StepRef> steps;

    bool operator==(const ReachSide &) const = default;
};

struct FrameFlag {
    enum class Problem { NoHitbox, Jumps };

    /// An index into the asset's frames.
    int frame = 0;
    Problem problem = Problem::NoHitbox;
    QString reason;
};

/// Finds suspicious frames: those with solid pixels but no hitbox, and those where the hitboxes of a kind
/// jump. They jump if their centre is far from the centres in both neighbouring frames: further than 3 px,
/// than a quarter of their size, and than those two centres are from each other.
QList<FrameFlag> flagFrames(const Asset &asset, const QList<StepRef> &steps);

struct ReachCell {
    qint64 pixels = 0;
    Verdict hitboxes = Verdict::NotApplicable;
    /// True if an attack hitbox of this sprite is among the hitboxes that overlap.
    bool aStrikes = false;
    bool bStrikes = false;

    /// Which sprites land an attack: "a", "b", "ab" or "".
    QString strikers() const { return QString(aStrikes ? "a" : "") + (bStrikes ? "b" : ""); }
    /// P where the pixels collide and H where the hitboxes do, then the strikers.
    QString letters() const
    {
        return QString(pixels > 0 ? "P" : "") + (hitboxes == Verdict::Hit ? "H" : "") + strikers();
    }
};

/// A row for each of A's frames, with a cell for each of B's.
using ReachGrid = std::vector<std::vector<ReachCell>>;
Result<ReachGrid> measureReach(const ReachSide &a, const ReachSide &b, const Progress &progress = {});
/// What the letters of its cells mean.
QString reachLegend(const ReachGrid &grid);

} // namespace hitlab
