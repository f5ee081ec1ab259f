#pragma once

#include "core/model/project.h"

namespace hitlab {

// Finds the files of a project again after they, or the project, have been moved.

/// Returns updated recipes (source paths and import settings) after the user has located missing art. `path`
/// becomes the first source file of the asset `id`. Other assets whose missing files have moved in the same
/// way get updated recipes too.
QMap<AssetId, Recipe> relinkedRecipes(const Project &project, AssetId id, const QString &path);

struct FoundArt {
    QMap<AssetId, Recipe> recipes;
    /// A message for each missing asset that was not found, or was found more than once.
    QStringList problems;
};
/// Searches the folder and its subfolders for all missing art. If several files have the right name, it picks
/// the one whose path shares the longest ending with the old path.
FoundArt findMissingArt(const Project &project, const QString &folder);

/// Repairs the paths of a project that has moved from the folder `from` to `to`. If a file is missing, but
/// exists at the same relative path from `to`, that path is used. Missing export folders are redirected in
/// the same way if `from` no longer exists.
void followMovedFolder(Project &project, const QString &from, const QString &to);

} // namespace hitlab
