#include "app/document/samples.h"
#include "app/panels/import/import_flow.h"
#include "app/window/menus.h"
#include "app/window/project_flow.h"
#include "app/workbench/file_choice.h"

#include <QDir>
#include <QMenuBar>

namespace hitlab {
namespace {

void fillRecentMenu(QMenu &menu, ImportFlow &imports)
{
    menu.clear();
    for (const QString &path : recentFiles())
        addAction(menu, {{}, plainMenuText(QDir::toNativeSeparators(path))},
                  [&imports, path] { imports.importFiles({path}); });
    if (menu.isEmpty())
        menu.addAction(Tr::tr("None yet"))->setEnabled(false);
}

} // namespace

void addFileMenu(const Workbench &bench, ImportFlow &imports, ProjectFlow &projects)
{
    QMenu &menu = *bench.window.menuBar()->addMenu(Tr::tr("&File"));
    addAction(menu, {"new", Tr::tr("&New Project"), {QKeySequence::New}},
              [&projects] { projects.newProject(); });
    addAction(menu, {"open", Tr::tr("&Open…"), {QKeySequence::Open}},
              [&imports] { imports.chooseFiles(ImportFlow::Choice::ProjectsToo); });
    addAction(menu, {"import", Tr::tr("&Import Sprites…"), {QKeySequence(Tr::tr("Ctrl+I"))}},
              [&imports] { imports.chooseFiles(ImportFlow::Choice::Art); });

    QMenu *recent = menu.addMenu(Tr::tr("&Recent Files"));
    recent->setObjectName("recent");
    QObject::connect(recent, &QMenu::aboutToShow, recent,
                     [recent, &imports] { fillRecentMenu(*recent, imports); });

    QMenu &samples = *menu.addMenu(Tr::tr("Add Sa&mple"));
    for (const SampleSprite &sample : sampleSprites())
        addAction(samples, {{}, sample.title}, [&imports, path = sample.path] {
            imports.importFiles({path});
        })->setIcon(QIcon(sample.path));

    menu.addSeparator();
    addAction(menu, {"save", Tr::tr("&Save Project"), {QKeySequence::Save}},
              [&projects] { projects.save(); });
    addAction(menu, {"save-as", Tr::tr("Save Project &As…"), {QKeySequence(Tr::tr("Ctrl+Shift+S"))}},
              [&projects] { projects.saveAs(); });
    menu.addSeparator();
    addExportActions(bench, menu);
    menu.addSeparator();
    addPictureActions(bench, menu);
    menu.addSeparator();
    addAction(menu, {"quit", Tr::tr("&Quit"), {QKeySequence(Tr::tr("Ctrl+Q"))}}, [bench] {
        bench.window.close();
    })->setMenuRole(QAction::QuitRole);
}

} // namespace hitlab
