#include "core/model/work_edits.h"

#include "core/model/pivot_edits.h"
#include "core/model/track_edits.h"

namespace hitlab {
namespace {

/// Removes the frame's work, and returns it.
FrameWork takeWork(Work &work, FrameId id)
{
    FrameWork taken = work.frames.value(id);
    work.frames.set(id, {});
    work.guesses.remove(id);
    work.lostFrames.remove(id);
    return taken;
}

void keepAside(Work &all, const LostFrame &frame, const FrameWork &work)
{
    if (work == FrameWork{})
        return;
    const auto id = newIds<FrameId>();
    all.frames.set(id, work);
    all.lostFrames[id] = frame;
}

void placeWork(Asset &asset, int frame, const FrameWork &work)
{
    if (work == FrameWork{})
        return;
    keepAside(asset.work, {asset.art->memoryOf(frame)}, takeWork(asset.work, asset.frameId(frame)));
    asset.work.frames.set(asset.frameId(frame), work);
}

} // namespace

Status checkOffset(const FrameWork &work, QPoint offset)
{
    for (const Key &key : work.keys.value_or(QList<Key>())) {
        if (const Status valid = key.shape() ? checkShape(movedBy(*key.shape(), offset)) : Success{}; !valid)
            return valid.error();
    }
    return Success{};
}

Status moveWork(Asset &asset, const QList<int> &frames, int shift, QPoint offset)
{
    for (const int frame : frames) {
        if (const Status valid = checkOffset(asset.work.frames.value(asset.frameId(frame)), offset); !valid)
            return valid.error();
    }
    QList<FrameWork> taken;
    for (const int frame : frames)
        taken.append(takeWork(asset.work, asset.frameId(frame)));
    QList<int> targets;
    for (qsizetype i = 0; i < frames.size(); ++i) {
        if (const int target = frames[i] + shift; target >= 0 && target < asset.frameCount())
            placeWork(asset, targets.emplace_back(target), taken[i].moved(offset));
        else
            keepAside(asset.work, {asset.art->memoryOf(frames[i])}, taken[i]);
    }
    offsetSharedPivots(asset, targets, offset);
    return Success{};
}

Status giveWork(Project &project, AssetId id, FrameId from, int target, QPoint offset)
{
    Asset &asset = project.editAsset(id);
    if (const Status valid = checkOffset(asset.work.frames.value(from), offset); !valid)
        return valid.error();
    const bool wasLost = asset.work.lostFrames.contains(from);
    placeWork(asset, target, takeWork(asset.work, from).moved(offset));
    if (from == asset.frameId(target))
        offsetSharedPivots(asset, {target}, offset);
    if (!wasLost)
        return Success{};

    const FrameId heir = asset.frameId(target);
    for (OwnAnimation &animation : asset.work.animations)
        std::ranges::replace(animation.frames, from, heir);
    for (Check &check : project.checks) {
        for (CheckedSprite &checked : check.sprites)
            checked.frameId = checked.frameId == from ? heir : checked.frameId;
    }
    return Success{};
}

void setWorkAside(Asset &asset, FrameId guessed)
{
    const Guess guess = asset.work.guesses.value(guessed);
    keepAside(asset.work, {guess.before, true}, takeWork(asset.work, guessed).moved(-guess.offset));
    offsetSharedPivots(asset, {*asset.art->indexOf(guessed)}, -guess.offset);
}

void discardLostWork(Project &project, AssetId id, FrameId lost)
{
    // Under its old name, a check would take whichever frame has that name now.
    for (Check &check : project.checks) {
        for (CheckedSprite &checked : check.sprites) {
            if (checked.frameId == lost)
                checked.frame += " (deleted)";
        }
    }
    Asset &asset = project.editAsset(id);
    takeWork(asset.work, lost);
    for (OwnAnimation &animation : asset.work.animations)
        animation.frames.removeAll(lost);
    removeUnusedTracks(asset);
}

} // namespace hitlab
