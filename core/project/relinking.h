#pragma once

#include "core/model/project.h"

namespace hitlab {

// Finds the files of a project again after they, or the project, have been moved.

/// The recipes that lead to the art's new place, by asset: for `id` with `path` in place of its first source,
/// and for other missing art that has moved with it.
QMap<AssetId, Recipe> relinkedRecipes(const Project &project, AssetId id, const QString &path);

struct FoundArt {
    QMap<AssetId, Recipe> recipes;
    /// One for each missing asset that was not found, or found more than once.
    QStringList problems;
};
/// Looks in and below the folder for all missing art. Among files of the right name it takes the one whose
/// path ends most like the old one.
FoundArt findMissingArt(const Project &project, const QString &folder);

/// For a project that is saved in `to` after it was last in `from`. A path that leads nowhere now, and would
/// lead somewhere from the new folder, is changed to that. Export folders go along if `from` itself is gone.
void followMovedFolder(Project &project, const QString &from, const QString &to);

} // namespace hitlab
