#pragma once

#include "core/base/progress.h"
#include "core/collision/pair.h"
#include "core/geometry/separation.h"

namespace hitlab {

/// B's way along a straight line. Its posed mask moves by whole pixels, with halves rounded down.
struct SweepPath {
    /// From B's position to the end.
    Vec2 displacement;
    /// Pixels a tick. There is one at the start, one after each step, and one at the end.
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
    /// From 0 to 1 along the path.
    std::optional<double> firstContact;
    /// B's move there.
    QPoint contactMove;
    std::optional<qint64> firstHitTick;
    /// The longest stretch. Ticks that are closer together than this cannot all miss.
    std::optional<double> safeStep;
};

/// `start` is B's position.
Status checkSweepPath(Vec2 start, const SweepPath &path);
/// By their pixels. The path has passed that check. After a cancel the result is of no use.
Sweep sweepPair(const Pair &pair, const SweepPath &path, const Progress &progress = {});
/// The same by their hitboxes, if both frames have some.
std::optional<Sweep> sweepHitboxes(const Pair &pair, const SweepPath &path, const Progress &progress = {});

/// The result for people.
QString sweepHeadline(const Sweep &sweep, const SweepPath &path);
QStringList sweepFindings(const Sweep &sweep, const std::optional<Sweep> &byHitboxes, const SweepPath &path,
                          Vec2 start);

} // namespace hitlab
