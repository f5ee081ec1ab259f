#pragma once

#include "core/model/project.h"

namespace hitlab {

// A level's outlines are computed from its map and from the project's tilesets, including the user's edits to
// them. Merging is slow, so the editor does it on a worker thread.

/// Returns the level's cached outlines if they are still valid, or else merges them again. If the merge is
/// cancelled, the caller must discard the result.
std::shared_ptr<const LevelOutlines> outlinesOf(const Project &project, const Asset &level,
                                                const Progress &progress = {});
/// Brings the outlines of every level up to date.
void mergeOutlines(Project &project, const Progress &progress = {});
/// Updates the outlines of an asset outside a project. Does nothing unless the asset is a level.
void mergeOutlines(Asset &asset, const Progress &progress = {});

/// Fails if the asset is a level whose outlines could not be merged. The error names the level. Any other
/// type of asset passes.
Status checkOutlines(const Asset &asset);

} // namespace hitlab
