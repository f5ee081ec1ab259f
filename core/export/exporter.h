#pragma once

#include "core/geometry/pose.h"
#include "core/model/asset.h"

namespace hitlab {

/// What to export of one asset.
struct ExportItem {
    Asset asset;
    /// Masks are written as posed, over the posed box.
    std::optional<Pose> pose;
};

struct ExportFile {
    /// A plain name, without a folder.
    QString name;
    QByteArray bytes;
};

/// One export format. It makes bytes; exportAll() does the writing.
struct Exporter {
    QString id;
    QString summary;
    /// Each file's name starts with `baseName`.
    Result<QList<ExportFile>> (*make)(const ExportItem &item, const QString &baseName) = nullptr;
};

const std::vector<Exporter> &allExporters();
/// The error lists the ids that exist.
Result<const Exporter *> findExporter(const QString &id);

struct ExportReport {
    QStringList files;
    QStringList warnings;
};

/// Writes into `folder`, creating it if need be. Nothing is written when an item cannot be exported
/// or when a file would replace one of the inputs.
Result<ExportReport> exportAll(const Exporter &exporter, const QList<ExportItem> &items,
                               const QString &folder);

} // namespace hitlab
