#pragma once

#include "core/base/progress.h"
#include "core/collision/method.h"
#include "core/model/asset.h"

namespace hitlab {

/// One of the two sprites that measureReach() compares: its pose, and the animation steps or frames to try.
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

/// Finds frames whose hitboxes are probably wrong. A frame is flagged if it has solid pixels but no hitbox,
/// or if its hitboxes of one kind are far from where they are in both neighbouring frames. "Far" means that
/// the distance from their centre to the nearer neighbour's centre exceeds all of these: 3 px, a quarter of
/// the hitboxes' size, and the distance between the two neighbours' centres.
QList<FrameFlag> flagFrames(const Asset &asset, const QList<StepRef> &steps);

struct ReachCell {
    qint64 pixels = 0;
    Verdict hitboxes = Verdict::NotApplicable;
    /// True if an attack hitbox of this sprite is among the hitboxes that overlap.
    bool aStrikes = false;
    bool bStrikes = false;

    /// Which sprites land an attack: "a", "b", "ab" or "".
    QString strikers() const { return QString(aStrikes ? "a" : "") + (bStrikes ? "b" : ""); }
    /// Returns the cell's label. It has "P" if the pixels collide and "H" if the hitboxes collide, followed
    /// by "a" or "b" for each sprite that lands an attack.
    QString letters() const
    {
        return QString(pixels > 0 ? "P" : "") + (hitboxes == Verdict::Hit ? "H" : "") + strikers();
    }
};

/// The collision results for every combination of two sprites' frames. It has a row for each frame of A, and
/// a column for each frame of B.
using ReachGrid = std::vector<std::vector<ReachCell>>;
Result<ReachGrid> measureReach(const ReachSide &a, const ReachSide &b, const Progress &progress = {});
/// Explains the letters in the grid's cells.
QString reachLegend(const ReachGrid &grid);

} // namespace hitlab
