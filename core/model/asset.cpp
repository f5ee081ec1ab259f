#include "core/model/asset.h"

#include "core/model/solid_marks.h"
#include <QSet>

namespace hitlab {
namespace {

/// The user's animation with its frames looked up. Steps whose frame is gone are left out.
Animation resolved(const OwnAnimation &own, const ArtSource &art)
{
    Animation animation{own.name, {}, own.direction, own.loops, own.passes};
    animation.steps.reserve(own.steps.size());
    for (const OwnStep &step : own.steps) {
        if (const std::optional<int> index = art.indexOf(step.frame))
            animation.steps.append({*index, step.duration, step.placement});
    }
    return animation;
}

QList<Animation> withOwnAnimations(QList<Animation> animations, const Asset &asset)
{
    const Work &work = asset.work;
    if (!work.hiddenAnimations.isEmpty())
        animations.removeIf([&](const Animation &one) { return work.hiddenAnimations.contains(one.name); });
    QSet<QString> ownNames;
    for (const OwnAnimation &own : work.animations) {
        const Animation animation = resolved(own, *asset.art);
        if (animation.steps.isEmpty())
            continue;
        const auto isHidden = [&](const Animation &other) {
            if (other.name == own.name || own.source.isEmpty() || ownNames.contains(other.name))
                return other.name == own.name;
            // Test whether the user's animation replaces `other`. If the file declares no animations, `other`
            // was guessed from a row of the sheet, and its name changes when a row is inserted above it. So
            // recognise it by a frame that it shows, and not by its name.
            return asset.art->animations.isEmpty() ? other.shows(animation.steps.first().frame)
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

/// Returns the keyframes `keys` with the overrides in `own` applied. An override replaces the keyframe with
/// the same track name, or is appended if there is none. A keyframe without an override is left out if
/// `isDropped` returns true for its track.
template <typename IsDropped>
QList<Key> overridden(const QList<Key> &keys, const QList<Key> &own, const TrackList &tracks,
                      IsDropped isDropped)
{
    QHash<QString, const Key *> waiting;
    for (const Key &key : own)
        waiting[tracks.find(key.track)->name] = &key;
    QList<Key> all;
    for (const Key &key : keys) {
        const Track &track = *tracks.find(key.track);
        if (const Key *other = waiting.take(track.name))
            all.append(*other);
        else if (!isDropped(track))
            all.append(key);
    }
    for (const Key &key : own) {
        if (waiting.contains(tracks.find(key.track)->name))
            all.append(key);
    }
    return all;
}

/// Returns a level's merged collision outlines, with their inherited properties filled in. An outline is left
/// out if a hitbox in `own` has the same name.
QList<Hitbox> resolvedOutlines(const Asset &level, const QList<Hitbox> &own, const KindTable &kinds)
{
    QList<Hitbox> outlines = level.outlines.value->hitboxes;
    outlines.removeIf(
        [&](const Hitbox &outline) { return std::ranges::count(own, outline.name, &Hitbox::name) > 0; });
    for (Hitbox &outline : outlines) {
        PropertyLayers layers = level.propertyLayers(0, kinds[outline.kind]);
        layers[PropertyScope::File] = overlaid(layers[PropertyScope::File], outline.properties);
        if (const Track *track = level.work.tracks.find(outline.name, outline.kind))
            layers[PropertyScope::Track] = track->properties;
        outline.properties = layers.resolvedFrom();
    }
    return outlines;
}

} // namespace

void Asset::setArt(SharedArt fresh)
{
    art = std::move(fresh);
    for (const Frame &own : art->frames) {
        for (const Hitbox &hitbox : own.hitboxes)
            work.tracks.idFor(hitbox.name, hitbox.kind);
    }
}

Frame Asset::frame(const StepRef &step, const KindTable &kinds) const
{
    const int index = step.frame;
    Frame resolved = art->frames[index];
    resolved.art = resolved.art.withEdits(work.frames.value(resolved.id).maskEdits);
    if (const std::optional<Vec2> own = ownPivot(index))
        resolved.givenPivot = own;
    resolved.fileProperties = std::exchange(resolved.properties, propertyLayers(step, {}).resolvedFrom());
    resolved.fileHitboxes = std::exchange(resolved.hitboxes, {});
    for (const Key &key : keysOf(step)) {
        const Track &track = *work.tracks.find(key.track);
        const PropertyMap own = propertyLayers(step, key, kinds, resolved.hitboxes.size()).resolvedFrom();
        if (key.shape())
            resolved.hitboxes.append({track.name, track.kind, *key.shape(), track.id, own});
        else
            resolved.points.append({track.name, std::get<Vec2>(key.place), own, track.id});
    }
    if (outlines.value && !work.hasOwnOutlines)
        resolved.hitboxes = resolvedOutlines(*this, resolved.hitboxes, kinds) + resolved.hitboxes;
    return resolved;
}

PosedSprite Asset::posed(const QString &spriteName, const StepRef &step, Pose pose,
                         const KindTable &kinds) const
{
    Frame resolved = frame(step, kinds);
    const Animation shown = step.isFrameItself() ? Animation() : animation(step.id.animation);
    const StepPlacement placement = shown.steps.value(shown.stepRefs().indexOf(step)).placement;
    pose.flipH = pose.flipH != placement.flipH;
    pose.flipV = pose.flipV != placement.flipV;
    if (const Vec2 by = placement.offset; by != Vec2{})
        pose.pivot = pose.pivot.value_or(resolved.pivot())
                     - Vec2{placement.flipH ? -by.x : by.x, placement.flipV ? -by.y : by.y};
    return {spriteName, std::move(resolved), recipe.settings.threshold, pose, kinds};
}

QList<Key> Asset::keysOf(const StepRef &step) const
{
    const FrameWork own = work.frames.value(frameId(step.frame));
    QList<Key> keys;
    for (const Hitbox &hitbox : art->frames[step.frame].hitboxes)
        keys.append({work.tracks.find(hitbox.name, hitbox.kind)->id, hitbox.shape, hitbox.properties,
                     KeyOrigin::FromFile});
    if (keys.isEmpty())
        keys = own.keys;
    else if (!own.keys.isEmpty() || !own.replaced.isEmpty())
        keys = overridden(keys, own.keys, work.tracks, [&](const Track &track) {
            return std::ranges::any_of(
                own.replaced, [&](const ReplacedHitbox &one) { return one.hitbox.name == track.name; });
        });
    const auto changes = own.steps.constFind(step.id);
    if (changes == own.steps.cend())
        return keys;
    return overridden(keys, changes->keys, work.tracks,
                      [&](const Track &track) { return changes->switchedOff.contains(track.id); });
}

QList<StepRef> Asset::usesOf(int index) const
{
    QList<StepRef> uses;
    for (const Animation &one : playableAnimations()) {
        for (int repeat = 0; const AnimationStep &step : one.steps) {
            if (step.frame == index)
                uses.append({index, {one.name, repeat++}});
        }
    }
    return uses;
}

PropertyMap Asset::tagProperties(const QString &animationName) const
{
    const auto own = std::ranges::find(work.animations, animationName, &OwnAnimation::name);
    const qsizetype place = art->animationIndices.value(
        own == work.animations.end() || own->source.isEmpty() ? animationName : own->source, -1);
    return place < 0 ? PropertyMap() : art->playableAnimations()[place].properties;
}

PropertyLayers Asset::propertyLayers(const StepRef &step, const HitboxKind &kind) const
{
    const PropertyMap &inFile = art->frames[step.frame].properties;
    return {{PropertyMap(),
             {},
             {},
             work.frames.value(frameId(step.frame)).properties,
             work.properties,
             step.isFrameItself() ? inFile : overlaid(tagProperties(step.id.animation), inFile),
             kind.properties}};
}

PropertyLayers Asset::propertyLayers(const StepRef &step, const Key &key, const KindTable &kinds,
                                     qsizetype place) const
{
    const Track &track = *work.tracks.find(key.track);
    PropertyLayers layers = key.shape() ? propertyLayers(step, kinds[track.kind]) : PropertyLayers();
    layers[PropertyScope::Track] = track.properties;
    layers[PropertyScope::Animation] = track.animationProperties.value(step.id.animation);
    layers[PropertyScope::Key] = key.properties;
    if (key.properties.isEmpty())
        return layers;
    // A keyframe that came from the art's file holds copies of the file's properties, so that they survive
    // when the keyframe is renamed or copied. The user did not set those values, so report each that still
    // equals the file's in PropertyScope::File instead of PropertyScope::Key.
    const QList<Hitbox> &given = art->frames[step.frame].hitboxes;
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
            return own->entryOf(frameId(index)) >= 0;
        const qsizetype place = art->animationIndices.value(animationName, -1);
        return place >= 0 && art->playableAnimations()[place].shows(index);
    };
    const auto found = std::find_if(work.animationPivots.keyBegin(), work.animationPivots.keyEnd(), hasFrame);
    return found == work.animationPivots.keyEnd() ? std::nullopt : std::optional(*found);
}

Art Asset::editedArt(int index) const
{
    return art->frames[index].art.withEdits(work.frames.value(frameId(index)).maskEdits);
}

QList<Animation> Asset::animations() const
{
    return withOwnAnimations(art->animations, *this);
}

QList<Animation> Asset::playableAnimations() const
{
    return withOwnAnimations(art->playableAnimations(), *this);
}

Animation Asset::animation(const QString &wanted) const
{
    // This is called many times a tick, so avoid building the whole list where one animation will do.
    if (const auto own = std::ranges::find(work.animations, wanted, &OwnAnimation::name);
        own != work.animations.end()) {
        if (Animation found = resolved(*own, *art); !found.steps.isEmpty())
            return found;
    }
    return animationNamed(playableAnimations(), wanted, frameCount());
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
    if (outlines.value && !outlines.value->hitboxes.isEmpty())
        return true;
    for (int index = 0; index < frameCount(); ++index) {
        if (const QList<Key> keys = keysOf(index) + work.frames.value(frameId(index)).allKeys();
            std::ranges::any_of(keys, &Key::shape))
            return true;
    }
    return false;
}

void Asset::addKindsTo(KindTable &kinds) const
{
    const bool isOfTiles = type() == AssetType::Tileset || type() == AssetType::Level;
    for (const Track &track : work.tracks.all()) {
        if (track.kind.isEmpty())
            continue;
        if (isOfTiles)
            kinds.addForTiles(track.kind);
        else
            kinds.add(track.kind);
    }
    if (const std::shared_ptr<const Level> level = art->level()) {
        for (const LevelTile &tile : level->tiles) {
            for (const Hitbox &hitbox : tile.inFile.hitboxes)
                kinds.addForTiles(hitbox.kind);
        }
    }
    for (const Hitbox &outline : outlines.value ? outlines.value->hitboxes : QList<Hitbox>())
        kinds.addForTiles(outline.kind);
}

bool isWholeCellSolid(const Asset &asset, int frame)
{
    if (asset.type() != AssetType::Tileset)
        return false;
    const Frame tile = asset.frame(frame);
    const FrameWork work = asset.work.frames.value(tile.id);
    return tile.hitboxes.isEmpty() && solidMark(tile.properties) == true && !work.isCleared
           && work.replaced.isEmpty();
}

void fillCell(Frame &tile, const KindTable &kinds)
{
    const QString &kind = kinds.solidKind();
    tile.hitboxes = {{kind,
                      kind,
                      Box::of(IntRect::of(tile.art.size())),
                      {},
                      overlaid(kinds[kind].properties, tile.properties)}};
}

bool hasTiles(const Asset &asset)
{
    if (!std::holds_alternative<GridSlicing>(asset.recipe.settings.slicing))
        return asset.type() == AssetType::Tileset;
    return std::ranges::any_of(asset.art->frames, [](const Frame &frame) {
        const QImage &image = frame.art.image();
        const auto hasPixel = [&](QPoint from, QPoint step) {
            for (QPoint pixel = from; image.valid(pixel); pixel += step) {
                if (qAlpha(image.pixel(pixel)) > 0)
                    return true;
            }
            return false;
        };
        const auto bottom =
            std::span(reinterpret_cast<const QRgb *>(image.constScanLine(image.height() - 1)), image.width());
        if (std::ranges::all_of(bottom, [](QRgb pixel) { return qAlpha(pixel) == 255; }))
            return true;
        return hasPixel({0, 0}, {1, 0}) && hasPixel({0, 0}, {0, 1})
               && hasPixel({0, image.height() - 1}, {1, 0}) && hasPixel({image.width() - 1, 0}, {0, 1});
    });
}

BodyType usualBodyType(const Asset &asset)
{
    const bool isAnimated = asset.type() == AssetType::Sprite && asset.frameCount() > 1
                            && (!asset.animations().isEmpty() || asset.art->frames.first().duration > 0);
    if (isAnimated)
        return BodyType::Kinematic;
    return asset.type() == AssetType::Level || hasTiles(asset) ? BodyType::Static : BodyType::Dynamic;
}

Facing facingOf(const Asset &character, const KindTable &kinds)
{
    if (character.work.facing)
        return *character.work.facing;
    // A frame that an animation shows mirrored points the other way on screen.
    std::vector<int> signs(character.frameCount(), 0);
    for (const Animation &animation : character.playableAnimations()) {
        for (const AnimationStep &step : animation.steps)
            signs[step.frame] += step.placement.flipH ? -1 : 1;
    }
    double lead = 0;
    for (int index = 0; index < character.frameCount(); ++index) {
        QList<Key> keys = character.keysOf(index);
        for (const StepWork &step : character.work.frames.value(character.frameId(index)).steps)
            keys += step.keys;
        const auto isAttack = [&](const Key &key) {
            return kinds[character.work.tracks.find(key.track)->kind].role == Role::Attack;
        };
        keys.removeIf([&](const Key &key) {
            return key.shape() && kinds[character.work.tracks.find(key.track)->kind].role == Role::Sensor
                   && character.art->saysWhatCollides;
        });
        std::optional<Box> body;
        for (const Key &key : std::as_const(keys)) {
            if (key.shape() && !isAttack(key))
                body = body.value_or(key.bounds()).united(key.bounds());
        }
        for (const Key &key : std::as_const(keys)) {
            const double ahead = key.bounds().center().x - (body ? body->center() : character.pivot(index)).x;
            lead += !isAttack(key) ? 0 : signs[index] < 0 ? -ahead : ahead;
        }
    }
    return lead < 0 ? Facing::Left : Facing::Right;
}

int facingSign(const Asset &character, const Pose &pose, const KindTable &kinds)
{
    return (facingOf(character, kinds) == Facing::Left) == pose.flipH ? 1 : -1;
}

} // namespace hitlab
