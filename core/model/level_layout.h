#pragma once

#include "core/geometry/affine.h"
#include "core/model/hitbox.h"
#include "core/model/tileset_source.h"

#include <QImage>

namespace hitlab {

/// The places at which a map has a tile, flipped in one way.
struct TileStance {
    /// From the tile's pixels to those of a cell.
    Affine toCell;
    /// The top left corners of the cells, in the level's frame.
    std::vector<Vec2> cells;
};

struct LevelTile {
    TilesetSource tileset;
    int id = 0;
    QSize size;
    /// Its file's, or fitted ones where no tile has any.
    QList<Hitbox> hitboxes;
    std::vector<TileStance> stances;
};

/// The hitboxes of each of a level's tiles, in their order.
using TileHitboxes = std::vector<QList<Hitbox>>;

/// Where a map places its tiles. It is kept, so that the outlines can be merged anew when a tile's shape
/// changes.
struct LevelLayout {
    std::vector<LevelTile> tiles;
    /// In the level's frame.
    Box area;
    /// A reduced picture of `area`, only for a level that is too large to have a picture of its own.
    QImage overview;

    TileHitboxes fileHitboxes() const;
    /// The placed shapes, merged into outlines wherever they have the same kind and properties.
    Result<QList<Hitbox>> outlines(const TileHitboxes &hitboxes) const;
};

} // namespace hitlab
