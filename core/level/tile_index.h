#pragma once

#include "core/model/project.h"

#include <QHash>

#include <set>

namespace hitlab {

/// Finds a level's tiles among a project's tilesets.
class TileIndex
{
public:
    explicit TileIndex(const Project &project);

    /// Returns the id of the asset that holds this tileset, or an empty id if the project has no such asset.
    AssetId assetOf(const TilesetSource &tileset) const { return m_tilesets.value(tileset.identity).asset; }
    /// Returns the project's frame for this tile. Empty if the project lacks the tileset, or the tileset's
    /// asset lacks the tile.
    std::optional<FrameRef> frameOf(const TilesetSource &tileset, int tileId) const;
    std::optional<FrameRef> frameOf(const Level &level, const LevelTile &tile) const
    {
        return frameOf(level.tilesets[tile.tileset], tile.id);
    }

private:
    struct Tiles {
        AssetId asset{};
        QHash<int, int> frameOfId;
    };

    QHash<QString, Tiles> m_tilesets;
};

/// Extracts the tile id from a frame's name. Empty if the frame does not belong to this tileset.
std::optional<int> tileIdOf(const QString &frameName, const TilesetSource &tileset);

/// Returns the tiles that collide and lie within `reach` of `place`, in the level's pixels. If there are none
/// and `reach` is 0, returns the topmost tile at `place`.
QList<FrameRef> tilesNear(const Project &project, const Asset &level, Vec2 place, double reach);

/// Returns the tiles that belong to a level's tileset but are not used in any level.
std::set<FrameRef> unusedTiles(const Project &project);

/// The tiles that appear next to a tile, as frame indices in the same tileset. The four sets are for left,
/// above, right and below.
using TileNeighbours = std::array<std::set<int>, 4>;
/// The tile's neighbours in the project's levels, counting only unflipped tiles on the same layer.
TileNeighbours placedNeighbours(const Project &project, FrameRef tile);

} // namespace hitlab
