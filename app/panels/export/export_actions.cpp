#include "app/panels/export/export_actions.h"

#include "app/panels/export/export_dialog.h"
#include "core/export/write_exports.h"

#include <QDir>
#include <QStatusBar>

namespace hitlab {

namespace {

using PlanMaker = std::function<Result<QList<ExportPlan>>(const Progress &)>;

void reportExport(const Workbench &bench, const Result<ExportReport> &report, bool showsWarnings)
{
    if (!report) {
        bench.notices.postProblems({report.error().message});
    } else if (!report->refusals.isEmpty()) {
        bench.notices.postProblems(QStringList{Tr::tr("Nothing was exported.")} + report->refusals,
                                   report->warnings);
    } else {
        const QString first = QDir::toNativeSeparators(report->files.value(0));
        const QString done =
            report->files.size() == 1
                ? Tr::tr("Exported %1").arg(first)
                : Tr::tr("Exported %1 and %2 more").arg(first, countText(report->files.size() - 1));
        const QStringList warnings = showsWarnings ? report->warnings : QStringList();
        bench.notices.post({warnings.isEmpty() ? Tone::Info : Tone::Warning, QStringList{done} + warnings});
    }
}

void startExport(const Workbench &bench, const PlanMaker &makePlans, bool showsWarnings)
{
    const auto work = [bench, makePlans, showsWarnings](const Progress &progress) {
        const Result<QList<ExportPlan>> plans = makePlans(progress.stage(0, 0.9));
        const Result<ExportReport> report =
            plans ? writeExports(*plans, progress.stage(0.9, 1)) : plans.error();
        return [bench, report, showsWarnings] { reportExport(bench, report, showsWarnings); };
    };
    bench.tasks.start(Tr::tr("Exporting"), work, TaskRunner::Loss::UnwrittenFiles);
}

void openExportDialog(const Workbench &bench)
{
    auto *dialog = new ExportDialog(bench.document, &bench.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog, [bench, dialog] {
        startExport(
            bench, [plan = dialog->plan()](const Progress &) { return QList{plan}; }, false);
    });
    dialog->open();
}

} // namespace

void addExportActions(const Workbench &bench, QMenu &menu)
{
    const auto hasArt = [&document = bench.document] { return !document.project().assets.isEmpty(); };
    bench.enableWhile(bench.registry.addAction(
                          menu, {ActionId::Export, Tr::tr("&Export…"), {QKeySequence(Tr::tr("Ctrl+E"))}},
                          [bench] { openExportDialog(bench); }),
                      hasArt);
    QAction *again = bench.registry.addAction(
        menu, {ActionId::ExportAgain, Tr::tr("Export A&gain"), {QKeySequence(Tr::tr("Ctrl+Shift+E"))}},
        [bench] {
            const Project project = bench.document.project();
            if (project.exports.isEmpty())
                openExportDialog(bench);
            else
                startExport(
                    bench, [project](const Progress &progress) { return planAllTargets(project, progress); },
                    true);
        });
    bench.enableWhile(again, hasArt);
}

} // namespace hitlab
