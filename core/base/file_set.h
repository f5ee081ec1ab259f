#pragma once

#include "core/base/files.h"
#include <QMultiHash>
#include <algorithm>

namespace hitlab {

/// A set of files that recognises different paths to one file: through a link, or in another letter case
/// where the system ignores case.
class FileSet
{
public:
    explicit FileSet(const QStringList &paths = {})
    {
        for (const QString &path : paths)
            insert(path);
    }

    void insert(const QString &path) { m_paths.insert(keyOf(path), path); }
    bool contains(const QString &path) const
    {
        return std::ranges::any_of(m_paths.values(keyOf(path)),
                                   [&](const QString &known) { return isSameFile(known, path); });
    }

private:
    static QString keyOf(const QString &path) { return realPath(path).toCaseFolded(); }

    QMultiHash<QString, QString> m_paths;
};

} // namespace hitlab
