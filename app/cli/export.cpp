#include "app/cli/export_inputs.h"
#include "app/cli/fit_flags.h"
#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "app/cli/progress_line.h"
#include "app/cli/values.h"
#include "core/base/parallel.h"
#include "core/export/write_exports.h"
#include "core/project/project_file.h"

#include <QThread>

#include <climits>

namespace hitlab::cli {
namespace {

Result<ExportSettings> exportSettingsFrom(const Arguments &arguments)
{
    for (const char *flag : {"format", "output"}) {
        if (!arguments.has(flag))
            return Error{Tr::tr("export needs --%1; see 'hitlab export --help'").arg(flag)};
    }
    const Result<const Exporter *> exporter = findExporter(arguments.value("format"), arguments.exporters);
    if (!exporter)
        return exporter.error().about("--format");
    const Result<FitOptions> fit = fitOptionsFrom(arguments);
    if (!fit)
        return fit.error();
    ExportSettings settings{*exporter, arguments.value("output"), {}, *fit, arguments.value("one-file")};
    for (const ExportOption &option : allExportOptions()) {
        if (option.isSwitch && arguments.has("no-" + option.flag))
            settings.options[option.key] = 0;
        if (!arguments.has(option.flag))
            continue;
        const Result<double> value = option.isSwitch ? 1 : option.parse(arguments.value(option.flag));
        if (!value)
            return arguments.badValue(option.flag, value.error());
        // Warn if the chosen format does not support this flag. --pixels-per-meter is exempt, because users'
        // scripts pass it with every format.
        if (option.flag != scaleOption(0).flag
            && std::ranges::count((*exporter)->options, option.flag, &ExportOption::flag) == 0)
            arguments.warn(Tr::tr("--%1 does not apply to the format %2").arg(option.flag, (*exporter)->id));
        settings.options[option.key] = *value;
    }
    return settings;
}

Result<QList<ExportPlan>> planInputs(const Arguments &arguments, const Progress &progress)
{
    const Result<ExportSettings> settings = exportSettingsFrom(arguments);
    const Result<QStringList> inputs = settings ? expandFolders(arguments) : settings.error();
    if (!inputs)
        return inputs.error();
    ExportPlanner planner(*settings);
    QStringList protectedFiles = arguments.values("script");
    // Load the inputs in batches: large enough to keep every core busy, but small enough to limit memory use.
    const qsizetype batchSize = 16 * QThread::idealThreadCount();
    for (qsizetype first = 0; first < inputs->size(); first += batchSize) {
        const QStringList batch = inputs->mid(first, batchSize);
        const auto share = [&](qsizetype count) {
            return static_cast<double>(count) / static_cast<double>(inputs->size());
        };
        const Progress part = progress.stage(share(first), share(first + batch.size()));
        std::vector<Result<LoadedInput>> loaded(batch.size(), LoadedInput{});
        forEachInParallel(static_cast<int>(batch.size()), part.stage(0, 0.1),
                          [&](int index) { loaded[index] = loadForExport(batch[index], arguments); });
        QList<ExportItem> items;
        for (const Result<LoadedInput> &one : loaded) {
            if (!one)
                return one.error();
            std::ranges::for_each(one->warnings, arguments.warn);
            std::ranges::for_each(one->notes, arguments.note);
            items += one->items;
            protectedFiles += one->protectedFiles;
        }
        if (const auto added = planner.add(items, part.stage(0.1, 1)); !added)
            return added.error();
    }
    Result<ExportPlan> plan = planner.finish();
    if (!plan)
        return plan.error();
    plan->inputs += protectedFiles;
    return QList{*plan};
}

/// True if the command should run the exports that are saved in a project. That is the case when the only
/// input is a project file and no flags are given other than --json and --script.
bool wantsRememberedTargets(const Arguments &arguments)
{
    return arguments.inputs.size() == 1 && isProjectFile(arguments.inputs.first())
           && arguments.flags.size() == arguments.flags.count("json") + arguments.flags.count("script");
}

Result<QList<ExportPlan>> planRemembered(const Arguments &arguments, const Progress &progress)
{
    const QString &path = arguments.inputs.first();
    const Result<OpenedProject> opened = openProject(path, progress.stage(0, 0.1));
    if (!opened)
        return opened.error();
    if (opened->scene.project.exports.isEmpty())
        return Error{Tr::tr("it remembers no export, so export needs --format and --output")}.about(path);
    report(*opened, arguments);
    // A project may come from anyone, so its export script runs only if the user also names it with --script.
    for (const ExportTarget &target : opened->scene.project.exports) {
        if (!findExporter(target, arguments.exporters))
            return Error{Tr::tr("its export '%1' runs a script. If you trust that, add --script %2")
                             .arg(target.format, target.script)}
                .about(path);
    }
    const Result<QList<ExportPlan>> plans =
        planAllTargets(opened->scene.project, progress.stage(0.1, 1), arguments.exporters);
    return plans ? plans : plans.error().about(path);
}

Result<ExportReport> exportWithProgress(const Arguments &arguments)
{
    const ProgressLine line(arguments.terminal, Tr::tr("Exporting"));
    const auto plan = wantsRememberedTargets(arguments) ? planRemembered : planInputs;
    const Result<QList<ExportPlan>> plans = plan(arguments, line.progress().stage(0, 0.9));
    return plans ? writeExports(*plans, line.progress().stage(0.9, 1)) : plans.error();
}

QList<Flag> exportOptionFlags()
{
    QList<Flag> flags;
    for (const ExportOption &option : allExportOptions()) {
        QStringList defaults;
        for (const Exporter &exporter : allExporters()) {
            const auto own = std::ranges::find(exporter.options, option.flag, &ExportOption::flag);
            if (own != exporter.options.end())
                defaults += option.isSwitch || !option.choiceIds.isEmpty()
                                ? exporter.id
                                : QString(exporter.id + u' ' + numberText(own->defaultValue));
        }
        if (option.isSwitch && option.defaultValue != 0)
            flags.append({"no-" + option.flag,
                          {},
                          Tr::tr("Switch off --%1, which is on by default").arg(option.flag)});
        if (option.isSwitch || !option.choiceIds.isEmpty())
            flags.append({option.flag, option.isSwitch ? QString() : option.choiceIds.join(u'|'),
                          Tr::tr("%1 (for %2)").arg(option.help, defaults.join(u", "))});
        else
            flags.append(
                {option.flag, "N", Tr::tr("%1 (default: %2)").arg(option.help, defaults.join(u", "))});
    }
    return flags;
}

Result<Report> runExport(const Arguments &arguments)
{
    QStringList warnings;
    Arguments collecting = arguments;
    collecting.warn = [&](const QString &warning) { warnings.append(warning); };
    QStringList notes;
    collecting.note = [&](const QString &note) { notes.append(note); };
    const Result<ExportReport> report = exportWithProgress(collecting);
    // Drop repeated warnings. Hitboxes that need review are reported when the project is read, and again by
    // each export.
    const QSet<QString> said(warnings.begin(), warnings.end());
    for (const QString &warning : report ? report->warnings + report->backups : QStringList()) {
        if (!said.contains(warning))
            warnings.append(warning);
    }
    std::ranges::for_each(notes, arguments.note);
    std::ranges::for_each(warnings, arguments.warn);
    if (!report)
        return report.error();

    QString text;
    for (const QString &file : report->files)
        text += printable(file) + u'\n';
    Json::Object json{{"files", report->files}, {"warnings", warnings}};
    if (report->refusals.isEmpty())
        return Report{json, text};
    json.push_back({"errors", report->refusals});
    return Report{json, text, report->refusals + QStringList{Tr::tr("nothing was written")}};
}

} // namespace

Command exportCommand()
{
    QStringList ids;
    for (const Exporter &exporter : allExporters())
        ids.append(exporter.id);
    return {
        "export",
        "INPUT...",
        1,
        INT_MAX,
        Tr::tr("Write masks or shapes for a game engine, from images, atlases, folders or projects"),
        QList<Flag>{{"format", "ID", Tr::tr("One of: %1").arg(ids.join(u", "))},
                    {"output", "DIR", Tr::tr("The folder to write into; it is created if need be")},
                    {"one-file", "NAME", Tr::tr("Put all inputs into one file, each under its name")}}
            + exportOptionFlags()
            + QList<Flag>{{"pose", "POSE", Tr::tr("Export it rotated, scaled or flipped")},
                          {"fit-empty",
                           {},
                           Tr::tr("Fit the tiles or frames that have no shape, also where others have one")},
                          {"keep-empty", {}, Tr::tr("Leave tiles or frames without a shape empty (default)")}}
            + fitFlags(),
        runExport};
}

} // namespace hitlab::cli
