#include "core/edits/work_edits.h"

#include "core/edits/pivot_edits.h"
#include "core/edits/track_edits.h"

namespace hitlab {
namespace {

/// A frame's hitboxes and other edits, detached from the frame.
struct LooseWork {
    FrameWork work;
    /// The picture that these edits were made for. If the art changed and Hitlab had to guess which new frame
    /// they belong to, this is still the old picture.
    FrameMemory madeOn;
    /// The offset by which Hitlab shifted the edits when it guessed which new frame they belong to.
    QPoint guessedOffset;
};

/// Removes the user's edits from a frame and returns them. The frame may be one that is no longer in the art.
LooseWork takeWork(Asset &asset, FrameId id)
{
    Work &all = asset.work;
    const std::optional<int> index = asset.art->indexOf(id);
    const FrameMemory own = index ? asset.art->memoryOf(*index) : all.lostFrames.take(id).before;
    const Guess guess = all.guesses.contains(id) ? all.guesses.take(id) : Guess{own};
    LooseWork taken{all.frames.value(id), guess.before, guess.offset};
    all.frames.set(id, {});
    return taken;
}

/// Stores the edits in Work::lostFrames, where the user can recover them, and returns the new entry's id.
/// Returns an empty id if there are no edits.
FrameId keepAside(Work &all, const LooseWork &loose)
{
    if (loose.work == FrameWork{})
        return {};
    const auto id = newIds<FrameId>();
    all.frames.set(id, loose.work.moved(-loose.guessedOffset));
    all.lostFrames[id] = {.before = loose.madeOn, .wasDisplaced = true};
    return id;
}

/// Puts the edits `work` on the frame. Any edits that the frame had before are stored in Work::lostFrames,
/// and that entry's id is returned.
FrameId placeWork(Asset &asset, int frame, const FrameWork &work)
{
    if (work == FrameWork{})
        return {};
    const FrameId id = asset.frameId(frame);
    const FrameId displaced = keepAside(asset.work, takeWork(asset, id));
    // `work.replaced` lists the imported hitboxes that the user overrode on the frame that the edits came
    // from. Replace each entry with the target frame's imported hitbox of the same name, if it has one.
    FrameWork placed = work;
    placed.replaced.clear();
    const QList<Hitbox> &given = asset.art->frames[frame].hitboxes;
    for (const ReplacedHitbox &one : work.replaced) {
        if (const auto namesake = std::ranges::find(given, one.hitbox.name, &Hitbox::name);
            namesake != given.end())
            placed.replaced.append({*namesake});
    }
    asset.work.frames.set(id, placed);
    asset.work.newFrames.removeAll(id);
    return displaced;
}

/// Replaces frame ids in the checks and the user-defined animations. `heirs` maps each old id to its new one.
void redirect(Project &project, Asset &asset, const QMap<FrameId, FrameId> &heirs)
{
    for (OwnAnimation &animation : asset.work.animations) {
        for (OwnStep &step : animation.steps)
            step.frame = heirs.value(step.frame, step.frame);
    }
    for (Check &check : project.checks) {
        for (CheckedSprite &checked : check.sprites)
            checked.frameId = heirs.value(checked.frameId, checked.frameId);
    }
}

Status checkOffset(const FrameWork &work, QPoint offset)
{
    for (const Key &key : work.allKeys()) {
        if (const Status valid =
                key.shape() ? checkShape(movedBy(*key.shape(), Vec2::of(offset))) : Success{};
            !valid)
            return valid.error();
    }
    return Success{};
}

} // namespace

Status moveWork(Asset &asset, const QList<int> &frames, int shift, QPoint offset)
{
    for (const int frame : frames) {
        if (const Status valid = checkOffset(asset.work.frames.value(asset.frameId(frame)), offset); !valid)
            return valid.error();
    }
    QList<LooseWork> taken;
    for (const int frame : frames)
        taken.append(takeWork(asset, asset.frameId(frame)));
    QList<int> targets;
    for (qsizetype i = 0; i < frames.size(); ++i) {
        if (const int target = frames[i] + shift; target >= 0 && target < asset.frameCount())
            placeWork(asset, targets.emplace_back(target), taken[i].work.moved(offset));
        else
            keepAside(asset.work, taken[i]);
    }
    offsetSharedPivots(asset, targets, offset);
    return Success{};
}

Status giveWork(Project &project, AssetId id, FrameId from, int target, QPoint offset)
{
    Asset &asset = project.editAsset(id);
    if (const Status valid = checkOffset(asset.work.frames.value(from), offset); !valid)
        return valid.error();
    const FrameId heir = asset.frameId(target);
    const bool wasHeirGuessed = heir != from && asset.work.guesses.contains(heir);
    const FrameId displaced = placeWork(asset, target, takeWork(asset, from).work.moved(offset));
    if (heir == from)
        offsetSharedPivots(asset, {target}, offset);

    QMap<FrameId, FrameId> heirs{{from, heir}};
    if (wasHeirGuessed && displaced != FrameId{})
        heirs[heir] = displaced;
    redirect(project, asset, heirs);
    return Success{};
}

void setWorkAside(Project &project, AssetId id, FrameId guessed)
{
    Asset &asset = project.editAsset(id);
    const LooseWork loose = takeWork(asset, guessed);
    offsetSharedPivots(asset, {*asset.art->indexOf(guessed)}, -loose.guessedOffset);
    if (const FrameId aside = keepAside(asset.work, loose); aside != FrameId{}) {
        asset.work.lostFrames[aside].isAccepted = true;
        redirect(project, asset, {{guessed, aside}});
    }
}

void discardLostWork(Project &project, AssetId id, FrameId lost)
{
    // Saved collision checks refer to frames by name. Append "(deleted)" to this frame's name in them, so
    // that they do not test another frame that now has the same name.
    for (Check &check : project.checks) {
        for (CheckedSprite &checked : check.sprites) {
            if (checked.frameId == lost)
                checked.frame += " (deleted)";
        }
    }
    Asset &asset = project.editAsset(id);
    takeWork(asset, lost);
    for (OwnAnimation &animation : asset.work.animations)
        animation.steps.removeIf([lost](const OwnStep &step) { return step.frame == lost; });
    removeUnusedTracks(asset);
}

} // namespace hitlab
