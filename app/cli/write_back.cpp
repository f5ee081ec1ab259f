#include "core/games/write_back.h"
#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "core/base/file_lock.h"
#include "core/base/files.h"
#include "core/base/line_diff.h"
#include "core/project/project_file.h"

namespace hitlab::cli {

namespace {

Result<Report> runWriteBack(const Arguments &arguments)
{
    const QString &path = arguments.inputs.first();
    const bool writes = !arguments.has("dry-run");
    const Result<FileLock> lock = writes ? takeLock(realPath(path) + ".lock") : FileLock();
    Result<OpenedProject> opened = lock ? openProject(path) : lock.error();
    if (!opened)
        return opened.error();
    warnOfImportFlags(path, arguments);
    const WriteBack plan = planWriteBack(opened->scene);
    if (!plan.refusals.isEmpty())
        return Error{Tr::tr("nothing was written: %1").arg(plan.refusals.join(u"; "))};
    std::ranges::for_each(plan.notes, arguments.note);

    QStringList files;
    QString text =
        plan.files.isEmpty() ? Tr::tr("The game's files have these hitboxes already.") + u'\n' : QString();
    for (const FileEdit &file : plan.files) {
        files += file.path;
        for (const QString &line : QString("--- " + file.path + u'\n' + diffText(file.before, file.after))
                                       .split(u'\n', Qt::SkipEmptyParts))
            text += printable(line) + u'\n';
    }
    const Result<QStringList> backups = writes ? commitWriteBack(plan.files) : QStringList();
    if (!backups)
        return backups.error();
    if (writes && !files.isEmpty()) {
        const Project written = opened->scene.project;
        const Result<WrittenArt> taken = readWrittenArt(written, plan.assets);
        if (taken)
            takeWrittenArt(opened->scene, written, *taken);
        if (const Status saved =
                taken ? saveForCommand(opened->scene, path, opened->digest, arguments) : taken.error();
            !saved)
            arguments.warn(Tr::tr("the game's files were written, but the project was not saved: %1")
                               .arg(saved.error().message));
    }
    return Report{Json::Object{{"files", files}, {"backups", *backups}}, text};
}

} // namespace

Command writeBackCommand()
{
    return {"write-back",
            "P.hitlab",
            1,
            1,
            Tr::tr("Write changed hitboxes into the game's files that they were read from"),
            {{"dry-run", {}, Tr::tr("Show the changes, and write nothing")}},
            runWriteBack};
}

} // namespace hitlab::cli
