#include "core/edits/track_edits.h"

#include "core/base/text.h"
#include "core/edits/animation_edits.h"
#include "core/geometry/pose.h"
#include "core/model/file_conflicts.h"

#include <set>

namespace hitlab {
namespace {

bool hasKeyOf(const QList<Key> &keys, TrackId track)
{
    return std::ranges::find(keys, track, &Key::track) != keys.end();
}

/// Reserves, in `names`, the track name of each of these keyframes. `claimed` lists the tracks to skip. Each
/// track is added to it, so that its name is reserved only once.
void claimOtherNames(UniqueNames &names, std::set<TrackId> &claimed, const Work &work, const QList<Key> &keys)
{
    for (const Key &key : keys) {
        if (claimed.insert(key.track).second)
            names.claim(work.tracks.find(key.track)->name);
    }
}

QString freeNameOn(const Asset &asset, const StepRef &step, const QString &wanted, TrackId owner = {})
{
    UniqueNames names;
    std::set<TrackId> claimed{owner};
    claimOtherNames(names, claimed, asset.work, asset.keysOf(step));
    return names.claim(wanted);
}

std::optional<Key> keyAmong(const QList<Key> &keys, TrackId track)
{
    const auto found = std::ranges::find(keys, track, &Key::track);
    return found == keys.end() ? std::nullopt : std::optional(*found);
}

/// Replaces or appends the track's key in `keys`. If `key` is empty, it removes the track's key.
void setAmong(QList<Key> &keys, TrackId track, const std::optional<Key> &key)
{
    const qsizetype place = std::ranges::find(std::as_const(keys), track, &Key::track) - keys.cbegin();
    if (place < keys.size())
        keys.removeAt(place);
    if (key)
        keys.insert(place, *key);
}

/// When the user edits the auto-fitted shape `changed`, marks all shapes from the same fit as hand-drawn.
/// Otherwise they would be refitted when the art is redrawn, and the new shapes would overlap the edited one.
void releaseFromFit(QList<Key> &keys, const Key &changed, const TrackList &tracks)
{
    for (Key &key : keys) {
        if (changed.fit && key.fit == changed.fit
            && tracks.find(key.track)->kind == tracks.find(changed.track)->kind)
            key = {key.track, key.place, key.properties};
    }
}

/// Turns an animation that was guessed from the sheet's layout into a user-defined one. Otherwise it would
/// not be exported, and would be renamed when a row is inserted above it.
void keepGuessedAnimation(Asset &asset, const QString &name)
{
    if (asset.art->animations.isEmpty() && !asset.art->isStandIn())
        ownAnimation(asset, name);
}

/// Sets the frame's keys. Only their differences from the hitboxes in the art's file are stored.
void setFrameKeys(Asset &asset, int frame, const QList<Key> &keys)
{
    const TrackList &tracks = asset.work.tracks;
    FrameWork work = asset.work.frames.value(asset.frameId(frame));
    const QList<Hitbox> &given = asset.art->frames[frame].hitboxes;
    QHash<QString, const Hitbox *> changed;
    for (const Hitbox &hitbox : given)
        changed[hitbox.name] = &hitbox;

    const bool hadShapes = std::ranges::any_of(std::as_const(work.keys), &Key::shape);
    work.keys.clear();
    QSet<QString> ownNames;
    for (Key key : keys) {
        const QString &name = tracks.find(key.track)->name;
        if (const Hitbox *twin = changed.value(name); twin && isAsInFile(key, tracks, *twin)) {
            changed.remove(name);
            continue;
        }
        key.origin = key.origin == KeyOrigin::FromFile ? KeyOrigin::Drawn : key.origin;
        work.keys.append(key);
        ownNames.insert(name);
    }
    // `work.replaced` remembers what each imported hitbox was when the user first overrode it. Keep those
    // entries unchanged, so that a later change in the art's file stays listed as a conflict until the user
    // reviews it.
    work.replaced.removeIf([&](const ReplacedHitbox &one) {
        return !changed.remove(one.hitbox.name) && !ownNames.contains(one.hitbox.name)
               && !asset.art->isStandIn();
    });
    for (const Hitbox &hitbox : given) {
        if (changed.contains(hitbox.name))
            work.replaced.append({hitbox});
    }
    work.isCleared = (work.isCleared || (hadShapes && asset.type() == AssetType::Tileset && given.isEmpty()))
                     && std::ranges::none_of(keys, &Key::shape);

    for (StepWork &step : work.steps) {
        step.keys.removeIf([&](const Key &key) { return keys.contains(key); });
        step.switchedOff.removeIf(
            [&](TrackId track) { return !hasKeyOf(keys, track) && !asset.art->isStandIn(); });
    }
    work.steps.removeIf([](QMap<StepId, StepWork>::iterator step) { return *step == StepWork(); });
    asset.work.frames.set(asset.frameId(frame), work);
}

/// Sets the step's keys. Only their differences from the frame's keys are stored.
void setStepKeys(Asset &asset, const StepRef &step, const QList<Key> &keys)
{
    const QList<Key> ofFrame = asset.keysOf(step.frame);
    StepWork changes;
    for (Key key : keys) {
        if (ofFrame.contains(key))
            continue;
        key.origin = key.origin == KeyOrigin::FromFile ? KeyOrigin::Drawn : key.origin;
        changes.keys.append(key);
    }
    for (const Key &key : ofFrame) {
        if (!hasKeyOf(keys, key.track))
            changes.switchedOff.append(key.track);
    }
    asset.work.editFrame(asset.frameId(step.frame), [&](FrameWork &work) {
        if (changes == StepWork())
            work.steps.remove(step.id);
        else
            work.steps[step.id] = changes;
    });
}

/// If every animation step that shows a frame has the same keyframe, stores that keyframe once on the frame
/// instead.
void shareAgreedKeys(Asset &asset, const QList<StepRef> &uses)
{
    const int frame = uses.first().frame;
    const StepWork first = asset.work.frames.value(asset.frameId(frame)).steps.value(uses.first().id);
    QList<TrackId> agreed = first.switchedOff;
    std::ranges::transform(first.keys, std::back_inserter(agreed), &Key::track);
    agreed.removeIf([&](TrackId track) {
        return !std::ranges::all_of(uses, [&, key = keyAmong(first.keys, track)](const StepRef &use) {
            return findKey(asset, use, track) == key;
        });
    });
    if (!agreed.isEmpty())
        applyToEveryUse(asset, uses.first(), agreed);
}

/// If none of the animation steps that show a frame uses one of the frame's keyframes any more, replaces that
/// keyframe with the first such step's keyframe on the same track. The steps' hitboxes do not change.
void replaceUnusedKeys(Asset &asset, const QList<StepRef> &uses)
{
    const int frame = uses.first().frame;
    QList<QList<Key>> shown;
    for (const StepRef &use : uses)
        shown.append(asset.keysOf(use));
    const QList<Key> before = asset.keysOf(frame);
    QList<Key> after = before;
    for (Key &key : after) {
        const auto heir = std::ranges::find_if(
            std::as_const(shown), [&](const QList<Key> &keys) { return hasKeyOf(keys, key.track); });
        if (heir != shown.cend() && std::ranges::none_of(std::as_const(shown), [&](const QList<Key> &keys) {
                return keys.contains(key);
            }))
            key = *keyAmong(*heir, key.track);
    }
    if (after == before)
        return;
    setFrameKeys(asset, frame, after);
    for (qsizetype index = 0; index < uses.size(); ++index)
        setStepKeys(asset, uses[index], shown[index]);
}

/// Some art files allow only one set of hitboxes for all frames. For such art, copies this step's keyframe on
/// the track to every frame, or removes it from every frame if the step has none.
void shareIfOneSet(Asset &asset, const StepRef &step, TrackId track)
{
    if (!asset.art->hasOneSetOfHitboxes || asset.work.tracks.find(track)->kind.isEmpty())
        return;
    const std::optional<Key> key = findKey(asset, step, track);
    const auto pivotOf = [&](int frame) { return asset.art->frames[frame].pivot(); };
    for (int frame = 0; frame < asset.frameCount(); ++frame) {
        QList<Key> keys = asset.keysOf(frame);
        setAmong(keys, track,
                 key ? std::optional(key->moved(pivotOf(frame) - pivotOf(step.frame))) : std::nullopt);
        setFrameKeys(asset, frame, keys);
    }
}

} // namespace

std::optional<Key> findKey(const Asset &asset, const StepRef &step, TrackId track)
{
    return keyAmong(asset.keysOf(step), track);
}

QList<StepRef> stepsWithKey(const Asset &asset, TrackId track)
{
    QList<StepRef> steps;
    for (int frame = 0; frame < asset.frameCount(); ++frame) {
        if (hasKeyOf(asset.keysOf(frame), track))
            steps.append(frame);
        const FrameWork work = asset.work.frames.value(asset.frameId(frame));
        for (const auto &[id, step] : work.steps.asKeyValueRange()) {
            if (hasKeyOf(step.keys, track))
                steps.append({frame, id});
        }
    }
    return steps;
}

void setKeys(Asset &asset, const StepRef &step, const QList<Key> &keys)
{
    const FrameId id = asset.frameId(step.frame);
    if (!keys.isEmpty() && asset.work.newFrames.contains(id))
        asset.work.newFrames.removeAll(id);
    const QList<StepRef> uses =
        step.isFrameItself() || !asset.hasStepWork() ? QList<StepRef>() : asset.usesOf(step.frame);
    if (uses.size() > 1 && uses.contains(step)) {
        setStepKeys(asset, step, keys);
        shareAgreedKeys(asset, uses);
        replaceUnusedKeys(asset, uses);
        if (asset.work.frames.value(id).steps.contains(step.id))
            keepGuessedAnimation(asset, step.id.animation);
        return;
    }
    asset.work.editFrame(id, [&](FrameWork &work) { work.steps.remove(step.id); });
    setFrameKeys(asset, step.frame, keys);
}

void applyToEveryUse(Asset &asset, const StepRef &step, const QList<TrackId> &tracks)
{
    const QList<Key> shown = asset.keysOf(step);
    const auto nameOf = [&](TrackId track) { return asset.work.tracks.find(track)->name; };
    QList<Key> keys = tracks.isEmpty() ? shown : asset.keysOf(step.frame);
    for (const TrackId track : tracks) {
        const std::optional<Key> key = keyAmong(shown, track);
        keys.removeIf([&](const Key &other) {
            return key && other.track != track && nameOf(other.track) == nameOf(track);
        });
        setAmong(keys, track, key);
    }
    const auto isApplied = [&](TrackId track) { return tracks.isEmpty() || tracks.contains(track); };
    asset.work.editFrame(asset.frameId(step.frame), [&](FrameWork &work) {
        for (StepWork &other : work.steps) {
            other.keys.removeIf([&](const Key &key) { return isApplied(key.track); });
            other.switchedOff.removeIf(isApplied);
        }
    });
    setFrameKeys(asset, step.frame, keys);
}

void setHitboxes(Asset &asset, int frame, const QList<Hitbox> &hitboxes)
{
    QList<Key> keys;
    for (const Hitbox &hitbox : hitboxes)
        keys.append({asset.work.tracks.idFor(hitbox.name, hitbox.kind), hitbox.shape});
    setKeys(asset, frame, keys);
}

void putKey(Asset &asset, const StepRef &step, Key key)
{
    if (!(key.shape() ? checkShape(*key.shape()) : checkPose({.pivot = std::get<Vec2>(key.place)}, {1, 1})))
        return;
    QList<Key> keys = asset.keysOf(step);
    const auto nameOf = [&](const Key &one) { return asset.work.tracks.find(one.track)->name; };
    const auto same = std::ranges::find(keys, nameOf(key), nameOf);
    const bool staysFitted = key.origin == KeyOrigin::Fitted && same != keys.end() && same->fit == key.fit
                             && same->place == key.place;
    if (!staysFitted) {
        key.origin = key.origin == KeyOrigin::Fitted ? KeyOrigin::Drawn : key.origin;
        key.fit.reset();
    }
    if (same == keys.end())
        keys.append(key);
    else if (const Key replaced = std::exchange(*same, key); !staysFitted)
        releaseFromFit(keys, replaced, asset.work.tracks);
    setKeys(asset, step, keys);
    shareIfOneSet(asset, step, key.track);
}

TrackId addPoint(Asset &asset, const StepRef &step, const QString &name, Vec2 position)
{
    const TrackId track = asset.work.tracks.idFor(freeNameOn(asset, step, name), {});
    putKey(asset, step, {track, position});
    return track;
}

TrackId addHitbox(Asset &asset, const StepRef &step, const QString &kind, const Shape &shape)
{
    const TrackId track = asset.work.tracks.idFor(freeNameOn(asset, step, kind), kind);
    putKey(asset, step, {track, shape});
    return track;
}

void dropKey(Asset &asset, const StepRef &step, TrackId track)
{
    QList<Key> keys = asset.keysOf(step);
    const std::optional<Key> dropped = keyAmong(keys, track);
    if (!dropped)
        return;
    setAmong(keys, track, std::nullopt);
    releaseFromFit(keys, *dropped, asset.work.tracks);
    setKeys(asset, step, keys);
    shareIfOneSet(asset, step, track);
}

void removeUnusedTracks(Asset &asset)
{
    std::set<TrackId> used;
    asset.work.frames.forEach([&](FrameId, const FrameWork &work) {
        for (const Key &key : work.allKeys())
            used.insert(key.track);
        for (const StepWork &step : work.steps)
            used.insert(step.switchedOff.begin(), step.switchedOff.end());
    });
    for (const Frame &frame : asset.art->frames) {
        for (const Hitbox &hitbox : frame.hitboxes)
            used.insert(asset.work.tracks.find(hitbox.name, hitbox.kind)->id);
    }
    asset.work.tracks.removeIf([&](const Track &track) {
        // A track without keyframes is normally removed. Keep it if it has properties that would be lost, and
        // either the art's file is missing or the track stands for a level's outline.
        const bool hasProperties = !track.properties.isEmpty() || !track.animationProperties.isEmpty();
        return !used.contains(track.id)
               && !(hasProperties && (asset.art->isStandIn() || isOutlineName(track.name, track.kind)));
    });
}

void setAnimationProperties(Asset &asset, TrackId track, const QString &animation,
                            const PropertyMap &properties)
{
    Track changed = *asset.work.tracks.find(track);
    changed.animationProperties.remove(animation);
    if (!properties.isEmpty()) {
        changed.animationProperties[animation] = properties;
        keepGuessedAnimation(asset, animation);
    }
    asset.work.tracks.replace(changed);
}

void retitleTrack(Asset &asset, TrackId track, const QString &name, const QString &kind)
{
    Work &work = asset.work;
    QMap<FrameId, QList<Key>> everywhere;
    for (int frame = 0; frame < asset.frameCount(); ++frame)
        everywhere[asset.frameId(frame)] = asset.keysOf(frame);
    for (const FrameId lost : work.lostFrames.keys())
        everywhere[lost] = work.frames.value(lost).keys;

    UniqueNames names;
    std::set<TrackId> claimed{track};
    for (const auto &[id, own] : everywhere.asKeyValueRange()) {
        if (const QList<Key> keys = own + work.frames.value(id).allKeys(); hasKeyOf(keys, track))
            claimOtherNames(names, claimed, work, keys);
    }
    const QString freeName = names.claim(name);
    const Track *found = work.tracks.find(freeName, kind);
    if (found && found->id == track)
        return;
    const Track twin = found ? *found : Track{};
    const Track former = *work.tracks.find(track);
    Track joined{track, freeName, kind, overlaid(twin.properties, former.properties),
                 twin.animationProperties};
    joined.animationProperties.insert(former.animationProperties);

    work.tracks.removeIf([&](const Track &other) { return other.id == twin.id; });
    work.tracks.replace(joined);
    // Imported hitboxes find their tracks by name. Calling setArt() again recreates a track with the old
    // name, in case an imported hitbox still has that name.
    asset.setArt(asset.art);

    const auto join = [&](QList<Key> &keys) {
        for (Key &key : keys)
            key.track = key.track == twin.id ? track : key.track;
    };
    for (auto [id, keys] : everywhere.asKeyValueRange()) {
        work.editFrame(id, [&](FrameWork &own) {
            join(own.keys);
            for (StepWork &step : own.steps) {
                join(step.keys);
                std::ranges::replace(step.switchedOff, twin.id, track);
            }
        });
        join(keys);
        if (const std::optional<int> frame = asset.art->indexOf(id); frame && hasKeyOf(keys, track))
            setKeys(asset, *frame, keys);
    }
}

TrackId retitleKey(Asset &asset, const StepRef &step, TrackId track, const QString &name, const QString &kind)
{
    const TrackId other = asset.work.tracks.idFor(freeNameOn(asset, step, name, track), kind);
    QList<Key> keys = asset.keysOf(step);
    for (Key &key : keys)
        key.track = key.track == track ? other : key.track;
    setKeys(asset, step, keys);
    removeUnusedTracks(asset);
    return other;
}

} // namespace hitlab
