#pragma once

#include "core/model/scene.h"

namespace hitlab {

/// The asset that holds only this tileset, whether or not its art has been read. nullptr when the project has
/// none.
const Asset *findTileset(const Project &project, const TilesetSource &tileset);
/// Finds the tileset's asset and reads its art. If the project has no such asset, one is added with these
/// settings.
Result<AssetId> loadTileset(Scene &scene, const TilesetSource &tileset, const ImportSettings &settings = {});

} // namespace hitlab
