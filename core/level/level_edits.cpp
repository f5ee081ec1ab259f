#include "core/level/level_edits.h"

#include "core/edits/fitting.h"
#include "core/edits/track_edits.h"
#include "core/level/outlines.h"
#include "core/level/placed_shapes.h"
#include "core/level/tile_index.h"

namespace hitlab {

namespace {

/// Returns the tiles that any level uses on a layer set to LayerUse::Shapes or LayerUse::Solid. Adding a
/// hitbox to such a tile would change what collides on that layer.
std::set<FrameRef> tilesOnShapeLayers(const Project &project, const TileIndex &index)
{
    std::set<FrameRef> tiles;
    for (const Asset &asset : project.assets) {
        const LevelOutlines *merged = asset.outlines.value.get();
        for (size_t number = 0; merged && number < merged->tiles.size(); ++number) {
            const LevelTile &tile = merged->level->tiles[number];
            const std::optional<FrameRef> frame = index.frameOf(*merged->level, tile);
            if (frame && std::ranges::any_of(tile.stances, [&](const TileStance &stance) {
                    return merged->uses[stance.layer] == LayerUse::Shapes
                           || merged->uses[stance.layer] == LayerUse::Solid;
                }))
                tiles.insert(*frame);
        }
    }
    return tiles;
}

} // namespace

void detachOutlines(Asset &level)
{
    if (level.work.hasOwnOutlines || !level.outlines.value)
        return;
    const QList<Key> added = level.keysOf(0);
    const auto nameOf = [&](const Key &key) { return level.work.tracks.find(key.track)->name; };
    QList<Key> keys;
    for (const Hitbox &outline : level.outlines.value->hitboxes) {
        if (std::ranges::count(added, outline.name, nameOf) == 0)
            keys.append(
                {level.work.tracks.idFor(outline.name, outline.kind), outline.shape, outline.properties});
    }
    level.work.hasOwnOutlines = true;
    setKeys(level, 0, keys + added);
}

void restoreOutlines(Asset &level)
{
    const QList<Hitbox> merged = level.outlines.value ? level.outlines.value->hitboxes : QList<Hitbox>();
    QList<Key> keys = level.keysOf(0);
    keys.removeIf([&](const Key &key) {
        const Track &track = *level.work.tracks.find(key.track);
        return isOutlineName(track.name, track.kind)
               || std::ranges::count(merged, track.name, &Hitbox::name) > 0;
    });
    level.work.hasOwnOutlines = false;
    setKeys(level, 0, keys);
    removeUnusedTracks(level);
}

void keepFittedTiles(Project &project, AssetId level)
{
    const std::shared_ptr<const LevelOutlines> merged = project.findAsset(level)->outlines.value;
    const TileIndex index(project);
    const std::set<FrameRef> scenery = tilesOnShapeLayers(project, index);
    std::map<AssetId, FrameShapes> fitted;
    for (size_t number = 0; number < merged->tiles.size(); ++number) {
        const std::optional<FrameRef> frame = index.frameOf(*merged->level, merged->level->tiles[number]);
        if (frame && merged->tiles[number].isFitted && !scenery.contains(*frame))
            fitted[frame->asset][frame->frame] =
                shapesOfKind(merged->tiles[number].hitboxes, KindTable().solidKind());
    }
    for (const auto &[id, shapes] : fitted) {
        Asset &tileset = project.editAsset(id);
        replaceHitboxes(tileset, KindTable().solidKind(), shapes, {{FitShape::Auto}});
        tileset.addKindsTo(project.kinds);
    }
}

Asset withShapesFromLevels(const Project &project, Asset asset, const Progress &progress)
{
    if (asset.type() != AssetType::Tileset || !project.hasLevel())
        return asset;
    const TileIndex index(project);
    const auto isThisTileset = [&](const TilesetSource &tileset) {
        return index.assetOf(tileset) == asset.id;
    };
    for (const Asset &level : project.assets) {
        if (level.type() != AssetType::Level
            || std::ranges::none_of(level.art->level()->tilesets, isThisTileset))
            continue;
        const std::shared_ptr<const LevelOutlines> merged = outlinesOf(project, level, progress);
        for (size_t number = 0; number < merged->tiles.size(); ++number) {
            const LevelTile &tile = merged->level->tiles[number];
            const std::optional<FrameRef> frame = index.frameOf(*merged->level, tile);
            if (!frame || frame->asset != asset.id || isWholeCellSolid(asset, frame->frame))
                continue;
            for (const TileStance &stance : tile.stances) {
                if (!asset.keysOf(frame->frame).isEmpty())
                    break;
                for (const Hitbox &hitbox : placedTileShapes(*merged, number, stance)) {
                    const TrackId track =
                        addHitbox(asset, frame->frame, project.kinds.solidKind(), hitbox.shape);
                    // The layer may have made it one-way, slippery or a sensor.
                    PropertyMap properties = hitbox.properties;
                    if (hitbox.kind != project.kinds.solidKind())
                        properties["sensor"] = true;
                    putKey(asset, frame->frame, {track, hitbox.shape, properties});
                }
            }
        }
    }
    return asset;
}

} // namespace hitlab
