#include "core/edits/pivot_edits.h"

#include <map>
#include <set>

namespace hitlab {
namespace {

void setArtPivot(Asset &asset, int frame, const QString &animation, PivotScope scope,
                 std::optional<Vec2> pivot)
{
    Work &work = asset.work;
    const bool isOneFrame =
        scope == PivotScope::Frame || (scope == PivotScope::Animation && animation.isEmpty());
    if (isOneFrame || pivot)
        work.editFrame(asset.frameId(frame),
                       [&](FrameWork &own) { own.pivot = isOneFrame ? pivot : std::nullopt; });
    if (isOneFrame)
        return;

    if (scope == PivotScope::Asset) {
        work.pivot = pivot;
        while (const std::optional<QString> hiding = pivot ? asset.pivotAnimation(frame) : std::nullopt)
            work.animationPivots.remove(*hiding);
    } else if (pivot) {
        work.animationPivots[animation] = *pivot;
        // The frame may also belong to another animation whose pivot takes priority. If so, give the frame a
        // pivot of its own, and leave the other animation unchanged.
        if (asset.pivot(frame) != *pivot)
            work.editFrame(asset.frameId(frame), [&](FrameWork &own) { own.pivot = pivot; });
    } else {
        work.animationPivots.remove(animation);
    }
}

/// Adjusts the pose's position so that the art does not move when its pivot changes. `before` and
/// `artPivotBefore` are the values before the change.
void keepArtInPlace(Pose &pose, Vec2 artPivot, const Pose &before, Vec2 artPivotBefore)
{
    const Vec2 pivot = pose.pivot.value_or(artPivot);
    if (pivot != before.pivot.value_or(artPivotBefore))
        pose.position = before.toWorld(artPivotBefore).map(pivot);
}

} // namespace

PivotScope pivotScopeOf(const Scene &scene, const Sprite &sprite)
{
    const Asset &asset = scene.project.assetOf(sprite);
    const int frame = scene.frameIndexOf(sprite);
    if (sprite.pose.pivot)
        return PivotScope::Sprite;
    if (asset.work.frames.value(asset.frameId(frame)).pivot)
        return PivotScope::Frame;
    if (asset.pivotAnimation(frame))
        return PivotScope::Animation;
    // Use one pivot for the whole asset only if all frames have the same size and the same imported pivot.
    // Otherwise it would misplace some frames, or override their imported pivots.
    const Frame &first = asset.art->frames.first();
    const auto isLikeFirst = [&](const Frame &other) {
        return other.art.size() == first.art.size() && other.pivot() == first.pivot();
    };
    return asset.work.pivot || std::ranges::all_of(asset.art->frames, isLikeFirst) ? PivotScope::Asset
                                                                                   : PivotScope::Frame;
}

QString pivotAnimationOf(const Scene &scene, const Sprite &sprite)
{
    const Asset &asset = scene.project.assetOf(sprite);
    const int frame = scene.frameIndexOf(sprite);
    if (QString played = scene.playheads.value(sprite.id).animation; !played.isEmpty())
        return played;
    if (const std::optional<QString> withPivot = asset.pivotAnimation(frame))
        return *withPivot;
    const QList<Animation> animations = asset.playableAnimations();
    const auto found = std::ranges::find_if(
        animations, [frame](const Animation &animation) { return animation.shows(frame); });
    return found == animations.end() ? QString() : found->name;
}

void offsetSharedPivots(Asset &asset, const QList<int> &frames, QPoint offset)
{
    if (offset.isNull())
        return;
    // Group the frames by the animation whose pivot they use. Frames that use the asset's pivot go under
    // std::nullopt.
    std::map<std::optional<QString>, QList<int>> moved;
    std::set<std::optional<QString>> staying;
    const std::set<int> chosen(frames.begin(), frames.end());
    for (int frame = 0; frame < asset.frameCount(); ++frame) {
        if (!asset.ownPivot(frame) || asset.work.frames.value(asset.frameId(frame)).pivot)
            continue;
        if (chosen.contains(frame))
            moved[asset.pivotAnimation(frame)].append(frame);
        else
            staying.insert(asset.pivotAnimation(frame));
    }
    for (const auto &[animation, own] : moved) {
        const Vec2 pivot = asset.pivot(own.first()) + Vec2::of(offset);
        if (staying.contains(animation)) {
            for (const int frame : own)
                asset.work.editFrame(asset.frameId(frame), [&](FrameWork &work) { work.pivot = pivot; });
        } else if (animation) {
            asset.work.animationPivots[*animation] = pivot;
        } else {
            asset.work.pivot = pivot;
        }
    }
}

void setPivot(Scene &scene, SpriteId id, PivotScope scope, std::optional<Vec2> pivot)
{
    const Scene before = scene;
    const Sprite &chosen = *before.project.findSprite(id);
    const Asset &old = before.project.assetOf(chosen);
    Asset &asset = scene.project.editAsset(chosen.asset);
    if (scope == PivotScope::Sprite || pivot)
        scene.project.editSprite(id).pose.pivot = scope == PivotScope::Sprite ? pivot : std::nullopt;
    if (scope != PivotScope::Sprite)
        setArtPivot(asset, before.frameIndexOf(chosen), pivotAnimationOf(before, chosen), scope, pivot);

    for (const Sprite &sprite : before.project.sprites) {
        if (sprite.asset != asset.id)
            continue;
        const int frame = before.frameIndexOf(sprite);
        keepArtInPlace(scene.project.editSprite(sprite.id).pose, asset.pivot(frame), sprite.pose,
                       old.pivot(frame));
    }
    for (Check &check : scene.project.checks) {
        for (CheckedSprite &checked : check.sprites) {
            if (const std::optional<int> frame = asset.art->indexOf(checked.frameId))
                keepArtInPlace(checked.pose, asset.pivot(*frame), Pose(checked.pose), old.pivot(*frame));
        }
    }
}

} // namespace hitlab
