#include "core/edits/key_runs.h"

#include "core/edits/track_edits.h"

#include <QSet>

namespace hitlab {

namespace {

/// Linear interpolation. The result is rounded if both ends are whole numbers, so that pixel art keeps its
/// boxes on the grid.
double numberBetween(double from, double to, double share)
{
    const double value = std::lerp(from, to, share);
    return from == std::round(from) && to == std::round(to) ? std::floor(value + 0.5)
                                                            : std::round(value * 100) / 100;
}

Vec2 pointBetween(Vec2 from, Vec2 to, double share)
{
    return {numberBetween(from.x, to.x, share), numberBetween(from.y, to.y, share)};
}

std::optional<Polygon> polygonBetween(Polygon from, const Polygon &to, double share)
{
    for (size_t ring = 0; ring < from.ringCount(); ++ring) {
        if (from.ringCount() != to.ringCount() || from.ring(ring).size() != to.ring(ring).size())
            return std::nullopt;
        for (size_t i = 0; i < from.ring(ring).size(); ++i)
            from.ring(ring)[i] = pointBetween(from.ring(ring)[i], to.ring(ring)[i], share);
    }
    return from;
}

Shape shapeBetween(const Shape &from, const Shape &to, double share)
{
    if (from.index() == to.index()) {
        if (const auto *a = std::get_if<Box>(&from)) {
            const auto &b = std::get<Box>(to);
            return Box::between(pointBetween(a->topLeft(), b.topLeft(), share),
                                pointBetween({a->right, a->bottom}, {b.right, b.bottom}, share));
        }
        if (const auto *a = std::get_if<Capsule>(&from)) {
            const auto &b = std::get<Capsule>(to);
            return Capsule{pointBetween(a->from, b.from, share), pointBetween(a->to, b.to, share),
                           numberBetween(a->radius, b.radius, share)};
        }
        const auto *a = std::get_if<Polygon>(&from);
        if (const std::optional<Polygon> mixed =
                a ? polygonBetween(*a, std::get<Polygon>(to), share) : std::nullopt)
            return *mixed;
    }
    // For all other shapes, take the nearer keyframe's shape and interpolate its position, size and angle.
    // The angle turns the shorter way round.
    const OrientedBox a = placementOf(from);
    const OrientedBox b = placementOf(to);
    return placedIn(share <= 0.5 ? from : to,
                    {pointBetween(a.center, b.center, share), pointBetween(a.size, b.size, share),
                     numberBetween(a.angle, a.angle + std::remainder(b.angle - a.angle, 360.0), share)});
}

/// Interpolates keys for the steps between `first` and `last`. Both of those steps must have a key.
void putInBetweens(Asset &asset, TrackId track, const QList<StepRef> &run, qsizetype first, qsizetype last)
{
    const Key start = *findKey(asset, run[first], track);
    const Key end = *findKey(asset, run[last], track);
    for (qsizetype entry = first + 1; entry < last; ++entry) {
        const StepRef &step = run[entry];
        const int frame = step.frame;
        if (step == run[first] || step == run[last])
            continue;
        const double share = static_cast<double>(entry - first) / static_cast<double>(last - first);
        const Key a = start.moved(asset.pivot(frame) - asset.pivot(run[first].frame));
        const Key b = end.moved(asset.pivot(frame) - asset.pivot(run[last].frame));
        Key key{track, {}, findKey(asset, step, track).value_or(Key{}).properties, KeyOrigin::InBetween};
        if (a.shape())
            key.place = shapeBetween(*a.shape(), *b.shape(), share);
        else
            key.place = pointBetween(std::get<Vec2>(a.place), std::get<Vec2>(b.place), share);
        putKey(asset, step, key);
    }
}

QList<std::optional<Key>> keysAlong(const Asset &asset, TrackId track, const QList<StepRef> &run)
{
    QList<std::optional<Key>> keys;
    for (const StepRef &step : run)
        keys.append(findKey(asset, step, track));
    return keys;
}

} // namespace

void switchOn(Asset &asset, TrackId track, const QList<StepRef> &run, const QList<StepRef> &wanted)
{
    const QList<std::optional<Key>> keys = keysAlong(asset, track, run);
    const auto firstKeyed = std::ranges::find_if(keys, &std::optional<Key>::has_value);
    StepRef source =
        firstKeyed != keys.end() ? run[firstKeyed - keys.begin()] : stepsWithKey(asset, track).value(0, -1);
    QMultiHash<int, StepId> chosen;
    for (const StepRef &step : wanted)
        chosen.insert(step.frame, step.id);
    for (qsizetype entry = 0; entry < run.size() && source.frame >= 0; ++entry) {
        const StepRef &step = run[entry];
        if (keys[entry]) {
            source = step;
        } else if (chosen.contains(step.frame, step.id)) {
            Key copy =
                findKey(asset, source, track)->moved(asset.pivot(step.frame) - asset.pivot(source.frame));
            copy.origin = KeyOrigin::Copied;
            putKey(asset, step, copy);
        }
    }
}

int fillInBetweens(Asset &asset, TrackId track, const QList<StepRef> &run)
{
    const QList<std::optional<Key>> keys = keysAlong(asset, track, run);
    QList<qsizetype> anchors;
    for (qsizetype entry = 0; entry < keys.size(); ++entry) {
        if (keys[entry])
            anchors.append(entry);
    }
    if (anchors.size() < 2)
        return 0;
    anchors.removeIf([&, first = anchors.first(), last = anchors.last()](qsizetype entry) {
        return entry != first && entry != last && !keys[entry]->isAnchor();
    });
    const auto filled = static_cast<int>(anchors.last() - anchors.first() + 1 - anchors.size());
    for (qsizetype i = 0; i < anchors.size() && filled > 0; ++i) {
        Key anchor = *keys[anchors[i]];
        anchor.origin = anchor.isAnchor() ? anchor.origin : KeyOrigin::Drawn;
        putKey(asset, run[anchors[i]], anchor);
        if (i > 0)
            putInBetweens(asset, track, run, anchors[i - 1], anchors[i]);
    }
    return filled;
}

void refreshInBetweens(Asset &asset, TrackId track, const QList<StepRef> &run)
{
    const QList<std::optional<Key>> keys = keysAlong(asset, track, run);
    qsizetype anchor = -1;
    for (qsizetype entry = 0; entry < keys.size(); ++entry) {
        if (keys[entry] && keys[entry]->origin == KeyOrigin::InBetween)
            continue;
        if (keys[entry] && anchor >= 0 && entry > anchor + 1)
            putInBetweens(asset, track, run, anchor, entry);
        anchor = keys[entry] ? entry : -1;
    }
}

void shiftKeys(Asset &asset, TrackId track, const QList<StepRef> &run, const QList<int> &entries, int shift,
               Shifting shifting)
{
    QList<int> moving = entries;
    moving.removeIf([&](int entry) { return entry + shift < 0 || entry + shift >= run.size(); });
    QList<std::pair<StepRef, Key>> arrivals;
    for (const int entry : std::as_const(moving)) {
        const StepRef &target = run[entry + shift];
        if (const std::optional<Key> key = findKey(asset, run[entry], track))
            arrivals.append({target, key->moved(asset.pivot(target.frame) - asset.pivot(run[entry].frame))});
    }
    for (const int entry : shifting == Shifting::Moves ? moving : QList<int>())
        dropKey(asset, run[entry], track);
    for (const auto &[step, key] : std::as_const(arrivals))
        putKey(asset, step, key);
}

void copyKeys(Asset &asset, const StepRef &from, const QList<Key> &keys, const QList<StepRef> &targets)
{
    for (const StepRef &target : targets) {
        for (const Key &key : target == from ? QList<Key>() : keys) {
            Key copy = key.moved(asset.pivot(target.frame) - asset.pivot(from.frame));
            copy.origin = target.frame == from.frame ? key.origin : KeyOrigin::Copied;
            putKey(asset, target, copy);
        }
    }
    removeUnusedTracks(asset);
}

bool standsStill(const Asset &asset, TrackId track, const QList<StepRef> &run)
{
    QList<Box> places;
    for (const StepRef &step : run) {
        if (const std::optional<Key> key = findKey(asset, step, track))
            places.append(key->bounds().translated(-asset.pivot(step.frame)));
    }
    return places.size() > 1 && places.count(places.first()) == places.size();
}

} // namespace hitlab
