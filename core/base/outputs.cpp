#include "core/base/outputs.h"

#include "core/base/backups.h"
#include "core/base/files.h"
#include "core/base/parallel.h"

#include "core/base/file_lock.h"
#include <QDir>

namespace hitlab {

namespace {

QStringList foreignNames(const QString &folder, const QList<OutputFile> &files, const WrittenFiles &written)
{
    QStringList names;
    for (const OutputFile &file : files) {
        const QByteArray digest = fileDigest(QDir(folder).filePath(file.name));
        if (!digest.isEmpty() && !written.isOwn(file.name, digest, file.origin)
            && digest != contentDigest(file.bytes))
            names += file.name;
    }
    return names;
}

} // namespace

QStringList foreignFiles(const QString &folder, const QList<OutputFile> &files)
{
    QStringList paths = foreignNames(folder, files, WrittenFiles(folder));
    for (QString &path : paths)
        path = QDir(folder).filePath(path);
    return paths;
}

Result<QStringList> writeOutputs(const QString &folder, const QList<OutputFile> &files,
                                 const Progress &progress)
{
    // Lock the folder's record of written files, so that concurrent Hitlab processes do not overwrite each
    // other's entries.
    const Result<FileLock> lock = takeLock(QDir(folder).filePath(".hitlab-written.lock"));
    if (!lock)
        return lock.error();
    WrittenFiles written(folder);

    QStringList warnings;
    for (const QString &name : foreignNames(folder, files, written)) {
        const Result<QString> kept = keepBackup(folder, name);
        if (!kept)
            return kept.error();
        warnings += *kept;
    }

    std::vector<Result<QByteArray>> digests(files.size(), Progress::cancelledError());
    forEachInParallel(static_cast<int>(files.size()), progress, [&](int index) {
        const Status done = writeFile(QDir(folder).filePath(files[index].name), files[index].bytes);
        digests[index] = done ? Result<QByteArray>(contentDigest(files[index].bytes)) : done.error();
    });
    const auto isWritten = [](const Result<QByteArray> &digest) { return static_cast<bool>(digest); };
    for (qsizetype i = 0; i < files.size(); ++i) {
        if (digests[i])
            written.record(files[i].name, {*digests[i], files[i].origin});
    }
    if (const Status saved = std::ranges::any_of(digests, isWritten) ? written.save() : Success{}; !saved)
        warnings += saved.error().message;
    const auto failed = std::ranges::find_if_not(digests, isWritten);
    if (failed == digests.end())
        return warnings;
    return Error{(QStringList{failed->error().message} + warnings).join(u"; ")};
}

Result<QStringList> writeOutput(const QString &path, const Result<QByteArray> &bytes)
{
    if (!bytes)
        return bytes.error().about(path);
    return writeOutputs(QFileInfo(path).path(), {{QFileInfo(path).fileName(), *bytes}});
}

} // namespace hitlab
