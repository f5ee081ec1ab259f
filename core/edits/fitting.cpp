#include "core/edits/fitting.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/edits/frame_fitter.h"
#include "core/edits/track_edits.h"
#include "core/fit/fit_memo.h"
#include "core/model/seen_pixels.h"

namespace hitlab {
namespace {

/// Pairs each new shape with an existing keyframe, whose hitbox track the shape will continue. Those with the
/// most similar bounding boxes are paired first. A shape without a partner gets nullptr.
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

enum class Replaced { WholeKind, SameFit };

QStringList replaceOnStep(Asset &asset, const StepRef &step, const QString &kind,
                          const std::vector<Shape> &shapes, const FitRecipe &recipe, Replaced replaced)
{
    const auto trackOf = [&](const Key &key) { return *asset.work.tracks.find(key.track); };
    QList<Key> keys;
    QList<Key> named;
    QMap<TrackId, PropertyMap> overrides;
    UniqueNames names;
    for (const Key &key : asset.keysOf(step)) {
        const Track track = trackOf(key);
        overrides[key.track] = key.properties;
        const bool goes = track.kind == kind && (replaced == Replaced::WholeKind || key.fit == recipe);
        if (goes && isAutomaticName(track.name, kind))
            continue;
        (goes ? named : keys).append(key);
        names.claim(track.name);
    }

    const std::vector<const Key *> heirs = heirsOf(named, shapes);
    for (size_t i = 0; i < shapes.size(); ++i) {
        const TrackId track = heirs[i] ? heirs[i]->track : asset.work.tracks.idFor(names.claim(kind), kind);
        keys.append({track, shapes[i], overrides.value(track), KeyOrigin::Fitted, recipe});
    }
    setKeys(asset, step, keys);

    QStringList dropped;
    for (const Key &key : std::as_const(named)) {
        if (std::ranges::find(keys, key.track, &Key::track) == keys.end())
            dropped += trackOf(key).name;
    }
    return dropped;
}

/// A group of frames and animation steps whose hitboxes have the same kind and were auto-fitted with the same
/// settings.
struct FitGroup {
    QString kind;
    FitRecipe recipe;
    /// In this list, each frame comes before the animation steps that show it.
    QList<StepRef> steps;
};

QList<FitGroup> fitGroupsOf(const Asset &asset)
{
    QList<FitGroup> groups;
    const auto note = [&](const StepRef &step, const QList<Key> &keys) {
        for (const Key &key : keys) {
            if (!key.fit)
                continue;
            const QString &kind = asset.work.tracks.find(key.track)->kind;
            const auto known = std::ranges::find_if(
                groups, [&](const FitGroup &one) { return one.kind == kind && one.recipe == key.fit; });
            if (known == groups.end())
                groups.append({kind, *key.fit, {step}});
            else if (known->steps.last() != step)
                known->steps.append(step);
        }
    };
    for (int frame = 0; frame < asset.frameCount(); ++frame) {
        const FrameWork work = asset.work.frames.value(asset.frameId(frame));
        note(frame, work.keys);
        for (const auto &[id, step] : work.steps.asKeyValueRange())
            note({frame, id}, step.keys);
    }
    return groups;
}

} // namespace

FrameShapes fitEachFrame(const Asset &asset, const QList<int> &frames, const FitOptions &options,
                         const Progress &progress, const FitMemo &memo)
{
    std::vector<std::vector<Shape>> fitted(frames.size());
    const FrameFitter fitter(asset, options, memo);
    forEachInParallel(static_cast<int>(frames.size()), progress,
                      [&](int i) { fitted[i] = fitter.fit(asset.editedArt(frames[i]), progress.silent()); });
    FrameShapes shapes;
    for (qsizetype i = 0; i < frames.size(); ++i)
        shapes[frames[i]] = std::move(fitted[i]);
    return shapes;
}

Result<FrameShapes> fitUnion(const Asset &asset, const QList<int> &frames, const FitOptions &options,
                             const Progress &progress, const FitMemo &memo)
{
    // The position of a frame's corner relative to the first frame's, when their pivots line up.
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
        all.unite(pixelsToFit(asset.editedArt(frame), asset.recipe.settings.threshold, options)->mask(),
                  cornerOf(frame) - area.topLeft());
    const std::vector<Shape> fitted = memo.fit(all, options, progress);

    FrameShapes shapes;
    for (const int frame : frames) {
        std::vector<Shape> &own = shapes[frame] = fitted;
        for (Shape &shape : own)
            shape = mapped(shape, Affine::translation(Vec2::of(area.topLeft() - cornerOf(frame))));
    }
    return shapes;
}

bool hasUnfittedHitboxes(const Asset &asset, const StepRef &step, const QString &kind)
{
    return std::ranges::any_of(asset.keysOf(step), [&](const Key &key) {
        return !key.fit && asset.work.tracks.find(key.track)->kind == kind;
    });
}

QList<StepRef> stepsShowing(const Asset &asset, int frame, const QString &animation)
{
    QList<StepRef> steps = animation.isEmpty() ? QList<StepRef>() : asset.usesOf(frame);
    steps.removeIf([&](const StepRef &step) { return step.id.animation != animation; });
    return steps.isEmpty() ? QList<StepRef>{frame} : steps;
}

QStringList replaceHitboxes(Asset &asset, const QString &kind, const FrameShapes &shapes,
                            const FitRecipe &recipe, const QString &animation)
{
    QStringList dropped;
    for (const auto &[frame, own] : shapes.asKeyValueRange()) {
        for (const StepRef &step : stepsShowing(asset, frame, animation))
            dropped += replaceOnStep(asset, step, kind, own, recipe, Replaced::WholeKind);
    }
    removeUnusedTracks(asset);
    dropped.removeDuplicates();
    return dropped;
}

void fitAgain(Asset &asset, const QList<int> &frames, const FitMemo &memo, const Progress &progress)
{
    const QSet<int> redrawn(frames.begin(), frames.end());
    const auto isKept = [&](const StepRef &step) { return !redrawn.contains(step.frame); };
    for (FitGroup &group : frames.isEmpty() ? QList<FitGroup>() : fitGroupsOf(asset)) {
        const FitRecipe &recipe = group.recipe;
        if (std::ranges::all_of(std::as_const(group.steps), isKept))
            continue;
        if (!recipe.unionOf)
            group.steps.removeIf(isKept);
        QList<int> fitted;
        std::ranges::transform(std::as_const(group.steps), std::back_inserter(fitted), &StepRef::frame);
        const Result<FrameShapes> shapes = recipe.unionOf
                                               ? fitUnion(asset, fitted, recipe.options, progress, memo)
                                               : fitEachFrame(asset, fitted, recipe.options, progress, memo);
        if (!shapes || progress.isCancelled())
            continue;
        for (const StepRef &step : std::as_const(group.steps)) {
            // If the frame is now blank, keep its old shapes. They are the record that the frame was
            // auto-fitted, so that it is refitted once it has a picture again.
            if (!shapes->value(step.frame).empty())
                replaceOnStep(asset, step, group.kind, shapes->value(step.frame), recipe, Replaced::SameFit);
        }
    }
}

} // namespace hitlab
