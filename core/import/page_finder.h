#pragma once

#include "core/base/result.h"

#include <QDir>
#include <QHash>

namespace hitlab {

/// Finds an atlas's images, which real files often name wrongly. It tries the name as written, then
/// with Windows separators and in any letter case, then without its folders, then as a PNG.
class PageFinder
{
public:
    /// `isSolePage` means that the atlas has only one image. If that image is missing, the image named after
    /// the atlas file is then used instead. This is not done for an atlas with several images, where it could
    /// pick the wrong one.
    PageFinder(const QString &atlasPath, bool isSolePage);

    /// Returns the image's absolute path. If it differs from the name as written, a warning says which file
    /// is used.
    Result<QString> find(const QString &written, QStringList &warnings);

    /// Returns the path of the PNG that has the same base name as the atlas file. Games often load that PNG
    /// and ignore the image name inside the atlas. Empty if there is no such PNG, or if the atlas has several
    /// pages.
    QString findOwnImage();

private:
    QStringList candidatesFor(const QString &written) const;
    /// Finds a file by its path relative to the atlas, ignoring letter case. Returns its absolute path, or an
    /// empty string if there is no such file.
    QString findInAnyCase(const QString &relativePath);

    QFileInfo m_atlas;
    bool m_isSolePage;
    /// For each folder, its entries keyed by foldedFileName().
    QHash<QString, QHash<QString, QString>> m_listings;
};

} // namespace hitlab
