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
    /// With `isSolePage`, a missing image may be replaced by the one named after the atlas. With several
    /// pages that fallback could pick the wrong page.
    PageFinder(const QString &atlasPath, bool isSolePage);

    /// Returns the image's absolute path. If it differs from the name as written, a warning says which file
    /// is used.
    Result<QString> find(const QString &written, QStringList &warnings);

    /// The PNG that is named after the atlas file, which games often load whatever image the atlas names.
    /// Empty if there is none, or if there are several pages.
    QString findOwnImage();

private:
    QStringList candidatesFor(const QString &written) const;
    /// Empty when there is no such file.
    QString findInAnyCase(const QString &relativePath);

    QFileInfo m_atlas;
    bool m_isSolePage;
    /// For each folder, its entries keyed by foldedFileName().
    QHash<QString, QHash<QString, QString>> m_listings;
};

} // namespace hitlab
