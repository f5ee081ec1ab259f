#include "core/edits/fitting.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/edits/track_edits.h"
#include "core/fit/fit_memo.h"
#include "core/model/drawn_hitboxes.h"

namespace hitlab {
namespace {

/// For each shape, the key whose track it takes over, or nullptr. The most alike in their boxes go together
/// first.
std::vector<const Key *> heirsOf(const QList<Key> &keys, const std::vector<Shape> &shapes)
{
    std::vector<std::tuple<double, qsizetype, size_t>> candidates;
    for (size_t shape = 0; shape < shapes.size(); ++shape) {
        const Box b = boundsOf(shapes[shape]);
        for (qsizetype key = 0; key < keys.size(); ++key) {
            const Box a = boundsOf(*keys[key].shape());
            const double apart = std::abs(a.left - b.left) + std::abs(a.top - b.top)
                                 + std::abs(a.right - b.right) + std::abs(a.bottom - b.bottom);
            candidates.emplace_back(apart, key, shape);
        }
    }
    std::ranges::sort(candidates);
    std::vector<const Key *> heirs(shapes.size());
    std::vector<bool> isPlaced(keys.size());
    for (const auto &[apart, key, shape] : candidates) {
        if (!heirs[shape] && !isPlaced[key]) {
            heirs[shape] = &keys[key];
            isPlaced[key] = true;
        }
    }
    return heirs;
}

QStringList replaceOnFrame(Asset &asset, int frame, const QString &kind, const std::vector<Shape> &shapes)
{
    const auto trackOf = [&](const Key &key) { return *asset.work.tracks.find(key.track); };
    QList<Key> keys;
    QList<Key> named;
    QMap<TrackId, PropertyMap> overrides;
    UniqueNames names;
    for (const Key &key : asset.keysOf(frame)) {
        const Track track = trackOf(key);
        overrides[key.track] = key.properties;
        if (track.kind == kind && isAutomaticName(track.name, kind))
            continue;
        (track.kind == kind ? named : keys).append(key);
        names.claim(track.name);
    }

    const std::vector<const Key *> heirs = heirsOf(named, shapes);
    for (size_t i = 0; i < shapes.size(); ++i) {
        const TrackId track = heirs[i] ? heirs[i]->track : asset.work.tracks.idFor(names.claim(kind), kind);
        keys.append({track, shapes[i], overrides.value(track)});
    }
    setKeys(asset, frame, keys);

    QStringList dropped;
    for (const Key &key : std::as_const(named)) {
        if (std::ranges::find(keys, key.track, &Key::track) == keys.end())
            dropped += trackOf(key).name;
    }
    return dropped;
}

} // namespace

void copyKeys(Asset &asset, int from, const QList<Key> &keys, const QList<int> &targets)
{
    for (const int target : targets) {
        for (const Key &key : target == from ? QList<Key>() : keys) {
            Key copy = key.moved(asset.pivot(target) - asset.pivot(from));
            copy.origin = KeyOrigin::Copied;
            putKey(asset, target, copy);
        }
    }
    removeUnusedTracks(asset);
}

void addHitboxesFromSlices(Asset &asset, const KindTable &kinds, const QString &fallbackKind)
{
    UniqueNames names;
    for (const Slice &slice : asset.art->slices) {
        const QString name = names.claim(slice.name.isEmpty() ? fallbackKind : slice.name);
        const auto named = std::ranges::find_if(kinds.kinds(), [&](const HitboxKind &kind) {
            return name.startsWith(kind.name, Qt::CaseInsensitive);
        });
        const QString usual = kindOfSlice(name, fallbackKind);
        const TrackId track = asset.work.tracks.idFor(name, named != kinds.kinds().end() ? named->name
                                                            : kinds.has(usual)           ? usual
                                                                                         : fallbackKind);
        for (int frame = 0; frame < asset.frameCount(); ++frame) {
            if (const std::optional<SliceKey> key = slice.at(frame))
                putKey(asset, frame, {track, Shape(Box::of(key->area)), slice.properties});
        }
    }
    removeUnusedTracks(asset);
}

FrameShapes fitEachFrame(const Asset &asset, const QList<int> &frames, const FitOptions &options,
                         const Progress &progress)
{
    std::vector<std::vector<Shape>> fitted(frames.size());
    const FitMemo memo;
    forEachInParallel(static_cast<int>(frames.size()), progress, [&](int i) {
        fitted[i] = memo.fit(asset.silhouette(frames[i])->mask(), options, progress.silent());
    });
    FrameShapes shapes;
    for (qsizetype i = 0; i < frames.size(); ++i)
        shapes[frames[i]] = std::move(fitted[i]);
    return shapes;
}

Result<FrameShapes> fitUnion(const Asset &asset, const QList<int> &frames, const FitOptions &options,
                             const Progress &progress)
{
    // Where each frame's corner lies, counted from the first's.
    const auto cornerOf = [&](int frame) {
        return (asset.pivot(frames.first()) - asset.pivot(frame)).rounded().pixel();
    };
    IntRect area;
    for (const int frame : frames)
        area = area.united(IntRect::of(asset.art->frames[frame].art.size()).translated(cornerOf(frame)));
    if (const Status size = limits::checkImageSize(area.width, area.height); !size)
        return size.error().about(Tr::tr("the frames laid over each other"));

    BitMask all(area.size());
    for (const int frame : frames)
        all.unite(asset.silhouette(frame)->mask(), cornerOf(frame) - area.topLeft());
    const std::vector<Shape> fitted = fitShapes(all, options, progress);

    FrameShapes shapes;
    for (const int frame : frames) {
        std::vector<Shape> &own = shapes[frame] = fitted;
        for (Shape &shape : own)
            shape = mapped(shape, Affine::translation(Vec2::of(area.topLeft() - cornerOf(frame))));
    }
    return shapes;
}

QStringList replaceHitboxes(Asset &asset, const QString &kind, const FrameShapes &shapes)
{
    QStringList dropped;
    for (const auto &[frame, own] : shapes.asKeyValueRange())
        dropped += replaceOnFrame(asset, frame, kind, own);
    removeUnusedTracks(asset);
    dropped.removeDuplicates();
    return dropped;
}

} // namespace hitlab
