#include "app/workspaces/animate/follow_flow.h"

#include "app/document/key_commands.h"
#include "core/base/text.h"
#include "core/edits/key_runs.h"
#include "core/edits/track_edits.h"

#include <QStatusBar>

namespace hitlab {

namespace {

void reportFollowing(const Workbench &bench, const QList<FollowedKey> &followed)
{
    const auto unsure = std::ranges::count(followed, KeyOrigin::Unsure,
                                           [](const FollowedKey &one) { return one.key.origin; });
    if (unsure == 0) {
        bench.notices.clear();
        bench.window.statusBar()->showMessage(Tr::tr("Keyframes placed: %1").arg(countText(followed.size())),
                                              6000);
        return;
    }
    bench.notices.post({Tone::Warning,
                        {Tr::tr("%1 of %2 keyframes may be misplaced, and are marked with a question mark. "
                                "Correct one of them, then choose Follow the Art again.")
                             .arg(countText(unsure), countText(followed.size()))},
                        Tr::tr("Show Next Keyframe"),
                        [&document = bench.document] { showNextUnsureKey(document); }});
}

} // namespace

void startFollowing(const Workbench &bench, const QList<TrackId> &tracks, edits::FollowSpan span)
{
    if (tracks.isEmpty())
        return;
    bench.tasks.start(Tr::tr("Following the art"), [=, state =
                                                           bench.document.state()](const Progress &progress) {
        return [bench, followed = edits::followTracks(state, tracks, span, progress),
                before = state.project.assetOf(*state.currentSprite())] {
            // Cancel any drag first, and only then check that the tracking result still fits the document.
            // Cancelling rolls back the drag's changes, which may remove a track. The edit below would cancel
            // the drag anyway, but after the check.
            bench.document.cancelGesture();
            const Asset *now = bench.document.project().findAsset(before.id);
            const auto isAsItWas = [&](const FollowedKey &one) {
                return now->work.tracks.find(one.key.track)
                       && findKey(*now, one.step, one.key.track) == findKey(before, one.step, one.key.track);
            };
            if (!now || now->art != before.art || !std::ranges::all_of(followed, isAsItWas)) {
                bench.notices.postProblems(
                    {},
                    {Tr::tr("%1 changed while its hitboxes were being placed. Choose Follow the Art again.")
                         .arg(before.name)});
                return;
            }
            bench.document.edit(Tr::tr("Follow the Art"), [&](Document::State &changed) {
                Asset &asset = changed.project.editAsset(before.id);
                for (const FollowedKey &one : followed)
                    putKey(asset, one.step, one.key);
                removeUnusedTracks(asset);
            });
            reportFollowing(bench, followed);
        };
    });
}

void fillSelectedFrames(const Workbench &bench)
{
    const Document::State before = bench.document.state();
    QList<TrackId> tracks;
    bench.document.edit(Tr::tr("Fill from Neighbours"),
                        [&](Document::State &state) { tracks = edits::fillFromNeighbours(state); });
    if (bench.document.project() == before.project) {
        bench.notices.post({Tone::Info,
                            {Tr::tr("There is nothing to copy: the selected frames already have every hitbox "
                                    "that their neighbouring frames have.")}});
        return;
    }
    const Asset &asset = before.project.assetOf(*before.currentSprite());
    const QList<StepRef> run = before.animationOf(*before.currentSprite()).stepRefs();
    tracks.removeIf([&](TrackId track) {
        return !edits::followsByItself(*asset.work.tracks.find(track), before.project.kinds)
               || standsStill(asset, track, run);
    });
    startFollowing(bench, tracks, edits::FollowSpan::FromNeighbour);
}

void showNextUnsureKey(Document &document)
{
    const Document::State &state = document.state();
    if (!state.currentSprite())
        return;
    const Sprite sprite = *state.currentSprite();
    const Asset asset = state.project.assetOf(sprite);
    const TrackId current = state.currentKey().value_or(Key{}).track;
    // List the steps to search: those of each animation in turn, then the frames that are in no animation.
    QList<StepRef> steps;
    for (const Animation &animation : asset.playableAnimations())
        steps += animation.stepRefs();
    QSet<int> played;
    for (const StepRef &step : std::as_const(steps))
        played.insert(step.frame);
    for (int frame = 0; frame < asset.frameCount(); ++frame) {
        if (!played.contains(frame))
            steps.append(frame);
    }
    const StepRef shown = state.stepOf(sprite);
    const qsizetype start =
        steps.contains(shown)
            ? steps.indexOf(shown)
            : std::ranges::find(std::as_const(steps), shown.frame, &StepRef::frame) - steps.cbegin();
    for (qsizetype ahead = 0; ahead <= steps.size(); ++ahead) {
        const StepRef &step = steps.at((start + ahead) % steps.size());
        const QList<Key> keys = asset.keysOf(step);
        const auto selected = ahead == 0 ? std::ranges::find(keys, current, &Key::track) : keys.end();
        const auto found = std::ranges::find(selected == keys.end() ? keys.begin() : selected + 1, keys.end(),
                                             KeyOrigin::Unsure, &Key::origin);
        if (found == keys.end())
            continue;
        document.movePlayheads([&](Scene &scene) { scene.showStep(sprite.id, step); });
        document.selectTracks({found->track});
        return;
    }
}

} // namespace hitlab
