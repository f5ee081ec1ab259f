#pragma once

#include "app/document/art_watcher.h"
#include "app/document/level_merger.h"
#include "app/panels/analyse/analysis_dock.h"
#include "app/panels/fit/fitter.h"
#include "app/panels/import/import_flow.h"
#include "app/window/learning.h"
#include "app/window/project_flow.h"
#include "app/window/workspace_switcher.h"

namespace hitlab {

/// Owns the document and its workers, and lays out the canvas, the panels and the menus.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow() : MainWindow(nullptr, nullptr) {}
    /// Creates a secondary ("side") window for a lesson, or for a scene from the falling-blocks game. Its
    /// scene is temporary, so the user is never asked to save it.
    MainWindow(QWidget *owner, Learning &learning) : MainWindow(owner, &learning) {}
    ~MainWindow() override;

    /// Opens the files, or the welcome scene if there are none. Then offers to recover any unsaved changes
    /// left by a crash.
    void start(const QStringList &files);
    /// Opens the files as if they were dropped on the window.
    void openFiles(const QStringList &files) { m_imports.importFiles(files); }
    const Workbench &bench() const { return m_bench; }
    AnalysisDock &analysis() const { return m_registry.panel<AnalysisDock>(); }
    const Fitter &fitter() const { return m_fitter; }
    ProjectFlow &projects() { return m_projects; }

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    MainWindow(QWidget *owner, Learning *ownersLearning);
    /// Returns a notice that offers to open the most recent project, or the lessons if there is no such
    /// project.
    Notice welcomeNotice();
    void addCanvas();
    void addMenus(Learning &learning);

    void retireStaleNotices();
    void reportReloads();
    void restoreLayout();

    Document m_document;
    Evaluator m_evaluator{m_document};
    TaskRunner m_tasks;
    Player m_player{m_document};
    Sweeper m_sweeper{m_evaluator, this};
    ArtWatcher m_watcher{m_document, m_tasks};
    LevelMerger m_levels{m_document, this};
    Canvas *m_canvas;
    Registry m_registry;
    ToolBox m_tools{m_document, *m_canvas, m_registry};
    Workbench m_bench;
    Fitter m_fitter{m_bench};
    ImportFlow m_imports{m_bench};
    WorkspaceSwitcher m_workspaces;
    ProjectFlow m_projects;
    Learning m_learning{m_bench};
};

} // namespace hitlab
