#include "core/export/write_exports.h"

#include "core/base/files.h"

#include "core/base/file_set.h"
#include <QDir>

namespace hitlab {

namespace {

Status checkPlansAgree(const QList<ExportPlan> &plans)
{
    QHash<QString, QByteArray> contents;
    for (const ExportPlan &plan : plans) {
        if (const Status safe = checkInputsSurvive(plan); !safe)
            return safe.error();
        const QDir real(realPath(plan.folder));
        for (const ExportFile &file : plan.files) {
            const QString path = QDir(plan.folder).filePath(file.name);
            if (QFileInfo(path).isDir())
                return Error{Tr::tr("cannot be written: a folder has this name")}.about(path);
            // Compare paths without case, because on Windows names that differ only in case refer to the same
            // file.
            const QString key = real.filePath(file.name).toCaseFolded();
            if (contents.value(key, file.bytes) != file.bytes)
                return Error{Tr::tr("two exports would write this file; give one of them another folder")}
                    .about(path);
            contents.insert(key, file.bytes);
        }
    }
    return Success{};
}

} // namespace

Status checkInputsSurvive(const ExportPlan &plan)
{
    const FileSet inputs(plan.inputs);
    for (const ExportFile &file : plan.files) {
        const QString path = QDir(plan.folder).filePath(file.name);
        if (inputs.contains(path))
            return Error{Tr::tr("the export would overwrite this input; choose another folder")}.about(path);
    }
    return Success{};
}

Result<ExportReport> writeExports(const QList<ExportPlan> &plans, const Progress &progress)
{
    ExportReport report;
    QStringList folders;
    for (const ExportPlan &plan : plans) {
        report.warnings += plan.warnings;
        report.refusals += plan.refusals;
        folders += plan.folder;
    }
    report.warnings.removeDuplicates();
    if (!report.refusals.isEmpty())
        return report;
    if (const Status agreed = checkPlansAgree(plans); !agreed)
        return agreed.error();
    for (const ExportPlan &plan : plans) {
        for (const ExportFile &file : plan.files) {
            report.files += QDir(plan.folder).filePath(file.name);
            folders += QFileInfo(report.files.last()).path();
        }
    }
    report.files.removeDuplicates();
    folders.removeDuplicates();
    for (const QString &folder : std::as_const(folders)) {
        if (!QDir().mkpath(folder))
            return Error{Tr::tr("the folder cannot be created")}.about(folder);
    }
    const auto count = static_cast<double>(plans.size());
    for (double done = 0; const ExportPlan &plan : plans) {
        const Result<QStringList> backups =
            writeOutputs(plan.folder, plan.files, progress.stage(done / count, (done + 1) / count));
        if (!backups)
            return Error{(QStringList{backups.error().message} + report.backups).join(u"; ")};
        report.backups += *backups;
        ++done;
    }
    return report;
}

} // namespace hitlab
