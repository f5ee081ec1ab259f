#pragma once

#include <QStringList>

#include <functional>

namespace hitlab {

struct FolderArt {
    /// The paths of the art files, in natural order.
    QStringList files;
    /// A warning, with the reason, for each text file that could not be read as an atlas.
    QStringList warnings;
};

/// True for a file that only refers to pictures stored in other files: a Tiled map, a PhysicsEditor project
/// or an engine's own file. findArtIn() skips such files, and lists the pictures themselves.
bool isMadeOfOtherArt(const QString &path);

/// Finds the images and atlases in a folder and its subfolders. It skips maps, the page images of those
/// atlases, hidden entries, links to folders, and any path that `isWanted` rejects.
FolderArt findArtIn(const QString &folder, const std::function<bool(const QString &path)> &isWanted);

} // namespace hitlab
