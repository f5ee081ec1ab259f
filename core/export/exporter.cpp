#include "core/export/exporter.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/export/mask_png.h"

#include <QDir>

namespace hitlab {
namespace {

Status checkInputsSurvive(const QStringList &targets, const QList<ExportItem> &items)
{
    QSet<QString> inputs;
    for (const ExportItem &item : items) {
        for (const QString &file : item.asset.files())
            inputs.insert(QFileInfo(file).canonicalFilePath());
    }
    for (const QString &target : targets) {
        const QString existing = QFileInfo(target).canonicalFilePath();
        if (!existing.isEmpty() && inputs.contains(existing))
            return Error{Tr::tr("the export would overwrite this input; choose another folder")}.about(
                target);
    }
    return Success{};
}

} // namespace

const std::vector<Exporter> &allExporters()
{
    static const std::vector<Exporter> list{maskPngExporter()};
    return list;
}

Result<const Exporter *> findExporter(const QString &id)
{
    QStringList ids;
    for (const Exporter &exporter : allExporters()) {
        if (exporter.id == id)
            return &exporter;
        ids.append(exporter.id);
    }
    return Error{Tr::tr("there is no format '%1'; the formats are %2").arg(id, ids.join(u", "))};
}

Result<ExportReport> exportAll(const Exporter &exporter, const QList<ExportItem> &items,
                               const QString &folder)
{
    ExportReport report;
    QList<ExportFile> files;
    // Many file systems take "Ship" and "ship" for one name.
    UniqueNames baseNames(Qt::CaseInsensitive);
    for (const ExportItem &item : items) {
        const QString source = item.asset.sources.value(0, item.asset.name);
        const QString baseName = baseNames.claim(item.asset.name);
        if (baseName != item.asset.name)
            report.warnings.append(
                Tr::tr("%1: exported as %2, because its name is taken").arg(source, baseName));
        const Result<QList<ExportFile>> made = exporter.make(item, baseName);
        if (!made)
            return made.error().about(source);
        files += *made;
    }

    for (const ExportFile &file : files)
        report.files.append(QDir(folder).filePath(file.name));
    if (const Status safe = checkInputsSurvive(report.files, items); !safe)
        return safe.error();
    if (!QDir().mkpath(folder))
        return Error{Tr::tr("the folder cannot be created")}.about(folder);
    for (qsizetype i = 0; i < files.size(); ++i) {
        if (const Status written = writeFile(report.files[i], files[i].bytes); !written)
            return written.error();
    }
    return report;
}

} // namespace hitlab
