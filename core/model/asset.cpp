#include "core/model/asset.h"

namespace hitlab {
namespace {

QList<Animation> withOwnAnimations(QList<Animation> animations, const Asset &asset)
{
    for (const OwnAnimation &own : asset.work.animations) {
        Animation animation{own.name, {}, own.direction};
        for (const FrameId id : own.frames) {
            if (const std::optional<int> index = asset.art->indexOf(id))
                animation.frames.append(*index);
        }
        if (animation.frames.isEmpty())
            continue;
        if (const auto hidden = std::ranges::find(animations, own.name, &Animation::name);
            hidden != animations.end())
            *hidden = animation;
        else
            animations.append(animation);
    }
    return animations;
}

} // namespace

void Asset::setArt(SharedArt fresh)
{
    art = std::move(fresh);
    for (const Frame &own : art->frames) {
        for (const Hitbox &hitbox : own.fileHitboxes)
            work.tracks.idFor(hitbox.name, hitbox.kind);
    }
}

Frame Asset::frame(int index, const KindTable &kinds) const
{
    Frame resolved = art->frames[index];
    resolved.art = resolved.art.withEdits(work.frames.value(resolved.id).maskEdits);
    if (const std::optional<Vec2> own = ownPivot(index))
        resolved.givenPivot = own;
    resolved.properties = work.properties;
    resolved.hitboxes.clear();
    for (const Key &key : keysOf(index)) {
        const Track &track = *work.tracks.find(key.track);
        const PropertyMap own = overlaid(track.properties, key.properties);
        if (key.shape())
            resolved.hitboxes.append(
                {track.name, track.kind, *key.shape(), track.id,
                 overlaid(overlaid(kinds[track.kind].properties, work.properties), own)});
        else
            resolved.points.append({track.name, std::get<Vec2>(key.place), own});
    }
    return resolved;
}

QList<Key> Asset::keysOf(int index) const
{
    if (const std::optional<QList<Key>> own = work.frames.value(frameId(index)).keys)
        return *own;
    QList<Key> keys;
    for (const Hitbox &hitbox : art->frames[index].fileHitboxes)
        keys.append({work.tracks.find(hitbox.name, hitbox.kind)->id, hitbox.shape});
    return keys;
}

std::optional<Vec2> Asset::ownPivot(int index) const
{
    if (const std::optional<Vec2> own = work.frames.value(frameId(index)).pivot)
        return own;
    const std::optional<QString> animationName = pivotAnimation(index);
    return animationName ? work.animationPivots[*animationName] : work.pivot;
}

std::optional<QString> Asset::pivotAnimation(int index) const
{
    const auto hasFrame = [&](const QString &animationName) {
        if (const auto own = std::ranges::find(work.animations, animationName, &OwnAnimation::name);
            own != work.animations.end())
            return own->frames.contains(frameId(index));
        const qsizetype place = art->animationIndices.value(animationName, -1);
        return place >= 0 && art->playableAnimations()[place].frames.contains(index);
    };
    const auto found = std::find_if(work.animationPivots.keyBegin(), work.animationPivots.keyEnd(), hasFrame);
    return found == work.animationPivots.keyEnd() ? std::nullopt : std::optional(*found);
}

std::shared_ptr<const Silhouette> Asset::silhouette(int index) const
{
    return art->frames[index]
        .art.withEdits(work.frames.value(frameId(index)).maskEdits)
        .silhouette(recipe.settings.threshold);
}

QList<Animation> Asset::animations() const
{
    return withOwnAnimations(art->animations, *this);
}

QList<Animation> Asset::playableAnimations() const
{
    return withOwnAnimations(art->playableAnimations(), *this);
}

int Asset::firstVisibleFrame() const
{
    for (int index = 0; index < frameCount(); ++index) {
        if (silhouette(index)->solidCount() > 0)
            return index;
    }
    return 0;
}

bool Asset::hasHitboxes() const
{
    for (int index = 0; index < frameCount(); ++index) {
        if (const QList<Key> keys = keysOf(index); std::ranges::any_of(keys, &Key::shape))
            return true;
    }
    return false;
}

void Asset::addKindsTo(KindTable &kinds) const
{
    for (const Track &track : work.tracks.all()) {
        if (!track.kind.isEmpty())
            kinds.add(track.kind);
    }
}

} // namespace hitlab
