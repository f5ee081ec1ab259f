#include "core/model/level_tiles.h"

#include "core/model/track_edits.h"

#include <QDir>

namespace hitlab {

namespace {

/// Only tilesets that are embedded in one map share a path.
const TilesetSource *findTileset(const ArtSource &art, const TilesetSource &wanted)
{
    const TilesetSource *found = nullptr;
    for (const TilesetSource &own : art.tilesets) {
        if (QDir::cleanPath(own.path) == QDir::cleanPath(wanted.path)
            && (!found || own.framePrefix == wanted.framePrefix))
            found = &own;
    }
    return found;
}

bool collideAlike(const QList<Hitbox> &some, const QList<Hitbox> &others)
{
    return some == others && std::ranges::equal(some, others, {}, &Hitbox::properties, &Hitbox::properties);
}

/// From the first frame on which the user has changed the tile, or else from its file.
QList<Hitbox> hitboxesOfTile(const Project &project, const LevelTile &tile, const QList<FrameRef> &frames)
{
    for (const FrameRef ref : frames) {
        const Asset &asset = *project.findAsset(ref.asset);
        const Frame frame = asset.frame(ref.frame);
        QList<Hitbox> hitboxes = frame.hitboxes;
        const bool hasOwnShapes = asset.work.frames.value(frame.id).keys.has_value();
        if (!hasOwnShapes && hitboxes.isEmpty()) {
            hitboxes = tile.hitboxes;
            for (Hitbox &fitted : hitboxes)
                fitted.properties = frame.properties;
        }
        if (hasOwnShapes || !collideAlike(hitboxes, tile.hitboxes))
            return hitboxes;
    }
    return tile.hitboxes;
}

Status followTilesOf(Project &project, const Asset &level)
{
    const LevelLayout &layout = *level.art->level;
    const std::vector<QList<FrameRef>> frames = framesOfTiles(project, level);
    TileHitboxes wanted;
    for (size_t index = 0; index < frames.size(); ++index)
        wanted.push_back(hitboxesOfTile(project, layout.tiles[index], frames[index]));
    if (std::ranges::equal(wanted, level.art->mergedTiles, collideAlike))
        return Success{};

    const Result<QList<Hitbox>> outlines = layout.outlines(wanted);
    if (!outlines)
        return outlines.error().about(level.name);
    ArtSource art = *level.art;
    art.mergedTiles = wanted;
    art.frames[0].hitboxes = art.frames[0].fileHitboxes = *outlines;
    Asset &changed = project.editAsset(level.id);
    changed.setArt(shareArt(std::move(art)));
    renewFileHitboxes(changed, 0);
    removeUnusedTracks(changed);
    return Success{};
}

} // namespace

std::vector<QList<FrameRef>> framesOfTiles(const Project &project, const Asset &level)
{
    const std::vector<LevelTile> &tiles = level.art->level->tiles;
    std::vector<QList<FrameRef>> frames(tiles.size());
    for (const Asset &asset : project.assets) {
        if (asset.art->tilesets.isEmpty())
            continue;
        QHash<QString, int> frameByName;
        for (int index = 0; index < asset.frameCount(); ++index)
            frameByName[asset.art->frames[index].name] = index;
        for (size_t index = 0; index < tiles.size(); ++index) {
            const TilesetSource *own = findTileset(*asset.art, tiles[index].tileset);
            if (const int frame = own ? frameByName.value(own->frameName(tiles[index].id), -1) : -1;
                frame >= 0)
                frames[index].insert(asset.recipe.sources == level.recipe.sources ? 0 : frames[index].size(),
                                     {asset.id, frame});
        }
    }
    return frames;
}

QList<FrameRef> tilesNear(const Project &project, const Asset &level, Vec2 place, double reach)
{
    const std::vector<QList<FrameRef>> frames = framesOfTiles(project, level);
    QList<FrameRef> near;
    for (size_t index = 0; index < frames.size(); ++index) {
        const LevelTile &tile = level.art->level->tiles[index];
        const auto isNear = [&](const TileStance &stance) {
            const Box inCell = stance.toCell.mapBox(Box::of(IntRect::of(tile.size)));
            return std::ranges::any_of(stance.cells, [&](Vec2 cell) {
                return inCell.translated(cell).distanceTo(Box::between(place, place)) <= reach;
            });
        };

        const bool counts = reach == 0 || !level.art->mergedTiles[index].isEmpty();
        if (counts && !frames[index].isEmpty() && std::ranges::any_of(tile.stances, isNear))
            near += frames[index].first();
    }
    return near;
}

std::set<std::pair<AssetId, int>> unusedTiles(const Project &project)
{
    std::set<std::pair<AssetId, int>> used;
    std::set<AssetId> tilesets;
    for (const Asset &level : project.assets) {
        for (const QList<FrameRef> &frames :
             level.art->level ? framesOfTiles(project, level) : std::vector<QList<FrameRef>>()) {
            for (const FrameRef one : frames)
                tilesets.insert(used.insert({one.asset, one.frame}).first->first);
        }
    }
    std::set<std::pair<AssetId, int>> unused;
    for (const AssetId id : tilesets) {
        for (int frame = 0; frame < project.findAsset(id)->frameCount(); ++frame) {
            if (!used.contains({id, frame}))
                unused.insert({id, frame});
        }
    }
    return unused;
}

Status followTiles(Project &project)
{
    Status all = Success{};
    const QList<Asset> assets = project.assets;
    for (const Asset &asset : assets) {
        if (const Status own = asset.art->level ? followTilesOf(project, asset) : Success{}; !own)
            all = own;
    }
    return all;
}

} // namespace hitlab
