#pragma once

#include "core/base/progress.h"
#include "core/base/written_files.h"

namespace hitlab {

// The one rule for what Hitlab writes: content that it did not write itself is first kept as a backup.

struct OutputFile {
    /// The path from the output folder.
    QString name;
    QByteArray bytes;
    FileOrigin origin;
};

/// The paths of the files that writeOutputs() would have to keep a backup of.
QStringList foreignFiles(const QString &folder, const QList<OutputFile> &files);

/// Writes into a folder that exists, each file in one step, and none unless all backups were made. Returns a
/// warning for each backup. Errors name the file.
Result<QStringList> writeOutputs(const QString &folder, const QList<OutputFile> &files,
                                 const Progress &progress = {});
/// The same for one file, or for the reason why it has no content.
Result<QStringList> writeOutput(const QString &path, const Result<QByteArray> &bytes);

} // namespace hitlab
