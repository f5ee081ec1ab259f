#include "core/edits/set_up.h"

#include "core/edits/animation_edits.h"
#include "core/edits/pivot_edits.h"
#include "core/edits/track_edits.h"

#include <QSet>

namespace hitlab {

namespace {

int firstAnimatedFrame(const Asset &asset)
{
    const QList<Animation> animations = asset.playableAnimations();
    return animations.isEmpty() ? asset.firstVisibleFrame() : animations.first().steps.first().frame;
}

QList<HitboxKind> kindsIn(const QList<AnimationSetUp> &animations, const KindTable &kinds)
{
    QSet<QString> used;
    for (const AnimationSetUp &animation : animations) {
        for (const QList<LooseKey> &column : animation.columns)
            std::ranges::transform(column, std::inserter(used, used.end()),
                                   [](const LooseKey &one) { return one.track.kind; });
    }
    QList<HitboxKind> found = kinds.kinds();
    found.removeIf([&](const HitboxKind &kind) { return !used.contains(kind.name); });
    return found;
}

/// Finds the animation in the target asset that corresponds to the copied animation `one`, and returns its
/// name. It renames or creates that animation if necessary.
std::optional<QString> counterpartOf(const AnimationSetUp &one, const SetUp &setUp, Scene &scene, AssetId id)
{
    Asset &asset = scene.project.editAsset(id);
    const QString &name = one.animation.name;
    const QList<Animation> animations = asset.playableAnimations();
    if (name.isEmpty())
        return animations.isEmpty() ? std::optional(name) : std::nullopt;
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const Animation &animation : animations) {
            if (animation.name.trimmed().compare(name.trimmed(), sensitivity) == 0)
                return animation.name;
        }
    }
    const QString &source = one.source;
    if (!source.isEmpty() && std::ranges::count(animations, source, &Animation::name) > 0)
        return renameAnimation(scene, id, source, name);
    const auto isInArt = [&](int frame) { return frame >= 0 && frame < asset.frameCount(); };
    if (asset.art->animations.isEmpty() && asset.frameCount() == setUp.frameCount
        && std::ranges::all_of(one.animation.frames(), isInArt) && !one.animation.steps.isEmpty())
        return addAnimation(asset, name, one.animation.frames());
    return std::nullopt;
}

void takePivot(Scene &scene, AssetId id, const SetUp &setUp)
{
    const Asset asset = *scene.project.findAsset(id);
    const int frame = firstAnimatedFrame(asset);
    if (!setUp.pivot || asset.frame(frame).givenPivot)
        return;
    Vec2 pivot = *setUp.pivot + feetOf(asset, frame) - setUp.feet;
    // If the source and the target have the same frame size, and the computed x is close to the source
    // pivot's x, use the source's x. Characters in such sheets usually stand at the same x, even if their
    // feet are drawn in different places.
    if (asset.art->frames[frame].art.size() == setUp.frameSize
        && std::abs(pivot.x - setUp.pivot->x) <= setUp.frameSize.width() / 8.0)
        pivot.x = setUp.pivot->x;
    const QList<Sprite> sprites = scene.project.sprites;
    if (const auto sprite = std::ranges::find(sprites, id, &Sprite::asset); sprite != sprites.end())
        setPivot(scene, sprite->id, PivotScope::Asset, pivot);
    else
        scene.project.editAsset(id).work.pivot = pivot;
}

void spreadKeys(Asset &asset, const KeyColumns &columns, const QList<StepRef> &steps)
{
    const auto scaled = [](qsizetype place, qsizetype from, qsizetype to) {
        return (2 * place + 1) * to / (2 * from);
    };
    QSet<std::pair<QString, QString>> placed;
    const auto put = [&](const StepRef &step, LooseKey loose) {
        loose.key.origin = KeyOrigin::Copied;
        putLooseKey(asset, step, loose);
        placed.insert({loose.track.name, loose.track.kind});
    };
    for (qsizetype entry = 0; entry < steps.size(); ++entry) {
        for (const LooseKey &loose : columns[scaled(entry, steps.size(), columns.size())])
            put(steps[entry], loose);
    }
    // If the target animation has fewer steps, a hitbox that is only briefly active may have been skipped.
    // Put each such hitbox on the step at the same relative time.
    for (qsizetype column = 0; column < columns.size(); ++column) {
        for (const LooseKey &loose : columns[column]) {
            if (!placed.contains({loose.track.name, loose.track.kind}))
                put(steps[scaled(column, columns.size(), steps.size())], loose);
        }
    }
}

} // namespace

LooseKey liftKey(const Asset &asset, const StepRef &step, const Key &key)
{
    const Track &track = *asset.work.tracks.find(key.track);
    return {{{}, track.name, track.kind, track.properties},
            key.moved(-asset.pivot(step.frame)),
            track.animationProperties.value(step.id.animation)};
}

