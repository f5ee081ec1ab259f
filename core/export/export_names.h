#pragma once

#include "core/base/written_files.h"

#include <QHash>
#include <QSet>

namespace hitlab {

/// Gives each exported asset a base name, the prefix of its file names. An asset keeps the base name from its
/// earlier export to the same folder, whatever other art is exported with it.
class ExportNames
{
public:
    /// Whether an asset may take a name that other art used in an earlier export to the folder.
    enum class Claim { IfFree, Always };
    struct Name {
        QString base;
        /// Why the base name differs from the asset's name. Empty if it does not, or if an earlier export
        /// already warned.
        QString warning;
    };

    ExportNames(const QString &folder, const QString &format);

    /// Returns the base name from this asset's earlier export. Empty if there is none, or if that name is
    /// already taken.
    std::optional<Name> reclaim(const QString &art, const QString &asset);
    Name claim(const QString &art, const QString &asset, Claim claim);

private:
    /// Keys are case-folded, as many file systems treat "Ship" and "ship" as the same name.
    QHash<QString, QString> m_artByTakenName;
    QHash<QString, QString> m_artByEarlierName;
    QHash<QString, int> m_lastSuffix;
    QMultiMap<std::pair<QString, QString>, QString> m_earlierNames;
};

} // namespace hitlab
