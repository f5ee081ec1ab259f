#include "core/scripting/script_exporters.h"

#include "core/base/files.h"
#include "core/formats/exporters.h"
#include "core/scripting/script_process.h"

#include "core/base/file_names.h"
#include <QDir>
#include <QRegularExpression>

namespace hitlab {

namespace {

/// Checks a file name that a script wants to write. It also rejects hidden files, such as those of version
/// control and Hitlab's record of written files.
Status checkScriptFileName(const QString &name, const QString &folder)
{
    static const QRegularExpression unsafe(R"((\A|/)(\.|/|\z)|[\\\x00-\x1F]|\A[A-Za-z]:)");
    constexpr qsizetype mostBytes = 255;
    const QString root = realPath(folder) + (realPath(folder).endsWith(u'/') ? "" : "/");
    if (unsafe.match(name).hasMatch() || !realPath(QDir(folder).filePath(name)).startsWith(root))
        return Error{
            Tr::tr(
                "it may not write '%1': a script's files stay inside the output folder, and none is hidden")
                .arg(name)};
    if (std::ranges::any_of(name.split(u'/'),
                            [](const QString &part) { return part.toUtf8().size() > mostBytes; }))
        return Error{Tr::tr("the name '%1' is too long for a file").arg(name)};
    if (std::ranges::any_of(name.split(u'/'),
                            [](const QString &part) { return !part.startsWith(safeFileName(part)); }))
        return Error{Tr::tr("'%1' cannot be the name of a file on Windows").arg(name)};
    return Success{};
}

Result<ExportOutput> runExporter(const Script &script, const QString &id, const ExportJob &job)
{
    constexpr qsizetype mostFiles = 50'000;
    ScriptProcess process;
    process.load(script);
    process.start("__write", {id, QString::fromUtf8(exporters::neutralJson(job).toText()), job.baseName},
                  std::chrono::seconds(10));
    const Result<ScriptRows> rows = process.finish();
    if (!rows)
        return rows.error();
    const ScriptRows files = rows->mid(1);
    if (files.size() > mostFiles)
        return Error{Tr::tr("it writes more than the limit of %1 files").arg(countText(mostFiles))}.about(
            script.path);

    ExportOutput output{.warnings = rows->value(0)};
    output.warnings.removeDuplicates();
    QSet<QString> folders;
    for (const QStringList &pair : files) {
        if (const Status safe = checkScriptFileName(pair.value(0), job.folder); !safe)
            return safe.error().about(script.path);
        output.files.append({pair.value(0), pair.value(1).toUtf8()});
        for (int depth = 0; depth < pair.value(0).count(u'/'); ++depth)
            folders.insert(pair.value(0).section(u'/', 0, depth));
    }
    for (const ExportFile &file : std::as_const(output.files)) {
        if (folders.contains(file.name))
            return Error{Tr::tr("it writes '%1' both as a file and as a folder").arg(file.name)}.about(
                script.path);
    }
    return output;
}

} // namespace

Result<std::vector<Exporter>> exportersOf(const Script &script)
{
    ScriptProcess process;
    process.load(script);
    process.start("__listExporters");
    const Result<ScriptRows> list = process.finish();
    if (!list)
        return list.error();
    std::vector<Exporter> formats;
    for (const QStringList &facts : *list) {
        const QString id = facts.value(0);
        if (findExporter(id))
            return Error{Tr::tr("the format '%1' is built in; give yours another id").arg(id)}.about(
                script.path);
        formats.push_back(
            {.id = id,
             .name = facts.value(1),
             .summary = facts.value(2).isEmpty()
                            ? Tr::tr("From the script %1").arg(QFileInfo(script.path).fileName())
                            : facts.value(2),
             .rules = exporters::shapesJson().rules,
             .make = [script, id](const ExportJob &job) { return runExporter(script, id, job); },
             .script = script.path});
    }
    return formats;
}

Exporter unavailableExporter(const ExportTarget &target, const Error &why)
{
    return {.id = target.format,
            .name = target.format,
            .summary = Tr::tr("From the script %1").arg(QFileInfo(target.script).fileName()),
            .make = [why](const ExportJob &) { return Result<ExportOutput>(why); },
            .script = target.script};
}

} // namespace hitlab
