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

    /// The asset that holds this tileset. No id when the project has none.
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

/// The tile id in the name of a frame of this tileset. Nothing for a frame of another tileset.
std::optional<int> tileIdOf(const QString &frameName, const TilesetSource &tileset);

/// The tiles at this position in the level's frame. With a `reach`, the tiles within that distance that have
/// shapes.
QList<FrameRef> tilesNear(const Project &project, const Asset &level, Vec2 place, double reach);

/// The tiles of the levels' tilesets that no level places.
std::set<FrameRef> unusedTiles(const Project &project);

/// The frames of a tile's own tileset that lie to its left, above it, to its right and below it.
using TileNeighbours = std::array<std::set<int>, 4>;
/// The tile's neighbours in the project's levels, counting only unflipped tiles on the same layer.
TileNeighbours placedNeighbours(const Project &project, FrameRef tile);

} // namespace hitlab
