#include "core/export/flat_asset.h"

#include "core/edits/track_edits.h"
#include "core/level/level_warnings.h"
#include "core/model/review.h"

namespace hitlab {

FlatAsset FlatAsset::of(const Asset &asset, const KindTable &kinds)
{
    FlatAsset flat{.name = asset.name,
                   .sources = asset.recipe.sources,
                   .pages = asset.art->pages,
                   .settings = asset.recipe.settings,
                   .animations = asset.animations(),
                   .playableAnimations = asset.playableAnimations(),
                   .tilesets = asset.art->tilesets,
                   .warnings = reviewWarnings(asset) + levelWarnings(asset, kinds)};
    flat.frames.reserve(asset.frameCount());
    for (int index = 0; index < asset.frameCount(); ++index)
        flat.frames.append(asset.frame(index, kinds));
    return flat;
}

Asset stillAsset(const QString &name, const Frame &frame, int threshold)
{
    Asset asset{.name = name, .recipe = {.pasted = frame.art.image(), .settings = {threshold}}};
    asset.setArt(shareArt({.frames = {{name, frame.art.withEdits({})}}}));
    asset.work.pivot = frame.givenPivot;
    asset.work.frames.set(asset.frameId(0), {.maskEdits = frame.art.maskEdits()});
    setHitboxes(asset, 0, frame.hitboxes);
    return asset;
}

} // namespace hitlab
