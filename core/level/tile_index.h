#pragma once

#include "core/model/project.h"

#include <set>

// A level is made of the tiles as the project has them, with the user's shapes and properties. Where several
// maps have brought one tileset, a tile's leading frame is the first that holds work, or else the first.
namespace hitlab {

/// Merges the outlines of each level anew if its tiles have changed. A level that would break a limit stays
/// as it is, and the error names it.
Status followTiles(Project &project);
/// Gives the tiles that only this level places the shapes that were fitted for it, where they can be edited.
void adoptFittedTiles(Project &project, AssetId level);
/// Whether the asset has a tileset of this level.
bool holdsTilesOf(const Asset &asset, const Asset &level);

/// The leading frame of each tile at this place in the level's frame; with a `reach`, of those that near
/// which have shapes.
QList<FrameRef> tilesNear(const Project &project, const Asset &level, Vec2 place, double reach);

/// Both are empty in a project without a level.
struct IdleTiles {
    /// Of the levels' tilesets, but placed by none.
    std::set<FrameRef> unused;
    /// Frames of a tile that are not its leading one.
    std::set<FrameRef> repeated;
};

IdleTiles findIdleTiles(const Project &project);

} // namespace hitlab
