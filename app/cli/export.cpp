#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "core/export/exporter.h"

#include <climits>

namespace hitlab::cli {
namespace {

ExportItem exportItemOf(const Subject &subject, bool posed)
{
    ExportItem item{subject.asset, posed ? std::optional(subject.pose) : std::nullopt};
    item.asset.name = subject.name;
    if (subject.isFramePicked) {
        item.asset.frames = {subject.asset.frames[subject.frame]};
        item.asset.animations.clear();
    }
    return item;
}

/// A whole project stands for all of its assets.
Result<QList<Subject>> subjectsOf(const QString &input, const Arguments &arguments)
{
    if (const std::optional<ProjectInput> project = asProjectInput(input); project && !project->name)
        return loadProjectAssets(project->path, arguments);
    const Result<Subject> subject = loadSubject(input, arguments);
    if (!subject)
        return subject.error();
    return QList{*subject};
}

Result<Report> runExport(const Arguments &arguments)
{
    for (const char *flag : {"format", "output"}) {
        if (!arguments.has(flag))
            return Error{Tr::tr("export needs --%1; see 'hitlab export --help'").arg(flag)};
    }
    const Result<const Exporter *> exporter = findExporter(arguments.value("format"));
    if (!exporter)
        return exporter.error().about("--format");

    QStringList warnings;
    Arguments collecting = arguments;
    collecting.warn = [&](const QString &warning) {
        warnings.append(warning);
        arguments.warn(warning);
    };

    QList<ExportItem> items;
    for (const QString &input : arguments.inputs) {
        Result<QList<Subject>> subjects = subjectsOf(input, collecting);
        if (!subjects)
            return subjects.error();
        for (Subject &subject : *subjects) {
            if (const Status posed = applyPoseFlag(subject, arguments, "pose"); !posed)
                return posed.error();
            items.append(exportItemOf(subject, arguments.has("pose")));
        }
    }

    const Result<ExportReport> report = exportAll(**exporter, items, arguments.value("output"));
    if (!report)
        return report.error();
    std::ranges::for_each(report->warnings, collecting.warn);

    QString text;
    for (const QString &file : report->files)
        text += printable(file) + u'\n';
    return Report{Json::Object{{"files", report->files}, {"warnings", warnings}}, text};
}

} // namespace

Command exportCommand()
{
    QStringList ids;
    for (const Exporter &exporter : allExporters())
        ids.append(exporter.id);
    return {"export",
            "INPUT...",
            1,
            INT_MAX,
            Tr::tr("Write collision masks"),
            {{"format", "ID", Tr::tr("One of: %1").arg(ids.join(u", "))},
             {"output", "DIR", Tr::tr("The folder to write into; it is created if need be")},
             {"pose", "POSE", Tr::tr("Export the rotated, scaled or flipped mask")}},
            runExport};
}

} // namespace hitlab::cli
