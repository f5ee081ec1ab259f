#pragma once

#include "core/base/progress.h"
#include "core/collision/pair.h"
#include "core/geometry/separation.h"

namespace hitlab {

/// A straight path along which sprite B moves. B's position is rounded to whole pixels, with halves rounded
/// down.
struct SweepPath {
    /// The vector from B's position to the end of the path.
    Vec2 displacement;
    /// The pixels that B moves per game tick. Collision is tested at the start, after each step, and at the
    /// end.
    double step = 1;

    double length() const { return displacement.length(); }
    qint64 tickCount() const;
    double distanceAt(qint64 tick) const
    {
        return tick + 1 < tickCount() ? static_cast<double>(tick) * step : length();
    }
    QPoint moveAt(double distance) const;
};

struct Sweep {
    /// The unbroken stretches of the path on which the sprites collide, as distances from its start.
    std::vector<Interval> stretches;
    bool isByHitboxes = false;
    /// Where the sprites first collide, as a share of the path from 0 to 1.
    std::optional<double> firstContact;
    /// B's offset at the first contact.
    QPoint contactMove;
    std::optional<qint64> firstHitTick;
    /// The length of the longest stretch of the path on which the sprites collide. If B moves less than this
    /// per tick, it cannot pass through A unnoticed.
    std::optional<double> safeStep;
};

/// Fails if the path's step is too small or its end is past the position limit. `start` is B's position.
Status checkSweepPath(Vec2 start, const SweepPath &path);
/// Moves B along the path and tests the sprites' pixels. The path must pass checkSweepPath(). If cancelled,
/// the result is meaningless.
Sweep sweepPair(const Pair &pair, const SweepPath &path, const Progress &progress = {});
/// Like sweepPair(), but tests the hitboxes. Empty unless both frames have hitboxes.
std::optional<Sweep> sweepHitboxes(const Pair &pair, const SweepPath &path, const Progress &progress = {});

/// Sums up the sweep in one sentence for the user.
QString sweepHeadline(const Sweep &sweep, const SweepPath &path);
QStringList sweepFindings(const Sweep &sweep, const std::optional<Sweep> &byHitboxes, const SweepPath &path,
                          Vec2 start);

} // namespace hitlab
