#pragma once

#include "core/model/project.h"

#include <set>

// A level is made of the tiles as the project has them, with the user's shapes and properties.
namespace hitlab {

/// For each of a level's tiles, the frames of the project that show it. Those of its own map come first.
std::vector<QList<FrameRef>> framesOfTiles(const Project &project, const Asset &level);

/// A frame for each tile at this place in the level's frame; with a `reach`, for those that near which have
/// shapes.
QList<FrameRef> tilesNear(const Project &project, const Asset &level, Vec2 place, double reach);
/// The tiles of the levels' tilesets that no level places.
std::set<std::pair<AssetId, int>> unusedTiles(const Project &project);

/// Merges the outlines of each level anew if its tiles have changed. A level that would break a limit stays
/// as it is, and the error names it.
Status followTiles(Project &project);

} // namespace hitlab
