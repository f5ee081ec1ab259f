#include "core/model/file_conflicts.h"

#include "core/base/text.h"

namespace hitlab {

namespace {

const Hitbox *hitboxNamed(const QList<Hitbox> &hitboxes, const QString &name)
{
    const auto found = std::ranges::find(hitboxes, name, &Hitbox::name);
    return found == hitboxes.end() ? nullptr : &*found;
}

bool hasReplaced(const FrameWork &work, const QString &name)
{
    return std::ranges::any_of(work.replaced,
                               [&](const ReplacedHitbox &one) { return one.hitbox.name == name; });
}

bool differsOnlyInName(Hitbox one, const Hitbox &other)
{
    one.name = other.name;
    return isIdentical(one, other);
}

/// Finds the hitboxes that the art's file has renamed, without other changes, since the user edited them.
/// Returns a map from old name to new name. Such renaming happens because Tiled's unnamed objects are
/// numbered in order, so removing one renames those after it.
QHash<QString, QString> renamedInFile(const FrameWork &work, const QList<Hitbox> &given)
{
    QHash<QString, QString> names;
    QSet<QString> taken;
    for (const ReplacedHitbox &one : work.replaced) {
        if (const Hitbox *now = hitboxNamed(given, one.hitbox.name); now && isIdentical(*now, one.hitbox))
            taken.insert(now->name);
    }
    for (const ReplacedHitbox &one : work.replaced) {
        const Hitbox &before = one.hitbox;
        const Hitbox *namesake = hitboxNamed(given, before.name);
        if (!isAutomaticName(before.name, before.kind) || (namesake && isIdentical(*namesake, before)))
            continue;
        const auto twin = std::ranges::find_if(given, [&](const Hitbox &now) {
            return !taken.contains(now.name) && differsOnlyInName(before, now);
        });
        if (twin != given.end())
            taken.insert(names[before.name] = twin->name);
    }
    return names;
}

} // namespace

bool isAsInFile(const Key &key, const TrackList &tracks, const Hitbox &hitbox)
{
    const Track &track = *tracks.find(key.track);
    return key.shape() && isIdentical({track.name, track.kind, *key.shape(), {}, key.properties}, hitbox);
}

QStringList fileConflicts(const Asset &asset, int frame)
{
    const FrameWork work = asset.work.frames.value(asset.frameId(frame));
    const QList<Hitbox> &given = asset.art->frames[frame].hitboxes;
    if (asset.art->isStandIn() || (given.isEmpty() && work.replaced.isEmpty()))
        return {};
    QStringList names;
    for (const ReplacedHitbox &one : work.replaced) {
        if (const Hitbox *now = hitboxNamed(given, one.hitbox.name); !now || !isIdentical(*now, one.hitbox))
            names += one.hitbox.name;
    }
    for (const Key &key : work.keys) {
        if (const QString &name = asset.work.tracks.find(key.track)->name;
            hitboxNamed(given, name) && !hasReplaced(work, name))
            names += name;
    }
    return names;
}

void settleConflicts(Asset &asset, int frame, ConflictSide winner)
{
    const QStringList names = fileConflicts(asset, frame);
    asset.work.editFrame(asset.frameId(frame), [&](FrameWork &work) {
        work.replaced.removeIf([&](const ReplacedHitbox &one) { return names.contains(one.hitbox.name); });
        if (winner == ConflictSide::File) {
            work.keys.removeIf(
                [&](const Key &key) { return names.contains(asset.work.tracks.find(key.track)->name); });
            return;
        }
        for (const Hitbox &hitbox : asset.art->frames[frame].hitboxes) {
            if (names.contains(hitbox.name))
                work.replaced.append({hitbox});
        }
    });
}

void rebaseOnFile(Asset &asset, int frame)
{
    FrameWork work = asset.work.frames.value(asset.frameId(frame));
    const QList<Hitbox> &given = asset.art->frames[frame].hitboxes;
    if (work.replaced.isEmpty() && (given.isEmpty() || work.keys.isEmpty()))
        return;
    TrackList &tracks = asset.work.tracks;
    const auto nameOf = [&](const Key &key) { return tracks.find(key.track)->name; };
    const QHash<QString, QString> renamed = renamedInFile(work, given);
    const QStringList newNames = renamed.values();

    UniqueNames names;
    for (const Hitbox &hitbox : given)
        names.claim(hitbox.name);
    for (const Key &key : std::as_const(work.keys))
        names.claim(nameOf(key));
    for (Key &key : work.keys) {
        const Track track = *tracks.find(key.track);
        const Hitbox *namesake = hitboxNamed(given, track.name);
        // The user and the file may each have added a different hitbox under the same automatic name. That is
        // no conflict: the user's hitbox is renamed with the next free number.
        const bool isOtherHitbox =
            newNames.contains(track.name)
            || (namesake && !hasReplaced(work, track.name) && track.name != track.kind
                && isAutomaticName(track.name, track.kind) && !isAsInFile(key, tracks, *namesake));
        if (renamed.contains(track.name))
            key.track = tracks.idFor(renamed[track.name], track.kind);
        else if (isOtherHitbox)
            key.track = tracks.idFor(names.claim(track.kind), track.kind);
    }
    work.replaced.removeIf([&](const ReplacedHitbox &one) {
        return newNames.contains(one.hitbox.name) && !renamed.contains(one.hitbox.name);
    });
    for (ReplacedHitbox &one : work.replaced)
        one.hitbox.name = renamed.value(one.hitbox.name, one.hitbox.name);

    QStringList agreed;
    for (const Key &key : std::as_const(work.keys)) {
        const Hitbox *now = hitboxNamed(given, nameOf(key));
        if (!now || !key.shape())
            continue;
        // Treat nearly equal shapes as equal, because saving the user's shape to the art's file rounds its
        // numbers.
        Key rounded = key;
        if (isNearlySame(*key.shape(), now->shape))
            rounded.place = now->shape;
        if (isAsInFile(rounded, tracks, *now))
            agreed += now->name;
    }
    work.keys.removeIf([&](const Key &key) { return agreed.contains(nameOf(key)); });
    work.replaced.removeIf([&](const ReplacedHitbox &one) {
        const QString &name = one.hitbox.name;
        return agreed.contains(name)
               || (!hitboxNamed(given, name) && std::ranges::count(work.keys, name, nameOf) == 0);
    });
    asset.work.frames.set(asset.frameId(frame), work);
}

} // namespace hitlab
