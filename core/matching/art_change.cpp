#include "core/matching/art_change.h"

#include "core/edits/animation_edits.h"
#include "core/edits/fitting.h"
#include "core/edits/track_edits.h"
#include "core/matching/fit_doubts.h"
#include "core/matching/frame_matching.h"
#include "core/matching/pivot_following.h"
#include "core/model/file_conflicts.h"

namespace hitlab {
namespace {

/// True if the two versions of the art differ only in the transparent colour key or in the chosen layers.
/// That may change every picture, but the frames keep their order and positions.
bool isOnlyKeyed(const Asset &asset, const Asset &fresh)
{
    const ImportSettings &settings = asset.recipe.settings;
    return !asset.art->isStandIn() && asset.art->diskStamp == fresh.art->diskStamp
           && asset.recipe.sources == fresh.recipe.sources
           && (settings.colorKey != fresh.recipe.settings.colorKey
               || settings.layers != fresh.recipe.settings.layers)
           && settings.slicing == fresh.recipe.settings.slicing
           && !std::holds_alternative<IslandSlicing>(settings.slicing)
           && asset.frameCount() == fresh.frameCount();
}

std::set<FrameId> framesWithWork(const Project &project, const Asset &asset)
{
    std::set<FrameId> ids;
    asset.work.frames.forEach([&](FrameId id, const FrameWork &) { ids.insert(id); });
    for (const OwnAnimation &animation : asset.work.animations)
        std::ranges::transform(animation.steps, std::inserter(ids, ids.end()), &OwnStep::frame);
    for (const Check &check : project.checks) {
        for (const CheckedSprite &checked : check.sprites) {
            if (asset.art->indexOf(checked.frameId) || asset.work.lostFrames.contains(checked.frameId))
                ids.insert(checked.frameId);
        }
    }
    return ids;
}

/// Shifts one frame's hitboxes and other edits by the distance that its picture has moved. If it is uncertain
/// that the new frame is the same as the old one, this is recorded as a Guess for the user to review. A Guess
/// from an earlier reload is removed if the frame shows its original picture again.
void followMove(Asset &asset, FrameId id, const FrameMemory &before, const ArtChange::Move &move)
{
    Work &work = asset.work;
    QPoint offset = move.offset;
    if (work.guesses.contains(id)) {
        Guess &guess = work.guesses[id];
        const Fingerprint &now = asset.art->frames[*asset.art->indexOf(id)].art.fingerprint();
        if (now.hash == guess.before.fingerprint.hash && now.hash != before.fingerprint.hash
            && !now.box.isEmpty()) {
            offset = now.box.topLeft() - guess.before.fingerprint.box.topLeft() - guess.offset;
            work.guesses.remove(id);
        } else {
            guess.offset += offset;
        }
    } else if (move.isGuess) {
        work.guesses[id] = {before, offset};
    }
    work.frames.set(id, work.frames.value(id).moved(offset));
}

/// Returns the frame indices of each animation. A last group holds the frames that are in no animation but
/// still seem to form a sequence, because they have a duration or are named by their index.
QList<QList<int>> frameGroupsOf(const Asset &asset)
{
    QList<QList<int>> groups;
    std::vector<bool> isGrouped(asset.frameCount());
    for (const Animation &animation : asset.playableAnimations()) {
        for (const int frame : groups.emplace_back(animation.frames()))
            isGrouped[frame] = true;
    }
    QList<int> rest;
    for (int index = 0; index < asset.frameCount(); ++index) {
        const Frame &frame = asset.art->frames[index];
        const bool isNumbered = asset.type() == AssetType::Sprite && frame.name == QString::number(index);
        if (!isGrouped[index] && (frame.duration > 0 || isNumbered))
            rest.append(index);
    }
    return groups << rest;
}

void noteNewFrames(Asset &asset, const Asset &before)
{
    const auto isNew = [&](int frame) {
        return !before.art->indexOf(asset.frameId(frame))
               && !before.work.lostFrames.contains(asset.frameId(frame));
    };
    adoptNewFrames(asset, isNew);
    const auto hasKeys = [&](int frame) {
        return !asset.keysOf(frame).isEmpty()
               || !asset.work.frames.value(asset.frameId(frame)).steps.isEmpty();
    };
    std::set<int> found;
    for (const QList<int> &group : frameGroupsOf(asset)) {
        if (std::ranges::any_of(group, hasKeys))
            std::ranges::copy_if(group, std::inserter(found, found.end()), isNew);
    }
    for (const int frame : found) {
        if (!hasKeys(frame) && !asset.art->frames[frame].art.fingerprint().box.isEmpty())
            asset.work.newFrames.append(asset.frameId(frame));
    }
}

/// True if the frame has auto-fitted shapes and no other edits. The shapes are refitted to a new picture, so
/// the user need not review them.
bool isOnlyFitted(const FrameWork &work)
{
    const QList<Key> keys = work.allKeys();
    return !keys.isEmpty()
           && std::ranges::all_of(keys, [](const Key &key) { return key.fit && key.properties.isEmpty(); })
           && work.maskEdits.isEmpty() && !work.pivot && work.properties.isEmpty();
}

/// Refits the auto-fitted shapes of redrawn frames. It also lists, for review, the frames whose other
/// hitboxes fit the new picture clearly worse.
void followRedrawing(Asset &asset, const Asset &before, const ArtChange &change, const KindTable &kinds,
                     const Progress &progress)
{
    QList<int> redrawn;
    asset.work.frames.forEach([&](FrameId id, const FrameWork &) {
        const std::optional<int> old = before.art->indexOf(id);
        const std::optional<int> index = asset.art->indexOf(id);
        if (!index || (!old && !before.work.lostFrames.contains(id)))
            return;
        const FrameMemory memory = old ? before.art->memoryOf(*old) : before.work.lostFrames[id].before;
        const QByteArray &hash = memory.fingerprint.hash;
        if (hash.isEmpty() || hash == asset.art->frames[*index].art.fingerprint().hash)
            return;
        redrawn.append(*index);
        const QPoint offset = change.moves.value(id).offset;
        if (!asset.work.guesses.contains(id) && fitsClearlyWorse(asset, *index, memory, offset, kinds))
            asset.work.guesses[id] = {memory, offset};
    });
    fitAgain(asset, redrawn, change.fits, progress);
}

/// Transfers the user's settings for an animation to its new name, if the artist has renamed it.
void followAnimations(Asset &asset, const Asset &before)
{
    const QStringList names = before.work.animationsWithWork();
    for (const QString &name : names) {
        if (const std::optional<QString> heir = heirOfAnimation(name, asset, before);
            heir && !names.contains(*heir) && before.animation(*heir).name.isEmpty())
            asset.work.moveAnimationWork(name, *heir);
    }
}

/// Moves each frame's hitboxes and other edits to the matching new frame. Returns how many edited frames were
/// matched with certainty and have a new name or position.
int followWork(Asset &asset, const Asset &before, const Project &project, const ArtChange &change)
{
    const std::set<FrameId> withWork = framesWithWork(project, before);
    int followed = 0;
    for (const FrameId id : framesToRecognise(project, before)) {
        const std::optional<int> old = before.art->indexOf(id);
        const std::optional<int> index = asset.art->indexOf(id);
        if (!index) {
            if (!withWork.contains(id)) {
                asset.work.guesses.remove(id);
                asset.work.lostFrames.remove(id);
            } else if (old) {
                asset.work.lostFrames[id] = {before.art->memoryOf(*old)};
            }
            continue;
        }
        if (!old)
            asset.work.lostFrames.remove(id);
        ArtChange::Move move = change.moves.value(id);
        if (change.moves.contains(id)) {
            const FrameMemory memory = old ? before.art->memoryOf(*old) : before.work.lostFrames[id].before;
            // If a frame has no edits of its own, only its inherited pivot could be wrong after an uncertain
            // match. So ask for review of such a frame only if its picture moved or the frame changed size.
            const bool isStill = move.offset.isNull() && memory.size == asset.art->frames[*index].art.size();
            move.isGuess = move.isGuess && (withWork.contains(id) || !isStill);
            const bool isFittedAgain =
                isOnlyFitted(before.work.frames.value(id)) && (isStill || !asset.ownPivot(*index))
                && memory.fingerprint.hash != asset.art->frames[*index].art.fingerprint().hash;
            followMove(asset, id, memory, {move.offset, move.isGuess && !isFittedAgain});
        }
        const bool isRenamed = !old || before.art->frames[*old].name != asset.art->frames[*index].name;
        followed += !move.isGuess && withWork.contains(id) && (isRenamed || !move.offset.isNull()) ? 1 : 0;
    }

    // If none of the old frames was found in the new art, leave the asset's pivot where it was and ask the
    // user to review it.
    const auto isKept = [&](const Frame &frame) { return asset.art->indexOf(frame.id).has_value(); };
    if (asset.work.pivot && before.art->isComplete && std::ranges::none_of(before.art->frames, isKept))
        asset.work.guesses[asset.frameId(0)] = {before.art->memoryOf(0)};
    return followed;
}

void followPoses(Scene &scene, const Asset &asset, const Asset &before, const ArtChange &change)
{
    const auto followOwnPivot = [&](Pose pose, FrameId frame) {
        if (pose.pivot)
            pose.pivot = *pose.pivot + Vec2::of(change.moves.value(frame).offset);
        return pose;
    };
    for (Sprite &sprite : scene.project.sprites) {
        if (sprite.asset != asset.id)
            continue;
        const Playhead playhead = scene.playheads.value(sprite.id);
        const int old = before.art->indexOf(playhead.frame).value_or(0);
        std::optional<int> frame = asset.art->indexOf(before.frameId(old));
        if (!frame)
            frame =
                before.frameCount() == 1 ? asset.firstVisibleFrame() : std::min(old, asset.frameCount() - 1);
        scene.showFrame(sprite.id, *frame);
        if (Playhead &now = scene.playheads[sprite.id];
            now.frame == playhead.frame && now.animation == playhead.animation)
            now.entry = playhead.entry;

        Pose pose = followOwnPivot(sprite.pose, before.frameId(old));
        // Reset the scale if the new, larger art would exceed the size limit.
        if (!checkPose(pose, asset.art->frames[*frame].art.size()))
            pose.scale = {1, 1};
        sprite.pose = pose;
    }
    for (Check &check : scene.project.checks) {
        for (CheckedSprite &checked : check.sprites)
            checked.pose = followOwnPivot(checked.pose, checked.frameId);
    }
}

} // namespace

std::set<FrameId> framesToRecognise(const Project &project, const Asset &asset)
{
    std::set<FrameId> ids = framesWithWork(project, asset);
    for (const FrameId id : asset.work.guesses.keys())
        ids.insert(id);
    for (const FrameId id : asset.work.lostFrames.keys())
        ids.insert(id);
    const bool hasSharedPivots = asset.work.pivot || !asset.work.animationPivots.isEmpty();
    for (int frame = 0; hasSharedPivots && frame < asset.frameCount(); ++frame) {
        if (asset.ownPivot(frame))
            ids.insert(asset.frameId(frame));
    }
    return ids;
}

ArtChange compareArt(const Asset &asset, const Asset &fresh, const Progress &progress)
{
    QList<FrameId> ids;
    QList<FrameMemory> lost;
    std::ranges::transform(asset.art->frames, std::back_inserter(ids), &Frame::id);
    for (const auto &[id, frame] : asset.work.lostFrames.asKeyValueRange()) {
        ids.append(id);
        lost.append(frame.before);
    }
    std::vector<FrameMatch> matches;
    if (isOnlyKeyed(asset, fresh)) {
        for (int index = 0; index < asset.frameCount(); ++index)
            matches.push_back({index});
    } else {
        // Until its art is loaded, an asset may list only some of its frames. If it lists just one and has
        // been relinked to another file, treat that list as complete. The frame then matches a new single
        // image, even if the project saved only the frame's name.
        ArtSource earlier = *asset.art;
        earlier.isComplete = earlier.isComplete
                             || (earlier.frames.size() == 1 && asset.recipe.sources != fresh.recipe.sources);
        matches = matchFrames(earlier, lost, *fresh.art, progress);
    }

    ArtChange change{.before = asset.art, .recipe = fresh.recipe};
    ArtSource after = *fresh.art;
    for (Frame &frame : after.frames)
        frame.id = {};
    for (qsizetype old = 0; old < std::ssize(matches); ++old) {
        const FrameMatch &match = matches[old];
        if (match.isFound())
            after.frames[match.index].id = ids[old];
        if (match.isGuess || !match.offset.isNull())
            change.moves[ids[old]] = {match.offset, match.isGuess};
    }
    change.after = shareArt(std::move(after));
    // Call takeArt() on a temporary scene, only to cache the shapes that it refits. The real call to
    // takeArt() is then quick.
    if (Scene trial{{.assets = {asset}}}; !asset.work.frames.isEmpty())
        takeArt(trial, asset.id, change, progress.silent());
    return change;
}

QString takeArt(Scene &scene, AssetId id, const ArtChange &change, const Progress &progress)
{
    const Asset before = *scene.project.findAsset(id);
    // If the asset's art has changed since `change` was computed, as after an undo, compute the change again.
    if (before.art != change.before)
        return takeArt(scene, id, compareArt(before, {.recipe = change.recipe, .art = change.after}));

    Asset &asset = scene.project.editAsset(id);
    asset.recipe = change.recipe;
    asset.recipe.settings.threshold = before.recipe.settings.threshold;
    asset.setArt(change.after);
    asset.addKindsTo(scene.project.kinds);
    if (asset.type() != AssetType::Level)
        asset.outlines = {};

    const int followed = followWork(asset, before, scene.project, change);
    followPivots(asset, before, change);
    for (int frame = 0; frame < asset.frameCount(); ++frame)
        rebaseOnFile(asset, frame);
    followAnimations(asset, before);
    followRedrawing(asset, before, change, scene.project.kinds, progress);
    if (before.art->isComplete)
        noteNewFrames(asset, before);
    removeUnusedTracks(asset);
    followPoses(scene, asset, before, change);
    scene.project.bindChecks();
    const bool hasPivotMoved =
        asset.work.pivot != before.work.pivot || asset.work.animationPivots != before.work.animationPivots;
    if (followed == 0)
        return hasPivotMoved
                   ? Tr::tr("%1: the art has changed, and the pivot was moved to match.").arg(asset.name)
                   : QString();
    return Tr::tr("%1: the art has changed. Frames whose hitboxes were moved to match: %2.")
        .arg(asset.name, countText(followed));
}

} // namespace hitlab
