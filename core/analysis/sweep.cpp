#include "core/analysis/sweep.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/collision/hitbox_pairs.h"
#include "core/mask/overlap.h"

namespace hitlab {

namespace {

int roundedHalfDown(double value)
{
    return static_cast<int>(std::ceil(value - 0.5));
}

/// Tracks sprite B's whole-pixel offset along one axis as B moves. The offset changes each time the exact
/// position passes a half pixel.
struct AxisWalk {
    double total = 0;
    int steps = 0;

    double nextHalf() const { return steps + 0.5; }
    bool hasNext() const { return nextHalf() <= std::abs(total); }
    int value() const { return total < 0 ? -steps : steps; }
};

void measureStretches(Sweep &sweep, const SweepPath &path, const std::function<bool(QPoint)> &collides)
{
    for (const Interval stretch : sweep.stretches) {
        sweep.safeStep = std::max(sweep.safeStep.value_or(0), stretch.max - stretch.min);
        const qint64 last = std::min(static_cast<qint64>(stretch.max / path.step) + 1, path.tickCount() - 1);
        for (auto tick = static_cast<qint64>(stretch.min / path.step); tick <= last && !sweep.firstHitTick;
             ++tick) {
            if (collides(path.moveAt(path.distanceAt(tick))))
                sweep.firstHitTick = tick;
        }
    }
    if (!sweep.stretches.empty())
        sweep.firstContact = path.length() > 0 ? sweep.stretches.front().min / path.length() : 0;
}

/// Calls `visit` with each whole-pixel offset on the path, in order, and the distance at which it begins.
void forEachMove(const SweepPath &path, const Progress &progress,
                 const std::function<void(QPoint, double)> &visit)
{
    AxisWalk x{path.displacement.x};
    AxisWalk y{path.displacement.y};
    visit({}, 0);
    while ((x.hasNext() || y.hasNext()) && !progress.isCancelled()) {
        const double order = x.nextHalf() * std::abs(y.total) - y.nextHalf() * std::abs(x.total);
        const bool movesX = x.hasNext() && (!y.hasNext() || order <= 0);
        const bool movesY = y.hasNext() && (!x.hasNext() || order >= 0);
        const AxisWalk &leader = movesX ? x : y;
        const bool isTheEnd = leader.nextHalf() == std::abs(leader.total);
        const double distance = leader.nextHalf() * (path.length() / std::abs(leader.total));
        // If x and y reach a half pixel at the same moment, update a decreasing coordinate before an
        // increasing one. Positions round half down, so a decreasing coordinate changes exactly at the half
        // pixel, and an increasing one just after it.
        for (const bool rising : {false, true}) {
            const bool stepsX = movesX && (x.total > 0) == rising;
            const bool stepsY = movesY && (y.total > 0) == rising;
            x.steps += stepsX ? 1 : 0;
            y.steps += stepsY ? 1 : 0;
            if ((stepsX || stepsY) && !(rising && isTheEnd))
                visit({x.value(), y.value()}, distance);
        }
    }
}

Sweep walkPath(const SweepPath &path, const Progress &progress, const std::function<bool(QPoint)> &collides)
{
    Sweep sweep;
    bool isColliding = false;
    const auto visit = [&](QPoint move, double distance) {
        const bool wasColliding = std::exchange(isColliding, collides(move));
        if (isColliding && sweep.stretches.empty())
            sweep.contactMove = move;
        if (isColliding && !wasColliding)
            sweep.stretches.push_back({distance, path.length()});
        else if (wasColliding && !isColliding)
            sweep.stretches.back().max = distance;
    };
    forEachMove(path, progress, visit);
    measureStretches(sweep, path, collides);
    return sweep;
}

/// Formats Sweep::safeStep, the speed below which B cannot pass through A unnoticed. It is rounded down,
/// because a higher speed would not be safe.
QString safeStepText(const Sweep &sweep)
{
    return numberText(std::floor(*sweep.safeStep * 100 + 1e-6) / 100);
}

} // namespace

qint64 SweepPath::tickCount() const
{
    return length() == 0 ? 1
                         : std::max<qint64>(static_cast<qint64>(std::ceil(length() / step - 1e-9)), 1) + 1;
}

QPoint SweepPath::moveAt(double distance) const
{
    const Vec2 way = distance >= length() ? displacement : displacement * distance / length();
    return {roundedHalfDown(way.x), roundedHalfDown(way.y)};
}

Status checkSweepPath(Vec2 start, const SweepPath &path)
{
    if (!(path.step >= limits::minSweepStep && std::isfinite(path.step)))
        return Error{Tr::tr("the step must be at least %1 px").arg(numberText(limits::minSweepStep, 6))};
    return checkPose({.position = start + path.displacement}, {1, 1});
}

Sweep sweepPair(const Pair &pair, const SweepPath &path, const Progress &progress)
{
    const PlacedMask a = pair.a().solidPixels();
    const PlacedMask b = pair.b().solidPixels();
    return walkPath(path, progress,
                    [&](QPoint move) { return masksOverlap(a.bits, b.bits, b.corner + move - a.corner); });
}

std::optional<Sweep> sweepHitboxes(const Pair &pair, const SweepPath &path, const Progress &progress)
{
    if (!pair.haveHitboxes())
        return std::nullopt;
    const HitboxPairs pairs(pair);
    Sweep sweep = walkPath(path, progress, [&](QPoint move) { return pairs.meetAfter(move); });
    sweep.isByHitboxes = true;
    return sweep;
}

QString sweepHeadline(const Sweep &sweep, const SweepPath &path)
{
    if (!sweep.firstContact)
        return Tr::tr("The path is clear.");
    if (!sweep.firstHitTick)
        return Tr::tr("It tunnels: B passes through between two ticks.");
    const bool isLuck = *sweep.firstHitTick > 0 && path.step > *sweep.safeStep + 1e-9;
    return (isLuck ? Tr::tr("Tick %1 hits, but at this speed it can tunnel.") : Tr::tr("Tick %1 hits."))
        .arg(countText(*sweep.firstHitTick));
}

QStringList sweepFindings(const Sweep &sweep, const std::optional<Sweep> &byHitboxes, const SweepPath &path,
                          Vec2 start)
{
    if (path.length() == 0)
        return {Tr::tr("B does not move.")};
    QStringList lines{Tr::tr("The path is %1 px long, with %2 ticks, its ends included.")
                          .arg(numberText(path.length()), countText(path.tickCount()))};
    if (sweep.firstContact) {
        const Vec2 place = start + path.displacement * *sweep.firstContact;
        lines += Tr::tr("The first contact is %1 px along it (%2%), at %3.")
                     .arg(numberText(sweep.stretches.front().min), numberText(*sweep.firstContact * 100, 1),
                          pointText(place.x, place.y));
        if (sweep.firstHitTick && path.distanceAt(*sweep.firstHitTick) > sweep.stretches.front().max)
            lines += Tr::tr("B passes through that contact between two ticks, and hits further on.");
        lines += (sweep.isByHitboxes
                      ? Tr::tr("The safe step is %1 px: up to that speed, the hitboxes cannot be missed.")
                      : Tr::tr("The safe step is %1 px: up to that speed, the pixels cannot be missed."))
                     .arg(safeStepText(sweep));
    }
    if (sweep.isByHitboxes)
        lines += Tr::tr("This test uses their hitboxes.");
    else if (byHitboxes && !byHitboxes->firstContact)
        lines += Tr::tr("Their hitboxes never meet on this path.");
    else if (byHitboxes)
        lines += (byHitboxes->firstHitTick
                      ? Tr::tr("With their hitboxes, a tick hits, and the safe step is %1 px.")
                      : Tr::tr("With their hitboxes, B tunnels, and the safe step is %1 px."))
                     .arg(safeStepText(*byHitboxes));
    return lines;
}

} // namespace hitlab
