#include "app/panels/export/export_actions.h"

#include "app/panels/export/export_dialog.h"
#include "app/panels/export/export_scripts.h"
#include "app/workbench/questions.h"
#include "core/export/write_exports.h"

#include <QDir>
#include <QPushButton>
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
        const QStringList warnings = report->backups + (showsWarnings ? report->warnings : QStringList());
        bench.notices.post({warnings.isEmpty() ? Tone::Info : Tone::Warning, QStringList{done} + warnings});
    }
}

void startWriting(const Workbench &bench, const QList<ExportPlan> &plans, bool showsWarnings)
{
    const auto work = [bench, plans, showsWarnings](const Progress &progress) {
        return [bench, report = writeExports(plans, progress), showsWarnings] {
            reportExport(bench, report, showsWarnings);
        };
    };
    bench.tasks.start(Tr::tr("Exporting"), work, TaskRunner::Loss::UnwrittenFiles);
}

void askToReplace(const Workbench &bench, QStringList paths, const std::function<void()> &replace)
{
    constexpr qsizetype shown = 8;
    if (const qsizetype more = paths.size() - shown; more > 0)
        paths = paths.first(shown) << Tr::tr("and %1 more").arg(countText(more));
    QMessageBox *box =
        newQuestion(bench.window,
                    Tr::tr("The export would replace these files. They were either not exported from this "
                           "art by Hitlab, or changed after that export:\n\n%1\n\nA backup of each file "
                           "would be kept in the .hitlab-backups folder beside it.")
                        .arg(QDir::toNativeSeparators(paths.join(u'\n'))),
                    QMessageBox::Cancel);
    box->setObjectName("replaceQuestion");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    QPushButton *button = addRiskyButton(*box, Tr::tr("Replace"));
    button->setObjectName("replaceFiles");
    QObject::connect(button, &QPushButton::clicked, box, replace);
    QObject::connect(box->button(QMessageBox::Cancel), &QPushButton::clicked, box, [bench] {
        bench.notices.post({Tone::Info, {Tr::tr("Nothing was exported.")}});
    });
    box->open();
}

void startExport(const Workbench &bench, const PlanMaker &makePlans, bool showsWarnings)
{
    const auto work = [bench, makePlans, showsWarnings](const Progress &progress) -> TaskRunner::Finish {
        const Result<QList<ExportPlan>> plans = makePlans(progress);
        if (!plans)
            return [bench, error = plans.error()] { bench.notices.postProblems({error.message}); };
        const auto write = [bench, plans = *plans, showsWarnings] {
            startWriting(bench, plans, showsWarnings);
        };
        const bool isRefused = std::ranges::any_of(*plans, [](const ExportPlan &plan) {
            return !plan.refusals.isEmpty() || !checkInputsSurvive(plan);
        });
        QStringList foreign;
        for (const ExportPlan &plan : *plans)
            foreign += foreignFiles(plan.folder, plan.files);
        if (isRefused || foreign.isEmpty())
            return write;
        return [bench, foreign, write] { askToReplace(bench, foreign, write); };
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

void exportAgain(const Workbench &bench)
{
    const Project project = bench.document.project();
    if (project.exports.isEmpty())
        openExportDialog(bench);
    else
        startExport(
            bench,
            [project, scripted = scriptFormatsFor(project)](const Progress &progress) {
                return planAllTargets(project, progress, scripted);
            },
            true);
}

} // namespace

void addExportActions(const Workbench &bench, QMenu &menu)
{
    QStringList formats;
    for (const Exporter &exporter : allExporters())
        formats += exporter.name;
    const auto hasArt = [&document = bench.document] { return !document.project().assets.isEmpty(); };
    bench.enableWhile(bench.registry.addAction(menu,
                                               {ActionId::Export,
                                                Tr::tr("&Hitboxes and Masks…"),
                                                {QKeySequence(Tr::tr("Ctrl+E"))},
                                                formats.join(u' ')},
                                               [bench] {
                                                   askAboutScripts(bench.window, bench.document.project(),
                                                                   [bench] { openExportDialog(bench); });
                                               }),
                      hasArt);
    QAction *again = bench.registry.addAction(
        menu, {ActionId::ExportAgain, Tr::tr("&Repeat Last Export"), {QKeySequence(Tr::tr("Ctrl+Shift+E"))}},
        [bench] {
            askAboutScripts(bench.window, bench.document.project(), [bench] { exportAgain(bench); });
        });
    bench.enableWhile(again, hasArt);
    bench.registry.action(ActionId::Export).setIconText(Tr::tr("Export"));
}

} // namespace hitlab
