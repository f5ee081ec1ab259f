#pragma once

#include "core/model/project.h"

namespace hitlab {

// A level's outlines are a function of the level and of its tilesets as the project has them. They take a
// while to merge, so the editor does that on a worker.

/// The level's cached outlines if they are still valid, or else newly merged ones. Discard the result after a
/// cancel.
std::shared_ptr<const LevelOutlines> outlinesOf(const Project &project, const Asset &level,
                                                const Progress &progress = {});
/// Brings the outlines of every level up to date.
void mergeOutlines(Project &project, const Progress &progress = {});
/// Updates the outlines of an asset outside a project. Does nothing unless the asset is a level.
void mergeOutlines(Asset &asset, const Progress &progress = {});

/// Fails, naming the level, when its outlines could not be merged. Other assets pass.
Status checkOutlines(const Asset &asset);

} // namespace hitlab
