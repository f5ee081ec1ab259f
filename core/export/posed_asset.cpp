#include "core/export/posed_asset.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/model/posed_sprite.h"

namespace hitlab {

namespace {

RunSet posedRuns(const RunSet &pixels, const PosedSprite &sprite)
{
    RunSet posed;
    if (pixels.isEmpty())
        return posed;
    BitMask own(sprite.size());
    pixels.paint(own, true);
    const BitMask mask = poseMask(own, sprite.sampler(), sprite.pixelBox());
    for (int y = 0; y < mask.height(); ++y) {
        for (const Run run : mask.runs(y))
            posed.add(y, run);
    }
    return posed;
}

} // namespace

Frame posedFrame(const PosedSprite &sprite)
{
    const IntRect window = sprite.pixelBox();
    const Affine toFrame = sprite.toWorld().then(Affine::translation(-Vec2::of(window.topLeft())));
    const MaskEdits &edits = sprite.frame().art.maskEdits();
    Frame frame = sprite.frame();
    frame.art = Art(poseImage(sprite.image(), sprite.sampler(), window),
                    {posedRuns(edits.added(), sprite), posedRuns(edits.erased(), sprite)});
    frame.givenPivot = sprite.pose().position - Vec2::of(window.topLeft());
    for (Hitbox &hitbox : frame.hitboxes)
        hitbox = mapped(hitbox, toFrame);
    for (NamedPoint &point : frame.points)
        point.position = toFrame.map(point.position);
    return frame;
}

Result<FlatAsset> posedAsset(const FlatAsset &asset, const Pose &pose)
{
    std::vector<PosedSprite> sprites;
    qint64 pixels = 0;
    for (const Frame &frame : asset.frames) {
        if (const Status valid = checkPose(pose, frame.art.size()); !valid)
            return valid.error();
        const IntRect box =
            sprites.emplace_back(frame.name, frame, asset.settings.threshold, pose).pixelBox();
        pixels += box.area();
        for (const Status &fits :
             {limits::checkImageSize(box.width, box.height), limits::checkFrameTotals(0, pixels)}) {
            if (!fits)
                return fits.error().about(Tr::tr("as posed"));
        }
    }
    FlatAsset posed{.name = asset.name,
                    .settings = {asset.settings.threshold},
                    .type = asset.type == AssetType::Tileset ? AssetType::Sprite : asset.type,
                    .facing = (asset.facing == Facing::Left) != pose.flipH ? Facing::Left : Facing::Right,
                    .frames = asset.frames,
                    .extraFrames = asset.extraFrames,
                    .animations = asset.animations,
                    .playableAnimations = asset.playableAnimations};
    Frame *frames = posed.frames.data();
    forEachInParallel(asset.frameCount(), {}, [&](int index) { frames[index] = posedFrame(sprites[index]); });
    return posed;
}

} // namespace hitlab
