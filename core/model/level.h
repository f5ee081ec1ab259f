#pragma once

#include "core/geometry/affine.h"
#include "core/model/hitbox.h"
#include "core/model/tileset.h"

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
    PropertyMap properties;
    /// Its file's, or fitted ones where no tile has any. They have the tile's properties too.
    QList<Hitbox> hitboxes;
    std::vector<TileStance> stances;
};

/// The hitboxes of each of a level's tiles, in their order.
using TileHitboxes = std::vector<QList<Hitbox>>;

/// False where the property "collides" or "collidable" is, as Phaser's and LÖVE's map loaders have it.
bool mayCollide(const PropertyMap &properties);
/// Outlines are named so that no hitbox that the user adds takes the name of a later one.
bool isOutlineName(const QString &name, const QString &kind);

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
    /// Whether the tiles' hitboxes are fitted ones.
    bool isFitted = false;
    /// A reduced picture of `area`, only for a level that is too large to have a picture of its own.
    QImage overview;

    /// A guess, from the size of a cell.
    Vec2 playerSize() const { return {cell.width() * 0.5, cell.height() * 0.75}; }
    TileHitboxes fileHitboxes() const;
    /// A tile's hitboxes with the properties of this layer, without those that are said not to collide.
    QList<Hitbox> onLayer(const QList<Hitbox> &hitboxes, int layer) const;
    /// The placed shapes, merged into outlines wherever they have the same kind and collide alike; then the
    /// objects that are not ground.
    Result<QList<Hitbox>> outlines(const TileHitboxes &hitboxes) const;
};

} // namespace hitlab
