#include "core/model/asset.h"

#include <QSet>

namespace hitlab {
namespace {

QList<Animation> withOwnAnimations(QList<Animation> animations, const Asset &asset)
{
    const Work &work = asset.work;
    if (!work.hiddenAnimations.isEmpty())
        animations.removeIf([&](const Animation &one) { return work.hiddenAnimations.contains(one.name); });
    QSet<QString> ownNames;
    for (const OwnAnimation &own : work.animations) {
        Animation animation{own.name, {}, own.direction, own.loops};
        for (qsizetype entry = 0; entry < own.frames.size(); ++entry) {
            if (const std::optional<int> index = asset.art->indexOf(own.frames[entry])) {
                animation.frames.append(*index);
                if (!own.durations.isEmpty())
                    animation.durations.append(own.durations[entry]);
            }
        }
        if (animation.frames.isEmpty())
            continue;
        const auto isHidden = [&](const Animation &other) {
            if (other.name == own.name || own.source.isEmpty() || ownNames.contains(other.name))
                return other.name == own.name;
            // A row is renamed when another is put above it, so a guessed animation is known by its frames.
            return asset.art->animations.isEmpty() ? other.frames.contains(animation.frames.first())
                                                   : other.name == own.source;
        };
        const qsizetype place =
            std::ranges::find_if(std::as_const(animations), isHidden) - animations.cbegin();
        animations.removeIf(isHidden);
        animations.insert(place, animation);
        ownNames.insert(own.name);
    }
    if (!work.animationOrder.isEmpty())
        std::ranges::stable_sort(animations, {}, [&](const Animation &one) {
            return static_cast<size_t>(work.animationOrder.indexOf(one.name));
        });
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
    resolved.properties = propertyLayers(index, {}).resolvedFrom();
    resolved.hitboxes.clear();
    for (const Key &key : keysOf(index)) {
        const Track &track = *work.tracks.find(key.track);
        const PropertyMap own = propertyLayers(index, key, kinds, resolved.hitboxes.size()).resolvedFrom();
        if (key.shape())
            resolved.hitboxes.append({track.name, track.kind, *key.shape(), track.id, own});
        else
            resolved.points.append({track.name, std::get<Vec2>(key.place), own, track.id});
    }
    return resolved;
}

QList<Key> Asset::keysOf(int index) const
{
    if (const std::optional<QList<Key>> own = work.frames.value(frameId(index)).keys)
        return *own;
    QList<Key> keys;
    for (const Hitbox &hitbox : art->frames[index].fileHitboxes)
        keys.append({work.tracks.find(hitbox.name, hitbox.kind)->id, hitbox.shape, hitbox.properties});
    return keys;
}

PropertyLayers Asset::propertyLayers(int index, const HitboxKind &kind) const
{
    return {{PropertyMap(),
             {},
             work.frames.value(frameId(index)).properties,
             work.properties,
             art->frames[index].fileProperties,
             kind.properties}};
}

PropertyLayers Asset::propertyLayers(int index, const Key &key, const KindTable &kinds, qsizetype place) const
{
    const Track &track = *work.tracks.find(key.track);
    PropertyLayers layers = key.shape() ? propertyLayers(index, kinds[track.kind]) : PropertyLayers();
    layers[PropertyScope::Track] = track.properties;
    layers[PropertyScope::Key] = key.properties;
    if (key.properties.isEmpty())
        return layers;
    // A key carries the values that its file gave it, so that they last when it is renamed or copied.
    const QList<Hitbox> &given = art->frames[index].fileHitboxes;
    const auto twin = place < given.size() && given[place].name == track.name
                          ? given.begin() + place
                          : std::ranges::find(given, track.name, &Hitbox::name);
    for (const auto &[property, value] : key.properties.asKeyValueRange()) {
        if (twin != given.end() && twin->properties.contains(property) && twin->properties[property] == value)
            layers[PropertyScope::File][property] = layers[PropertyScope::Key].take(property);
    }
    return layers;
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
        if (track.kind.isEmpty())
            continue;
        if (art->isMap)
            kinds.addForTiles(track.kind);
        else
            kinds.add(track.kind);
    }
}

} // namespace hitlab
