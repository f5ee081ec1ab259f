#pragma once

#include "core/model/project.h"

namespace hitlab {

// Finds the files of a project again after they, or the project, have been moved.

/// Returns new recipes, by asset, for art that has moved. The asset `id` gets `path` as its first source.
/// Other missing art that moved along with it gets a new recipe too.
QMap<AssetId, Recipe> relinkedRecipes(const Project &project, AssetId id, const QString &path);

struct FoundArt {
    QMap<AssetId, Recipe> recipes;
    /// A message for each missing asset that was not found, or was found more than once.
    QStringList problems;
};
/// Searches the folder and its subfolders for all missing art. If several files have the right name, it picks
/// the one whose path shares the longest ending with the old path.
FoundArt findMissingArt(const Project &project, const QString &folder);

/// Repairs the paths of a project that has moved from the folder `from` to `to`. A broken path is changed if
/// it works relative to the new folder. Export folders move too if `from` no longer exists.
void followMovedFolder(Project &project, const QString &from, const QString &to);

} // namespace hitlab
