#include "app/document/samples.h"
#include "app/panels/export/export_actions.h"
#include "app/panels/export/picture_actions.h"
#include "app/panels/import/import_flow.h"
#include "app/window/menus.h"
#include "app/window/project_flow.h"
#include "app/workbench/file_choice.h"

#include "app/panels/analyse/analysis_dock.h"
#include "app/panels/analyse/game_panel.h"
#include "app/panels/export/save_to_game.h"
#include <QDir>
#include <QMenuBar>

namespace hitlab {
namespace {

void connectGamePanel(const Workbench &bench, ImportFlow &imports)
{
    auto &dock = bench.registry.panel<AnalysisDock>();
    QObject::connect(&imports, &ImportFlow::gameFolderRequested, &dock, [&dock](const QString &folder) {
        dock.open(AnalysisDock::Page::Game);
        dock.game().openFolder(folder);
    });
    QObject::connect(&dock.game(), &GamePanel::fileRequested, &imports,
                     [&imports](const QString &path) { imports.importFiles({path}); });
}

void fillRecentMenu(const Workbench &bench, QMenu &menu, ImportFlow &imports)
{
    menu.clear();
    for (const QString &path : recentFiles())
        bench.registry.addAction(menu, {{}, plainMenuText(QDir::toNativeSeparators(path))},
                                 [&imports, path] { imports.importFiles({path}); });
    if (menu.isEmpty())
        menu.addAction(Tr::tr("No recent files"))->setEnabled(false);
}

} // namespace

void addFileMenu(const Workbench &bench, ImportFlow &imports, ProjectFlow &projects)
{
    QMenu &menu = *bench.window.menuBar()->addMenu(Tr::tr("&File"));
    bench.registry.addAction(menu, {ActionId::New, Tr::tr("&New Project"), {QKeySequence::New}},
                             [&projects] { projects.newProject(); });
    bench.registry.addAction(menu, {ActionId::Open, Tr::tr("&Open…"), {QKeySequence::Open}},
                             [&imports] { imports.chooseFiles(ImportFlow::Choice::ProjectsToo); });
    bench.registry.addAction(
        menu,
        {ActionId::Import,
         Tr::tr("&Import Sprites…"),
         {QKeySequence(Tr::tr("Ctrl+I"))},
         Tr::tr("add open load image picture art sheet atlas") + " PNG Aseprite Tiled PhysicsEditor"},
        [&imports] { imports.chooseFiles(ImportFlow::Choice::Art); });
    bench.registry.addAction(menu,
                             {ActionId::ImportFolder,
                              Tr::tr("Import &Folder or Game…"),
                              {},
                              Tr::tr("character animations strips frames scene project mugen ikemen")},
                             [&imports] { imports.chooseFolder(); });

    QMenu *recent = menu.addMenu(Tr::tr("Open &Recent"));
    recent->setObjectName("recent");
    QObject::connect(recent, &QMenu::aboutToShow, recent,
                     [bench, recent, &imports] { fillRecentMenu(bench, *recent, imports); });

    QMenu &samples = *menu.addMenu(Tr::tr("Sa&mples"));
    for (const SampleSprite &sample : sampleSprites())
        bench.registry
            .addAction(samples, {{}, sample.title},
                       [&imports, path = sample.path] { imports.importFiles({path}); })
            ->setIcon(QIcon(sample.path));
    samples.addSeparator();
    bench.registry.addAction(
        samples, {ActionId::SampleFighter, Tr::tr("Open the Sample &Fighter")},
        [&projects] { projects.openSample(":/samples/fighter.hitlab", WorkspaceId::Animate); });
    bench.registry.addAction(samples, {ActionId::SampleGame, Tr::tr("Open the Sample &Game")},
                             [bench, &imports] {
                                 if (const Result<QString> folder = unpackSampleGame())
                                     imports.importFiles({*folder});
                                 else
                                     bench.notices.postProblems({folder.error().message});
                             });
    connectGamePanel(bench, imports);

    menu.addSeparator();
    bench.registry.addAction(menu, {ActionId::Save, Tr::tr("&Save Project"), {QKeySequence::Save}},
                             [&projects] { projects.save(); });
    bench.registry.addAction(
        menu, {ActionId::SaveAs, Tr::tr("Save Project &As…"), {QKeySequence(Tr::tr("Ctrl+Shift+S"))}},
        [&projects] { projects.saveAs(); });
    menu.addSeparator();
    addSaveToGameAction(bench, menu);
    QMenu &exports = *menu.addMenu(Tr::tr("&Export"));
    addExportActions(bench, exports);
    exports.addSeparator();
    addPictureActions(bench, exports);
    menu.addSeparator();
    bench.registry
        .addAction(menu, {ActionId::Quit, Tr::tr("&Quit"), {QKeySequence(Tr::tr("Ctrl+Q"))}},
                   [bench] { bench.window.close(); })
        ->setMenuRole(QAction::QuitRole);
}

} // namespace hitlab
