#include "core/edits/track_edits.h"

#include "core/base/text.h"
#include "core/geometry/pose.h"

#include <set>

namespace hitlab {
namespace {

bool hasKeyOf(const QList<Key> &keys, TrackId track)
{
    return std::ranges::find(keys, track, &Key::track) != keys.end();
}

/// Claims the name of each key's track, unless that track is in `claimed`, and adds the tracks to `claimed`.
void claimOtherNames(UniqueNames &names, std::set<TrackId> &claimed, const Work &work, const QList<Key> &keys)
{
    for (const Key &key : keys) {
        if (claimed.insert(key.track).second)
            names.claim(work.tracks.find(key.track)->name);
    }
}

/// Whether the file's hitboxes go on following it beside the user's own.
bool followsFileHitboxes(const Asset &asset)
{
    return asset.recipe.settings.layers.givesHitboxes || asset.isLevel();
}

QString freeNameOn(const Asset &asset, int frame, const QString &wanted, TrackId owner = {})
{
    UniqueNames names;
    std::set<TrackId> claimed{owner};
    claimOtherNames(names, claimed, asset.work, asset.keysOf(frame));
    return names.claim(wanted);
}

} // namespace

std::optional<Key> findKey(const Asset &asset, int frame, TrackId track)
{
    const QList<Key> keys = asset.keysOf(frame);
    const auto found = std::ranges::find(keys, track, &Key::track);
    return found == keys.end() ? std::nullopt : std::optional(*found);
}

QList<int> framesOf(const Asset &asset, TrackId track)
{
    QList<int> frames;
    for (int frame = 0; frame < asset.frameCount(); ++frame) {
        if (hasKeyOf(asset.keysOf(frame), track))
            frames.append(frame);
    }
    return frames;
}

void setKeys(Asset &asset, int frame, const QList<Key> &keys)
{
    // Keys that are just the file's are no work, so that the frame goes on following its file.
    const auto isAsInFile = [&](const Key &key, const Hitbox &hitbox) {
        const Track &track = *asset.work.tracks.find(key.track);
        return key.shape() && key.properties == hitbox.properties
               && Hitbox{track.name, track.kind, *key.shape()} == hitbox;
    };
    if (!keys.isEmpty() && asset.work.newFrames.contains(asset.frameId(frame)))
        asset.work.newFrames.removeAll(asset.frameId(frame));
    const QList<Hitbox> &given = asset.art->frames[frame].fileHitboxes;
    const bool isOwn = !std::ranges::equal(keys, given, isAsInFile);
    const FrameWork before = asset.work.frames.value(asset.frameId(frame));
    const bool follows = isOwn && followsFileHitboxes(asset);
    QHash<QString, const Key *> byName;
    for (qsizetype index = 0; (follows || !before.fileHitboxes.isEmpty()) && index < keys.size(); ++index)
        byName[asset.work.tracks.find(keys[index].track)->name] = &keys[index];
    QMap<QString, bool> untouched;
    for (const Hitbox &hitbox : follows ? given : QList<Hitbox>())
        untouched[hitbox.name] = byName.contains(hitbox.name) && isAsInFile(*byName[hitbox.name], hitbox);
    // While the file is missing, the keys that last followed it stand for it.
    if (asset.art->isStandIn() && isOwn) {
        untouched = before.fileHitboxes;
        for (const Key &key : before.keys.value_or(QList<Key>())) {
            const QString &name = asset.work.tracks.find(key.track)->name;
            if (untouched.contains(name) && !(byName.contains(name) && *byName[name] == key))
                untouched[name] = false;
        }
    }
    asset.work.editFrame(asset.frameId(frame), [&](FrameWork &work) {
        work.keys = isOwn ? std::optional(keys) : std::nullopt;
        work.fileHitboxes = untouched;
    });
}

bool hasOwnOutlines(const Asset &level)
{
    return level.isLevel() && level.work.frames.value(level.frameId(0)).fileHitboxes.values().contains(false);
}

void renewFileHitboxes(Asset &asset, int frame)
{
    const FrameWork before = asset.work.frames.value(asset.frameId(frame));
    const QList<Hitbox> given =
        followsFileHitboxes(asset) ? asset.art->frames[frame].fileHitboxes : QList<Hitbox>();
    // Outlines have no lasting names, so a changed one cannot be told from those that replace it.
    if (!before.keys || hasOwnOutlines(asset) || (given.isEmpty() && before.fileHitboxes.isEmpty()))
        return;
    const auto nameOf = [&](const Key &key) { return asset.work.tracks.find(key.track)->name; };
    QList<Key> own = *before.keys;
    own.removeIf([&](const Key &key) { return before.fileHitboxes.value(nameOf(key), false); });

    QList<Key> keys;
    for (const Hitbox &hitbox : given) {
        if (before.fileHitboxes.value(hitbox.name, true) && std::ranges::count(own, hitbox.name, nameOf) == 0)
            keys.append({asset.work.tracks.idFor(hitbox.name, hitbox.kind), hitbox.shape, hitbox.properties});
    }
    setKeys(asset, frame, keys + own);
}

void restoreOutlines(Asset &level)
{
    level.work.editFrame(level.frameId(0), [&](FrameWork &work) {
        for (const Key &key : work.keys.value_or(QList<Key>())) {
            if (const Track &track = *level.work.tracks.find(key.track);
                isOutlineName(track.name, track.kind))
                work.fileHitboxes[track.name] = true;
        }
        std::ranges::fill(work.fileHitboxes, true);
    });
    renewFileHitboxes(level, 0);
    removeUnusedTracks(level);
}

void setHitboxes(Asset &asset, int frame, const QList<Hitbox> &hitboxes)
{
    QList<Key> keys;
    for (const Hitbox &hitbox : hitboxes)
        keys.append({asset.work.tracks.idFor(hitbox.name, hitbox.kind), hitbox.shape});
    setKeys(asset, frame, keys);
}

void putKey(Asset &asset, int frame, const Key &key)
{
    if (!(key.shape() ? checkShape(*key.shape()) : checkPose({.pivot = std::get<Vec2>(key.place)}, {1, 1})))
        return;
    QList<Key> keys = asset.keysOf(frame);
    const auto nameOf = [&](const Key &one) { return asset.work.tracks.find(one.track)->name; };
    if (const auto same = std::ranges::find(keys, nameOf(key), nameOf); same != keys.end())
        *same = key;
    else
        keys.append(key);
    setKeys(asset, frame, keys);
}

TrackId addPoint(Asset &asset, int frame, const QString &name, Vec2 position)
{
    const TrackId track = asset.work.tracks.idFor(freeNameOn(asset, frame, name), {});
    putKey(asset, frame, {track, position});
    return track;
}

TrackId addHitbox(Asset &asset, int frame, const QString &kind, const Shape &shape)
{
    const TrackId track = asset.work.tracks.idFor(freeNameOn(asset, frame, kind), kind);
    putKey(asset, frame, {track, shape});
    return track;
}

void dropKey(Asset &asset, int frame, TrackId track)
{
    QList<Key> keys = asset.keysOf(frame);
    if (keys.removeIf([track](const Key &key) { return key.track == track; }) > 0)
        setKeys(asset, frame, keys);
}

void removeUnusedTracks(Asset &asset)
{
    std::set<TrackId> used;
    asset.work.frames.forEach([&](FrameId, const FrameWork &work) {
        for (const Key &key : work.keys.value_or(QList<Key>()))
            used.insert(key.track);
    });
    for (const Frame &frame : asset.art->frames) {
        for (const Hitbox &hitbox : frame.fileHitboxes)
            used.insert(asset.work.tracks.find(hitbox.name, hitbox.kind)->id);
    }

    asset.work.tracks.removeIf([&](const Track &track) { return !used.contains(track.id); });
}

void retitleTrack(Asset &asset, TrackId track, const QString &name, const QString &kind)
{
    Work &work = asset.work;
    QMap<FrameId, QList<Key>> everywhere;
    for (int frame = 0; frame < asset.frameCount(); ++frame)
        everywhere[asset.frameId(frame)] = asset.keysOf(frame);
    for (const FrameId lost : work.lostFrames.keys())
        everywhere[lost] = work.frames.value(lost).keys.value_or(QList<Key>());

    UniqueNames names;
    std::set<TrackId> claimed{track};
    for (const QList<Key> &keys : std::as_const(everywhere)) {
        if (hasKeyOf(keys, track))
            claimOtherNames(names, claimed, work, keys);
    }
    const QString freeName = names.claim(name);
    const Track *found = work.tracks.find(freeName, kind);
    if (found && found->id == track)
        return;
    const Track twin = found ? *found : Track{};

    work.tracks.removeIf([&](const Track &other) { return other.id == twin.id; });
    work.tracks.replace(
        {track, freeName, kind, overlaid(twin.properties, work.tracks.find(track)->properties)});
    // The file's hitboxes go by name, so they may need a track of the old name again.
    asset.setArt(asset.art);

    for (auto [id, keys] : everywhere.asKeyValueRange()) {
        if (!hasKeyOf(keys, track) && !hasKeyOf(keys, twin.id))
            continue;
        for (Key &key : keys)
            key.track = key.track == twin.id ? track : key.track;
        if (const std::optional<int> frame = asset.art->indexOf(id))
            setKeys(asset, *frame, keys);
        else
            work.editFrame(id, [&moved = keys](FrameWork &lost) { lost.keys = moved; });
    }
}

TrackId retitleKey(Asset &asset, int frame, TrackId track, const QString &name, const QString &kind)
{
    const TrackId other = asset.work.tracks.idFor(freeNameOn(asset, frame, name, track), kind);
    QList<Key> keys = asset.keysOf(frame);
    for (Key &key : keys)
        key.track = key.track == track ? other : key.track;
    setKeys(asset, frame, keys);
    removeUnusedTracks(asset);
    return other;
}

} // namespace hitlab
