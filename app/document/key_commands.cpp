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

QList<StepRef> currentRun(const Document::State &state)
{
    return state.animationOf(*state.currentSprite()).stepRefs();
}

/// Returns the animation steps on which this track is selected.
QList<StepRef> selectedStepsOf(const Document::State &state, TrackId track)
{
    QList<StepRef> steps;
    for (const KeyRef &ref : state.keys) {
        if (const std::optional<StepRef> step = ref.track == track ? state.stepOfKey(ref) : std::nullopt)
            steps.append(*step);
    }
    return steps;
}

bool isBesideInBetween(const Asset &asset, TrackId track, const QList<StepRef> &run, const StepRef &step)
{
    const qsizetype entry = run.indexOf(step);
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
        const std::optional<StepRef> step = state.stepOfKey(ref);
        if (const std::optional<Key> key = step ? findKey(asset, *step, ref.track) : std::nullopt)
            visit({asset, *step, *key, *asset.work.tracks.find(ref.track)});
    }
}

Document::Change eachSelectedKey(std::function<Key(const Key &)> change)
{
    return [change = std::move(change)](Document::State &state) {
        if (state.keys.isEmpty())
            return;
        const QList<StepRef> run = currentRun(state);
        std::set<TrackId> stale;
        forEachSelectedKey(state, [&](const SelectedKey &selected) {
            Key key = change(selected.key);
            if (key == selected.key)
                return;
            key.origin = KeyOrigin::Drawn;
            putKey(selected.asset, selected.step, key);
            if (isBesideInBetween(selected.asset, key.track, run, selected.step))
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
    const QList<StepRef> run = currentRun(state);
    state.entries = entries;
    state.entries.removeIf([&](int entry) { return entry < 0 || entry >= run.size(); });
    std::ranges::sort(state.entries);
    state.keys.clear();
    for (const TrackId track : tracks) {
        for (const int entry : std::as_const(state.entries))
            state.keys.append({sprite->asset, track, state.project.assetOf(*sprite).frameId(run[entry].frame),
                               run[entry].id.repeat});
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
    const StepRef step = state.stepOf(*state.currentSprite());
    Asset &asset = currentAsset(state);
    state.keys = {state.keyRef(hitlab::addPoint(asset, step, "point", position))};
    removeUnusedTracks(asset);
}

void switchOnSelected(Document::State &state)
{
    for (const TrackId track : state.selectedTracks())
        switchOn(currentAsset(state), track, currentRun(state), selectedStepsOf(state, track));
}

void toggleSelected(Document::State &state)
{
    const Project before = state.project;
    switchOnSelected(state);
    if (state.project != before || state.keys.isEmpty())
        return;
    forEachSelectedKey(state, [](const SelectedKey &selected) {
        dropKey(selected.asset, selected.step, selected.track.id);
    });
    removeUnusedTracks(currentAsset(state));
}

void switchOnEverywhere(Document::State &state)
{
    for (const TrackId track : state.selectedTracks()) {
        Asset &asset = currentAsset(state);
        // A game's other animations may lack the hitbox on purpose, as a dodge lacks its hurt box.
        const QList<StepRef> all =
            asset.art->saysWhatCollides ? currentRun(state) : asset.animation({}).stepRefs();
        QList<StepRef> drawn = all;
        drawn.removeIf([&](const StepRef &frame) {
            return asset.art->frames[frame.frame].art.fingerprint().box.isEmpty();
        });
        switchOn(asset, track, all, drawn);
        switchOn(asset, track, currentRun(state), state.selectedSteps());
    }
}

void makeInBetweens(Document::State &state)
{
    for (const TrackId track : state.selectedTracks()) {
        const QList<StepRef> run = currentRun(state);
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
        const QList<StepRef> run = currentRun(state);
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
    const QList<StepRef> run = currentRun(state);
    const QList<int> entries = state.selectedEntries();
    Asset &asset = currentAsset(state);
    QList<StepRef> neighbours{run.value(entries.first() - 1, -1), run.value(entries.last() + 1, -1)};
    neighbours.removeAll(StepRef(-1));
    for (const Track &track : QList(asset.work.tracks.all())) {
        const auto count = std::ranges::count_if(std::as_const(neighbours), [&](const StepRef &step) {
            return findKey(asset, step, track.id).has_value();
        });
        // Add an attack hitbox only if the frames on both sides have it, so that a frame added at the end of
        // an animation does not lengthen the attack.
        const bool isAttack = state.project.kinds[track.kind].role == Role::Attack;
        if (count == 0 || count < (isAttack ? 2 : neighbours.size()) || !state.isEditable(track.id))
            continue;
        switchOn(asset, track.id, run, state.selectedSteps());
        filled.append(track.id);
    }
    return filled;
}

void applySelectedToEveryUse(Document::State &state)
{
    if (!state.currentSprite())
        return;
    for (const StepRef &step : state.selectedSteps())
        applyToEveryUse(currentAsset(state), step, state.selectedTracks());
    removeUnusedTracks(currentAsset(state));
}

SetUp liftSelected(const Document::State &state)
{
    const Sprite &sprite = *state.currentSprite();
    const Asset &asset = state.project.assetOf(sprite);
    const QList<StepRef> run = currentRun(state);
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

namespace {

void putOnEverySubject(Document::State &state, const QList<LooseKey> &keys)
{
    for (const FrameRef subject : state.subjects()) {
        Asset &asset = state.project.editAsset(subject.asset);
        for (const LooseKey &loose : asset.type() == AssetType::Level ? QList<LooseKey>() : keys)
            putLooseKey(asset, subject.frame, loose);
    }
}

} // namespace

Document::Change pasteKeys(const SetUp &keys)
{
    return [keys](Document::State &state) {
        const KeyColumns columns = keys.animations.value(0).columns;
        if (!state.currentSprite() || columns.isEmpty())
            return;
        if (columns.size() == 1 && state.subjects().size() > 1) {
            addKindsOf(keys, state.project.kinds);
            putOnEverySubject(state, columns.first());
            return;
        }
        const QList<StepRef> run = currentRun(state);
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
