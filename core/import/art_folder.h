#pragma once

#include <QStringList>

#include <functional>

namespace hitlab {

struct FolderArt {
    /// In natural order.
    QStringList files;
    /// About text files that are no atlas, and why.
    QStringList warnings;
};

/// Whether the file is a Tiled map, a PhysicsEditor project or an engine's own file. A folder's art leaves
/// those out, as it has their pictures already.
bool isMadeOfOtherArt(const QString &path);

/// The images and atlases in a folder and those below it, without maps and the pages of those atlases. Hidden
/// entries and links to folders are passed over, and so is whatever `isWanted` turns down.
FolderArt findArtIn(const QString &folder, const std::function<bool(const QString &path)> &isWanted);

} // namespace hitlab
