#pragma once

#include "core/formats/tiled/tile_images.h"
#include "core/formats/tiled/tiled_file.h"
#include "core/formats/tiled/tiled_project.h"

namespace hitlab {

/// The tiles of all tilesets of the map at `path`. As in Tiled, a tileset that cannot be read leaves the
/// others open. The pages of the result are the files of the external tilesets.
Result<Decoded> readMapTilesets(const QString &path, const QList<ListedTileset> &tilesets, TileImages &images,
                                TiledProject &project);

/// The tiles of the one tileset of this name that is embedded in the map.
Result<Decoded> readEmbeddedTileset(const QString &path, const QList<ListedTileset> &tilesets,
                                    const QString &wanted, TileImages &images, TiledProject &project);

} // namespace hitlab
