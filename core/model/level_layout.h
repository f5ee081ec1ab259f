#pragma once

#include "core/geometry/affine.h"
#include "core/model/hitbox.h"
#include "core/model/tileset_source.h"

#include <QImage>

namespace hitlab {

/// The places at which one layer has a tile, flipped in one way.
struct TileStance {
    /// An index into the layout's layers.
    int layer = 0;
    /// From the tile's pixels to those of a cell.
    Affine toCell;
    /// The top left corners of the cells, in the level's frame.
    std::vector<Vec2> cells;
};

struct LevelTile {
    TilesetSource tileset;
    int id = 0;
    QSize size;
    /// Whether its picture is opaque nearly all over.
    bool isFilled = false;
    /// Its file's, or fitted ones where no tile has any. They have the tile's properties too.
    QList<Hitbox> hitboxes;
    std::vector<TileStance> stances;
};

/// The hitboxes of each of a level's tiles, in their order.
using TileHitboxes = std::vector<QList<Hitbox>>;

/// Where a map places its tiles. It is kept, so that the outlines can be merged anew when a tile's shape
/// changes.
struct LevelLayout {
    std::vector<LevelTile> tiles;
    /// The properties of each layer, which its tiles' own override.
    std::vector<PropertyMap> layers;
    /// These two are in the level's frame. The objects are from its object layers.
    QList<Hitbox> objects;
    Box area;
    QSize cell;
    /// A reduced picture of `area`, only for a level that is too large to have a picture of its own.
    QImage overview;

    /// A guess, from the size of a cell.
    Vec2 playerSize() const { return {cell.width() * 0.5, cell.height() * 0.75}; }
    TileHitboxes fileHitboxes() const;
    /// The placed shapes, merged into outlines wherever they have the same kind and properties; then the
    /// objects that are not ground.
    Result<QList<Hitbox>> outlines(const TileHitboxes &hitboxes) const;
};

} // namespace hitlab
