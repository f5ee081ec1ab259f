#pragma once

#include "core/base/written_files.h"

#include <QHash>
#include <QSet>

namespace hitlab {

/// Gives each exported asset a base name, which starts its file names. An asset keeps the base name that it
/// had in that folder, whatever other art is exported with it.
class ExportNames
{
public:
    /// Whether an asset takes its name from other art that was exported into the folder before.
    enum class Claim { IfFree, Always };
    struct Name {
        QString base;
        /// Why the base name differs from the asset's name. Empty if it does not, or if an earlier export
        /// already warned.
        QString warning;
    };

    ExportNames(const QString &folder, const QString &format);

    /// The base name that this asset had, unless it has been handed out already.
    std::optional<Name> reclaim(const QString &art, const QString &asset);
    Name claim(const QString &art, const QString &asset, Claim claim);

private:
    /// Keys are case-folded, as many file systems take "Ship" and "ship" for one name.
    QHash<QString, QString> m_artByTakenName;
    QHash<QString, QString> m_artByEarlierName;
    QHash<QString, int> m_lastSuffix;
    QMultiMap<std::pair<QString, QString>, QString> m_earlierNames;
};

} // namespace hitlab
