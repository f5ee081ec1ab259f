#include "core/model/scene.h"

namespace hitlab {

int Scene::frameIndexOf(const Sprite &sprite) const
{
    const Asset &asset = project.assetOf(sprite);
    return asset.frameCount() == 1 ? 0 : asset.art->indexOf(playheads.value(sprite.id).frame).value_or(0);
}

Animation Scene::animationOf(const Sprite &sprite) const
{
    return project.assetOf(sprite).animation(playheads.value(sprite.id).animation);
}

int Scene::entryOf(const Sprite &sprite) const
{
    const QList<int> frames = animationOf(sprite).frames();
    const int hint = playheads.value(sprite.id).entry;
    const int shown = frameIndexOf(sprite);
    return frames.value(hint, -1) == shown ? hint : std::max(static_cast<int>(frames.indexOf(shown)), 0);
}

void Scene::showEntry(SpriteId id, int entry)
{
    const Sprite &sprite = *project.findSprite(id);
    const Animation animation = animationOf(sprite);
    const int frame = animation.steps[entry].frame;
    // The step index is needed only to tell apart several steps that show the same frame. Store 0 for the
    // first such step, so that two playheads on that step always compare equal.
    playheads[id] = {project.assetOf(sprite).frameId(frame), animation.name,
                     animation.stepRef(entry).id.repeat == 0 ? 0 : entry};
}

void Scene::showStep(SpriteId id, const StepRef &step)
{
    const Asset &asset = project.assetOf(*project.findSprite(id));
    playheads[id] = {asset.frameId(step.frame)};
    if (const qsizetype entry =
            step.isFrameItself() ? -1 : asset.animation(step.id.animation).stepRefs().indexOf(step);
        entry >= 0) {
        playheads[id].animation = step.id.animation;
        showEntry(id, static_cast<int>(entry));
    }
}

StepRef Scene::stepOf(const Sprite &sprite) const
{
    const int frame = frameIndexOf(sprite);
    const Playhead playhead = playheads.value(sprite.id);
    if (playhead.animation.isEmpty())
        return frame;
    const Animation animation = animationOf(sprite);
    if (animation.steps.value(playhead.entry, {-1}).frame == frame)
        return animation.stepRef(playhead.entry);
    return animation.shows(frame) ? StepRef(frame, {animation.name}) : StepRef(frame);
}

SpriteId Scene::addSprite(const Sprite &sprite, int frame)
{
    const SpriteId id = project.addSprite(sprite);
    playheads[id] = {project.assetOf(sprite).frameId(frame)};
    return id;
}

void Scene::showFrame(SpriteId id, int frame)
{
    const Sprite &sprite = *project.findSprite(id);
    const Animation animation = animationOf(sprite);
    playheads[id] = {project.assetOf(sprite).frameId(frame),
                     animation.shows(frame) ? animation.name : QString()};
}

Status Scene::checkPoses() const
{
    for (const Sprite &sprite : project.sprites) {
        const Status status =
            checkPose(sprite.pose, project.assetOf(sprite).art->frames[frameIndexOf(sprite)].art.size());
        if (!status)
            return status.error().about(sprite.name);
    }
    return Success{};
}

} // namespace hitlab
