#include "core/export/export_names.h"

#include "core/base/file_names.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace hitlab {

namespace {

/// Returns a warning that the asset had to be exported under the name `base`. Empty if the asset's own name
/// is a valid file name on every system.
QString namingWarning(const QString &asset, const QString &base)
{
    return safeFileName(asset) == asset
               ? QString()
               : Tr::tr("exported as %1, because its name cannot be a file's").arg(base);
}

} // namespace

ExportNames::ExportNames(const QString &folder, const QString &format)
{
    const WrittenFiles written(folder);
    for (const WrittenFiles::Entry &entry : written.entries()) {
        const FileOrigin &origin = entry.origin;
        // Earlier names come from a list of written files in the export folder, which anyone can edit. So
        // accept a name only if claim() could have produced it: the asset's safe file name, perhaps with a
        // number appended.
        static const QRegularExpression suffix(R"(\A(_\d{1,9})?\z)");
        const QString safe = safeFileName(origin.asset);
        if (origin.format != format || !origin.baseName.startsWith(safe)
            || !suffix.match(origin.baseName.mid(safe.size())).hasMatch())
            continue;
        m_artByEarlierName[origin.baseName.toCaseFolded()] = origin.art;
        m_earlierNames.insert({origin.art, origin.asset}, origin.baseName);
    }
}

std::optional<ExportNames::Name> ExportNames::reclaim(const QString &art, const QString &asset)
{
    QStringList names = m_earlierNames.values({art, asset});
    names.sort();
    for (const QString &name : std::as_const(names)) {
        if (!m_artByTakenName.contains(name.toCaseFolded())) {
            m_artByTakenName[name.toCaseFolded()] = art;
            return Name{name, namingWarning(asset, name)};
        }
    }
    return std::nullopt;
}

ExportNames::Name ExportNames::claim(const QString &art, const QString &asset, Claim claim)
{
    const auto holderOf = [&](const QString &name) -> std::optional<QString> {
        const QString key = name.toCaseFolded();
        if (m_artByTakenName.contains(key))
            return m_artByTakenName[key];
        const QString earlier = m_artByEarlierName.value(key);
        return claim == Claim::IfFree && isOtherArt(earlier, art) ? std::optional(earlier) : std::nullopt;
    };
    const QString safe = safeFileName(asset);
    const std::optional<QString> holder = holderOf(safe);
    QString base = safe;
    for (int &suffix = m_lastSuffix[safe.toCaseFolded()]; holderOf(base);) {
        suffix = std::max(suffix, 1) + 1;
        base = safe + u'_' + QString::number(suffix);
    }
    m_artByTakenName[base.toCaseFolded()] = art;

    if (!holder)
        return {base, namingWarning(asset, base)};
    return {base, holder->isEmpty() ? Tr::tr("exported as %1, because its name is taken").arg(base)
                                    : Tr::tr("exported as %1, because its name is taken by %2; rename one of "
                                             "them to have the same names in every folder")
                                          .arg(base, *holder)};
}

} // namespace hitlab
