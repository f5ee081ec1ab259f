#pragma once

#include "core/model/project.h"

namespace hitlab {

// Finds the files of a project again after they, or the project, have been moved.

/// New recipes, by asset, for art that has moved. The asset `id` gets `path` as its first source. Other
/// missing art that moved along with it gets a recipe too.
QMap<AssetId, Recipe> relinkedRecipes(const Project &project, AssetId id, const QString &path);

struct FoundArt {
    QMap<AssetId, Recipe> recipes;
    /// A message for each missing asset that was not found, or was found more than once.
    QStringList problems;
};
/// Looks in and below the folder for all missing art. Among files of the right name it takes the one whose
/// path ends most like the old one.
FoundArt findMissingArt(const Project &project, const QString &folder);

/// Repairs the paths of a project that has moved from the folder `from` to `to`. A broken path is changed if
/// it works relative to the new folder. Export folders move too if `from` no longer exists.
void followMovedFolder(Project &project, const QString &from, const QString &to);

} // namespace hitlab
