#pragma once

#include "core/base/progress.h"
#include "core/base/written_files.h"

namespace hitlab {

// All of Hitlab's output follows one rule: before it overwrites content that it did not write, it keeps a
// backup.

struct OutputFile {
    /// The file's path relative to the output folder.
    QString name;
    QByteArray bytes;
    FileOrigin origin;
};

/// Returns the paths of the existing files that writeOutputs() would back up before overwriting.
QStringList foreignFiles(const QString &folder, const QList<OutputFile> &files);

/// Writes the files into an existing folder, each one atomically. Nothing is written unless all backups
/// succeed. Returns a warning for each backup. Errors name the file.
Result<QStringList> writeOutputs(const QString &folder, const QList<OutputFile> &files,
                                 const Progress &progress = {});
/// Like writeOutputs(), for one file. If `bytes` holds an error, nothing is written and that error is
/// returned.
Result<QStringList> writeOutput(const QString &path, const Result<QByteArray> &bytes);

} // namespace hitlab
