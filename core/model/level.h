#pragma once

#include "core/fit/fit_memo.h"
#include "core/geometry/affine.h"
#include "core/model/frame.h"
#include "core/model/tileset.h"

#include <QImage>

#include <vector>

namespace hitlab {

/// The places at which one layer has a tile, flipped in one way; or one tile that is placed as an object.
struct TileStance {
    /// An index into the level's layers.
    int layer = 0;
    /// From the tile's pixels to those of a cell.
    Affine toCell;
    /// The top left corners of the cells, in the level's frame.
    std::vector<Vec2> cells;
    /// Those of a tile object, which override its tile's.
    PropertyMap properties;
};

/// A tile that a level places. It refers to the project's asset of its tileset.
struct LevelTile {
    /// An index into the level's tilesets.
    int tileset = 0;
    int id = 0;
    /// The tile as its file has it, which counts where the project has no asset of its tileset.
    Frame inFile;
    std::vector<TileStance> stances;
};

struct LevelLayer {
    /// The names of its groups, and then its own.
    QStringList path;
    /// The properties of its tiles and objects override these.
    PropertyMap properties;
    /// An object layer's shapes, in the level's frame.
    QList<Hitbox> objects;
    bool holdsObjects = false;
    /// It moves with the camera, and so is nowhere in particular.
    bool hasParallax = false;
    /// Why something on it cannot be read; empty if all can.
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
    /// Every tile and object. A tile without shapes is solid all over.
    Solid,
    /// The same, but a tile without shapes gets some that are fitted to its picture.
    Fitted,
};

/// "nothing", "shapes", "solid" and "fitted", in the order of LayerUse.
inline const QStringList &layerUseIds()
{
    static const QStringList ids{"nothing", "shapes", "solid", "fitted"};
    return ids;
}

/// Where a map places its tiles and objects.
struct Level {
    QList<TilesetSource> tilesets;
    std::vector<LevelTile> tiles;
    std::vector<LevelLayer> layers;
    /// In the level's frame.
    Box area;
    QSize cell;
    /// Whether any tile of its tilesets has a shape in its file, be the tile placed or not.
    bool hasTileShapes = false;
    /// A reduced picture of `area`, only for a level that is too large to have a picture of its own.
    QImage overview;

    /// A guess, from the size of a cell.
    Vec2 playerSize() const { return {cell.width() * 0.5, cell.height() * 0.75}; }
    QString nameOf(const LevelTile &tile) const { return tilesets[tile.tileset].frameName(tile.id); }
};

/// A level's tile as the project has it.
struct TileShapes {
    /// They have the tile's properties too.
    QList<Hitbox> hitboxes;
    PropertyMap properties;
    /// True if the tile has no shapes of its own, and `hitboxes` were fitted for the layers that ask for
    /// that.
    bool isFitted = false;
    /// True if the user has deleted its shapes, so that no layer gives it any.
    bool isEmptied = false;

    bool operator==(const TileShapes &other) const
    {
        return isFitted == other.isFitted && isEmptied == other.isEmptied && properties == other.properties
               && std::ranges::equal(hitboxes, other.hitboxes, isIdentical);
    }
};

/// What core/level derives from a level and its tilesets. It is never saved.
struct LevelOutlines {
    /// What the outlines were merged from: the level, a use for each of its layers and shapes for each tile.
    std::shared_ptr<const Level> level;
    std::vector<LayerUse> uses;
    std::vector<TileShapes> tiles;
    /// What keeps it from being merged: a file that cannot be read, or an open question. Empty if nothing
    /// does.
    QString obstacle;
    /// True while nothing says what is solid, and the user has to.
    bool isUndecided = false;

    QList<Hitbox> hitboxes;
    /// Why the level cannot be built whole. It then has no hitboxes.
    QString error;
    /// Spares the next merge the fitting of the same tiles.
    FitMemo fits;
};

/// Outlines are named so that no hitbox that the user adds takes the name of a later one.
inline constexpr QLatin1String outlineEnding("_outline");
inline bool isOutlineName(const QString &name, const QString &kind)
{
    return isAutomaticName(name, kind + outlineEnding);
}

} // namespace hitlab
