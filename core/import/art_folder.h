#pragma once

#include <QStringList>

#include <functional>

namespace hitlab {

struct FolderArt {
    /// In natural order.
    QStringList files;
    /// A warning, with the reason, for each text file that could not be read as an atlas.
    QStringList warnings;
};

/// True for a Tiled map, a PhysicsEditor project or an engine's own file. findArtIn() skips these, because it
/// finds the pictures that they use directly.
bool isMadeOfOtherArt(const QString &path);

/// The images and atlases in a folder and those below it, without maps and the pages of those atlases. Hidden
/// entries and links to folders are passed over, and so is whatever `isWanted` turns down.
FolderArt findArtIn(const QString &folder, const std::function<bool(const QString &path)> &isWanted);

} // namespace hitlab
