#pragma once

#include "core/model/scene.h"

namespace hitlab {

/// The asset of just this tileset, be its art read or not. nullptr when the project has none.
const Asset *findTileset(const Project &project, const TilesetSource &tileset);
/// That asset with its art read. A project that has none gets one with these settings.
Result<AssetId> loadTileset(Scene &scene, const TilesetSource &tileset, const ImportSettings &settings = {});

} // namespace hitlab
