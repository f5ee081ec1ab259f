#include "app/document/key_commands.h"

#include "core/edits/track_edits.h"

#include <numeric>
#include <set>

namespace hitlab::edits {

namespace {

Asset &currentAsset(Document::State &state)
{
    return state.project.editAsset(state.currentSprite()->asset);
}

QList<int> currentRun(const Document::State &state)
{
    return state.animationOf(*state.currentSprite()).frames;
}

/// The frames on which the track is selected.
QList<int> selectedFramesOf(const Document::State &state, TrackId track)
{
    QList<int> frames;
    for (const KeyRef &ref : state.keys) {
        const std::optional<int> frame =
            ref.track == track ? state.project.findAsset(ref.asset)->art->indexOf(ref.frame) : std::nullopt;
        if (frame)
            frames.append(*frame);
    }
    return frames;
}

bool isBesideInBetween(const Asset &asset, TrackId track, const QList<int> &run, int frame)
{
    const qsizetype entry = run.indexOf(frame);
    return entry >= 0 && std::ranges::any_of(std::array{entry - 1, entry + 1}, [&](qsizetype other) {
               return other >= 0 && other < run.size()
                      && findKey(asset, run[other], track).value_or(Key{}).origin == KeyOrigin::InBetween;
           });
}

} // namespace

void forEachSelectedKey(Document::State &state, const std::function<void(const SelectedKey &)> &visit)
{
    for (const KeyRef &ref : QList(state.keys)) {
        Asset &asset = state.project.editAsset(ref.asset);
        const std::optional<int> frame = asset.art->indexOf(ref.frame);
        if (const std::optional<Key> key = frame ? findKey(asset, *frame, ref.track) : std::nullopt)
            visit({asset, *frame, *key, *asset.work.tracks.find(ref.track)});
    }
}

Document::Change eachSelectedKey(std::function<Key(const Key &)> change)
{
    return [change = std::move(change)](Document::State &state) {
        if (state.keys.isEmpty())
            return;
        const QList<int> run = currentRun(state);
        std::set<TrackId> stale;
        forEachSelectedKey(state, [&](const SelectedKey &selected) {
            Key key = change(selected.key);
            if (key == selected.key)
                return;
            key.origin = KeyOrigin::Drawn;
            putKey(selected.asset, selected.frame, key);
            if (isBesideInBetween(selected.asset, key.track, run, selected.frame))
                stale.insert(key.track);
        });
        for (const TrackId track : stale)
            refreshInBetweens(currentAsset(state), track, run);
    };
}

Document::Change moveKeys(Vec2 by)
{
    return eachSelectedKey([by](const Key &key) { return key.moved(by); });
}

void selectCells(Document::State &state, const QList<TrackId> &tracks, const QList<int> &entries,
                 int shownEntry)
{
    const Sprite *sprite = state.currentSprite();
    if (!sprite)
        return;
    const QList<int> run = currentRun(state);
    state.entries = entries;
    state.entries.removeIf([&](int entry) { return entry < 0 || entry >= run.size(); });
    std::ranges::sort(state.entries);
    state.keys.clear();
    for (const TrackId track : tracks) {
        // An animation may show a frame twice.
        QSet<int> seen;
        for (const int entry : std::as_const(state.entries)) {
            if (!seen.contains(run[entry]))
                state.keys.append({sprite->asset, track, state.project.assetOf(*sprite).frameId(run[entry])});
            seen.insert(run[entry]);
        }
    }
    if (state.entries.size() == 1)
        state.entries.clear();
    if (shownEntry >= 0 && shownEntry < run.size())
        state.showEntry(sprite->id, shownEntry);
}

void addPoint(Document::State &state, Vec2 position)
{
    if (!state.currentSprite())
        return;
    const int frame = state.frameIndexOf(*state.currentSprite());
    Asset &asset = currentAsset(state);
    state.keys = {state.keyRef(hitlab::addPoint(asset, frame, "point", position))};
    removeUnusedTracks(asset);
}

void switchOnSelected(Document::State &state)
{
    for (const TrackId track : state.selectedTracks())
        switchOn(currentAsset(state), track, currentRun(state), selectedFramesOf(state, track));
}

void toggleSelected(Document::State &state)
{
    const Project before = state.project;
    switchOnSelected(state);
    if (state.project != before || state.keys.isEmpty())
        return;
    forEachSelectedKey(state, [](const SelectedKey &selected) {
        dropKey(selected.asset, selected.frame, selected.track.id);
    });
    removeUnusedTracks(currentAsset(state));
}

void switchOnEverywhere(Document::State &state)
{
    for (const TrackId track : state.selectedTracks()) {
        Asset &asset = currentAsset(state);
        const QList<int> all = asset.animation({}).frames;
        QList<int> drawn = all;
        drawn.removeIf([&](int frame) { return asset.art->frames[frame].art.fingerprint().box.isEmpty(); });
        switchOn(asset, track, all, drawn);
    }
}

void makeInBetweens(Document::State &state)
{
    for (const TrackId track : state.selectedTracks()) {
        const QList<int> run = currentRun(state);
        const QList<int> entries = state.selectedEntries();
        fillInBetweens(currentAsset(state), track,
                       entries.size() == 1 ? run
                                           : run.mid(entries.first(), entries.last() - entries.first() + 1));
    }
}

Document::Change shiftSelected(int shift, Shifting shifting)
{
    return [shift, shifting](Document::State &state) {
        if (state.keys.isEmpty())
            return;
        const QList<int> run = currentRun(state);
        QList<int> entries = state.selectedEntries();
        const int by = std::clamp(shift, -entries.first(), static_cast<int>(run.size()) - 1 - entries.last());
        const QList<TrackId> tracks = state.selectedTracks();
        for (const TrackId track : by == 0 ? QList<TrackId>() : tracks) {
            shiftKeys(currentAsset(state), track, run, entries, by, shifting);
            refreshInBetweens(currentAsset(state), track, run);
        }
        for (int &entry : entries)
            entry += by;
        selectCells(state, tracks, entries, state.entryOf(*state.currentSprite()) + by);
    };
}

QList<TrackId> fillFromNeighbours(Document::State &state)
{
    QList<TrackId> filled;
    if (!state.currentSprite())
        return filled;
    const QList<int> run = currentRun(state);
    const QList<int> entries = state.selectedEntries();
    Asset &asset = currentAsset(state);
    QList<int> neighbours{run.value(entries.first() - 1, -1), run.value(entries.last() + 1, -1)};
    neighbours.removeAll(-1);
    for (const Track &track : QList(asset.work.tracks.all())) {
        const auto count = std::ranges::count_if(std::as_const(neighbours), [&](int frame) {
            return findKey(asset, frame, track.id).has_value();
        });
        // An attack at the very end of an animation does not grow by a frame that is added there.
        const bool isAttack = state.project.kinds[track.kind].role == Role::Attack;
        if (count == 0 || count < (isAttack ? 2 : neighbours.size()) || !state.isEditable(track.id))
            continue;
        switchOn(asset, track.id, run, state.selectedFrames());
        filled.append(track.id);
    }
    return filled;
}

SetUp liftSelected(const Document::State &state)
{
    const Sprite &sprite = *state.currentSprite();
    const Asset &asset = state.project.assetOf(sprite);
    const QList<int> run = currentRun(state);
    const QList<int> entries = state.selectedEntries();
    const QList<TrackId> tracks = state.selectedTracks();
    KeyColumns columns(entries.last() - entries.first() + 1);
    for (const int entry : entries) {
        for (const Key &key : asset.keysOf(run[entry])) {
            if (tracks.isEmpty() || tracks.contains(key.track))
                columns[entry - entries.first()].append(liftKey(asset, run[entry], key));
        }
    }
    return setUpOf(columns, state.project.kinds);
}

Document::Change pasteKeys(const SetUp &keys)
{
    return [keys](Document::State &state) {
        const KeyColumns columns = keys.animations.value(0).columns;
        if (!state.currentSprite() || columns.isEmpty())
            return;
        const QList<int> run = currentRun(state);
        QList<int> entries = state.selectedEntries();
        if (columns.size() > 1) {
            entries.resize(std::min(columns.size(), run.size() - entries.first()));
            std::iota(entries.begin(), entries.end(), int{entries.first()});
        }
        addKindsOf(keys, state.project.kinds);
        Asset &asset = currentAsset(state);
        QList<TrackId> tracks;
        for (qsizetype i = 0; i < entries.size(); ++i) {
            for (const LooseKey &loose : columns[i % columns.size()]) {
                const Track *known = asset.work.tracks.find(loose.track.name, loose.track.kind);
                if (known && !state.isEditable(known->id))
                    continue;
                if (const TrackId track = putLooseKey(asset, run[entries[i]], loose); !tracks.contains(track))
                    tracks.append(track);
            }
        }
        removeUnusedTracks(asset);
        asset.addKindsTo(state.project.kinds);
        selectCells(state, tracks, entries, entries.first());
    };
}

} // namespace hitlab::edits
