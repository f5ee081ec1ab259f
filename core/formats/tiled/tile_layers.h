#pragma once

#include "core/base/result.h"
#include "core/model/hitbox.h"

#include "core/formats/tiled/tile_objects.h"
#include <QStringList>

namespace hitlab {

/// A rectangle of a layer's cells, row by row. A cell is 0, or a tile's global id with flips in its top bits.
struct CellBlock {
    IntRect area;
    std::vector<quint32> cells;
};

struct TileLayer {
    /// The names of its groups, and then its own.
    QStringList path;
    /// These take in those of its groups.
    bool isVisible = true;
    double opacity = 1;
    Vec2 offset;
    PropertyMap properties;
    std::vector<CellBlock> blocks;
    bool holdsObjects = false;
    /// An object layer has these in place of cells, in the map's pixels.
    ObjectGroup objects;
    /// Those of its groups are multiplied in.
    Vec2 parallax{1, 1};
};

struct MapLayers {
    /// In cells. An infinite map has none.
    std::optional<QSize> size;
    /// In pixels.
    QSize cell;
    /// Bottom first.
    std::vector<TileLayer> layers;
};

/// The tile layers, and the object layers, in the text of a .tmx or a .tmj, in any of their encodings. A map
/// that is not orthogonal is refused. `folder` holds the map.
Result<MapLayers> parseMapLayers(const QByteArray &utf8, TiledProject &project, const QDir &folder);

} // namespace hitlab
