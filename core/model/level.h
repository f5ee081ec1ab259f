#pragma once

#include "core/fit/fit_memo.h"
#include "core/geometry/affine.h"
#include "core/model/frame.h"
#include "core/model/tileset.h"

#include <QImage>

#include <vector>

namespace hitlab {

/// The places where one tile appears on one layer with the same flips. A tile that is placed as an object
/// gets a TileStance of its own.
struct TileStance {
    /// An index into the level's layers.
    int layer = 0;
    /// Transforms the tile's pixel coordinates to coordinates within a map cell.
    Affine toCell;
    /// The top left corner of each map cell that holds the tile, in pixels of the level's picture.
    std::vector<Vec2> cells;
    /// For a tile object, its own properties, which override the tile's.
    PropertyMap properties;
};

/// A tile that a level uses. It refers to the project's asset for the tile's tileset.
struct LevelTile {
    /// An index into the level's tilesets.
    int tileset = 0;
    int id = 0;
    /// The tile as read from its file. It is used when the project has no asset for the tileset.
    Frame inFile;
    std::vector<TileStance> stances;
};

struct LevelLayer {
    /// The names of the layer's groups, followed by its own name.
    QStringList path;
    /// The layer's properties. A tile's or an object's own properties override them.
    PropertyMap properties;
    /// The shapes of an object layer, in pixels of the level's picture.
    QList<Hitbox> objects;
    bool holdsObjects = false;
    /// True if the layer moves with the camera, and so has no fixed position in the level.
    bool hasParallax = false;
    /// Why something on the layer cannot be read. Empty if there is no error.
    QString error;

    QString name() const { return path.join(u'/'); }

    /// True if `wanted` is the layer's own name, its whole path, or the name of a group that it is in.
    bool answersTo(const QString &wanted) const { return path.contains(wanted) || path.join(u'/') == wanted; }
};

/// What collides on a layer.
enum class LayerUse {
    Nothing,
    /// Only the tiles that have shapes, and the tiles and objects that are marked as solid.
    Shapes,
    /// Every tile and object collides. A tile without shapes collides over its whole area.
    Solid,
    /// Like Solid, but a tile without shapes gets shapes fitted to its picture.
    Fitted,
};

/// Returns the text id of each LayerUse, in enum order: "nothing", "shapes", "solid" and "fitted".
inline const QStringList &layerUseIds()
{
    static const QStringList ids{"nothing", "shapes", "solid", "fitted"};
    return ids;
}

/// The layout of a tile map: its tilesets, its layers, and the positions of its tiles and objects.
struct Level {
    QList<TilesetSource> tilesets;
    std::vector<LevelTile> tiles;
    std::vector<LevelLayer> layers;
    /// The area that the map covers, in pixels of the level's picture.
    Box area;
    QSize cell;
    /// True if any tile of the level's tilesets has a shape in its file, even a tile that is never placed.
    bool hasTileShapes = false;
    /// A scaled-down picture of `area`. Set only if the level is too large to render at full size.
    QImage overview;

    /// Guesses the size of the game's player character from the size of a map cell.
    Vec2 playerSize() const { return {cell.width() * 0.5, cell.height() * 0.75}; }
    QString nameOf(const LevelTile &tile) const { return tilesets[tile.tileset].frameName(tile.id); }
};

/// The collision shapes of one of a level's tiles, including the user's edits in the project.
struct TileShapes {
    /// The tile's hitboxes, which also carry the tile's properties.
    QList<Hitbox> hitboxes;
    PropertyMap properties;
    /// True if the tile has no shapes of its own, and `hitboxes` were fitted to its picture for layers set to
    /// LayerUse::Fitted.
    bool isFitted = false;
    /// True if the user has deleted the tile's shapes. The tile then gets no shape on any layer.
    bool isEmptied = false;

    bool operator==(const TileShapes &other) const
    {
        return isFitted == other.isFitted && isEmptied == other.isEmptied && properties == other.properties
               && std::ranges::equal(hitboxes, other.hitboxes, isIdentical);
    }
};

/// The merged collision outlines that core/level computes from a level and its tilesets. They are never
/// saved.
struct LevelOutlines {
    /// The inputs of the merge: the level, the LayerUse of each layer, and the shapes of each tile.
    std::shared_ptr<const Level> level;
    std::vector<LayerUse> uses;
    std::vector<TileShapes> tiles;
    /// A message that says why the level's tile shapes cannot be merged into outlines yet: a file cannot be
    /// read, or the user has to decide something. Empty if they can be merged.
    QString obstacle;
    /// True if the map does not say which layers are solid, so the user has to choose them.
    bool isUndecided = false;

    QList<Hitbox> hitboxes;
    /// The error that stopped the level's outlines from being built. If it is set, the level has no hitboxes.
    QString error;
    /// A cache of the shapes generated from tile pictures, so that the next merge does not generate them
    /// again.
    FitMemo fits;
};

/// The suffix in the names of a level's merged outlines. It prevents a name clash between a hitbox that the
/// user adds and an outline that is generated later.
inline constexpr QLatin1String outlineEnding("_outline");
inline bool isOutlineName(const QString &name, const QString &kind)
{
    return isAutomaticName(name, kind + outlineEnding);
}

} // namespace hitlab
