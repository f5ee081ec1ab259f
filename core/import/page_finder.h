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
    /// Only a sole page may fall back on the atlas's own name: with several, that would put one page
    /// in the place of another.
    PageFinder(const QString &atlasPath, bool isSolePage);

    /// An absolute path. Anything but the name as written adds a warning that says which file it is.
    Result<QString> find(const QString &written, QStringList &warnings);

    /// The PNG of the atlas's own name, which engines are often given whatever the atlas names. Empty when
    /// there is none, or there are several pages.
    QString findOwnImage();

private:
    QStringList candidatesFor(const QString &written) const;
    /// Empty when there is no such file.
    QString findInAnyCase(const QString &relativePath);

    QFileInfo m_atlas;
    bool m_isSolePage;
    /// For each folder, its entries by their folded names.
    QHash<QString, QHash<QString, QString>> m_listings;
};

} // namespace hitlab
