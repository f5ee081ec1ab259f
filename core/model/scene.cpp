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

PosedSprite Scene::posedAt(const Sprite &sprite, int frame) const
{
    const Asset &asset = project.assetOf(sprite);
    return {sprite.name, asset.frame(frame, project.kinds), asset.recipe.settings.threshold, sprite.pose,
            project.kinds};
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
                     animation.frames.contains(frame) ? animation.name : QString()};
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