TrackId putLooseKey(Asset &asset, const StepRef &step, const LooseKey &loose)
{
    TrackList &tracks = asset.work.tracks;
    Track track = *tracks.find(tracks.idFor(loose.track.name, loose.track.kind));
    if (const PropertyMap all = overlaid(loose.track.properties, track.properties); all != track.properties) {
        track.properties = all;
        tracks.replace(track);
    }
    Key key = loose.key.moved(asset.pivot(step.frame));
    key.track = track.id;
    if (step.isFrameItself() || !asset.hasStepWork())
        key.properties = overlaid(loose.animationProperties, key.properties);
    else
        setAnimationProperties(
            asset, track.id, step.id.animation,
            overlaid(loose.animationProperties, track.animationProperties.value(step.id.animation)));
    putKey(asset, step, key);
    return track.id;
}

SetUp setUpOf(const KeyColumns &columns, const KindTable &kinds)
{
    const QList<AnimationSetUp> animations{{.columns = columns}};
    return {kindsIn(animations, kinds), animations};
}

SetUp setUpOf(const Asset &asset, const KindTable &kinds)
{
    const int first = firstAnimatedFrame(asset);
    SetUp setUp{.properties = asset.work.properties,
                .frameCount = asset.frameCount(),
                .frameSize = asset.art->frames[first].art.size(),
                .pivot = asset.ownPivot(first),
                .feet = feetOf(asset, first)};
    const QList<Animation> animations = asset.playableAnimations();
    for (const Animation &animation : animations.isEmpty() ? QList{asset.animation({})} : animations) {
        const auto own = std::ranges::find(asset.work.animations, animation.name, &OwnAnimation::name);
        AnimationSetUp one{animation, own == asset.work.animations.end() ? QString() : own->source};
        for (const StepRef &step : animation.stepRefs()) {
            QList<LooseKey> &column = one.columns.emplace_back();
            for (const Key &key : asset.keysOf(step))
                column.append(liftKey(asset, step, key));
        }
        if (own != asset.work.animations.end()
            || !std::ranges::all_of(std::as_const(one.columns), &QList<LooseKey>::isEmpty))
            setUp.animations.append(one);
    }
    setUp.kinds = kindsIn(setUp.animations, kinds);
    return setUp;
}

void addKindsOf(const SetUp &setUp, KindTable &kinds)
{
    for (const HitboxKind &kind : setUp.kinds) {
        if (kinds.has(kind.name))
            continue;
        kinds.add(kind.name);
        kinds.update(kind);
    }
}

SetUpReport applySetUp(Scene &scene, AssetId id, const SetUp &setUp)
{
    SetUpReport report;
    const Scene before = scene;
    takePivot(scene, id, setUp);
    for (const AnimationSetUp &one : setUp.animations) {
        const std::optional<QString> name =
            one.columns.isEmpty() ? std::nullopt : counterpartOf(one, setUp, scene, id);
        (name ? report.matched : report.unmatched) += one.animation.name;
        if (!name)
            continue;
        Asset &asset = scene.project.editAsset(id);
        const QList<StepRef> steps = asset.animation(*name).stepRefs();
        spreadKeys(asset, one.columns, steps);
        if (steps.size() != one.columns.size())
            report.stretched += *name;
        // Copy the loop settings and durations, unless the target animation is defined in the target's art
        // file.
        if (name->isEmpty() || std::ranges::count(asset.art->animations, *name, &Animation::name) > 0)
            continue;
        OwnAnimation &own = ownAnimation(asset, *name);
        own.loops = one.animation.loops;
        own.passes = one.animation.passes;
        own.direction = one.animation.direction;
        const QList<AnimationStep> &timed = one.animation.steps;
        if (std::ranges::count(own.steps, 0.0, &OwnStep::duration) == own.steps.size()) {
            for (qsizetype entry = 0; entry < own.steps.size(); ++entry)
                own.steps[entry].duration = timed.value(entry * timed.size() / own.steps.size()).duration;
        }
    }
    if (report.matched.isEmpty()) {
        scene = before;
        return report;
    }
    addKindsOf(setUp, scene.project.kinds);
    Asset &asset = scene.project.editAsset(id);
    asset.work.properties = overlaid(setUp.properties, asset.work.properties);
    removeUnusedTracks(asset);
    asset.addKindsTo(scene.project.kinds);
    return report;
}

Vec2 feetOf(const Asset &asset, int frame)
{
    const std::shared_ptr<const Silhouette> solid = asset.silhouette(frame);
    const IntRect box = solid->solidBox();
    if (box.isEmpty())
        return asset.art->frames[frame].pivot();
    // Look for the feet in the lowest eighth of the art. That includes both feet, even when one is drawn
    // higher because it is further back.
    int left = box.right();
    int right = box.x;
    for (int y = box.bottom() - std::max(box.height / 8, 1); y < box.bottom(); ++y) {
        for (const Run run : solid->mask().runs(y)) {
            left = std::min(left, run.begin);
            right = std::max(right, run.end);
        }
    }
    return Vec2::of(QPoint((left + right) / 2, box.bottom()));
}

} // namespace hitlab
