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
    /// The names of the layer's parent groups, followed by the layer's own name.
    QStringList path;
    /// Visibility and opacity, combined with those of the layer's groups.
    bool isVisible = true;
    double opacity = 1;
    Vec2 offset;
    PropertyMap properties;
    std::vector<CellBlock> blocks;
    bool holdsObjects = false;
    /// The objects of an object layer, in the map's pixels. Such a layer has no cells.
    ObjectGroup objects;
    /// The parallax factor, multiplied by those of the layer's groups.
    Vec2 parallax{1, 1};
};

struct MapLayers {
    /// The map's size in cells. Empty for an infinite map.
    std::optional<QSize> size;
    /// The size of one cell in pixels.
    QSize cell;
    /// The map's layers, bottom layer first.
    std::vector<TileLayer> layers;
};

/// Parses the tile layers and object layers of a .tmx or .tmj map, in any of Tiled's encodings. A map that is
/// not orthogonal is refused. `folder` is the map's folder.
Result<MapLayers> parseMapLayers(const QByteArray &utf8, TiledProject &project, const QDir &folder);

} // namespace hitlab
