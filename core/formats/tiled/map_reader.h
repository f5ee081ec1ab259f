#pragma once

#include "core/formats/tiled/tile_images.h"
#include "core/formats/tiled/tiled_file.h"
#include "core/formats/tiled/tiled_project.h"

namespace hitlab {

/// Reads the tiles of all tilesets of the map at `path`. As in Tiled, the other tilesets still load if one
/// cannot be read. The result's `pages` lists the files of the external tilesets.
Result<Decoded> readMapTilesets(const QString &path, const QList<ListedTileset> &tilesets, TileImages &images,
                                TiledProject &project);

/// Reads the tiles of one named tileset that is embedded in the map.
Result<Decoded> readEmbeddedTileset(const QString &path, const QList<ListedTileset> &tilesets,
                                    const QString &wanted, TileImages &images, TiledProject &project);

} // namespace hitlab
