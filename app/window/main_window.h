#pragma once

#include "app/document/art_watcher.h"
#include "app/window/import_flow.h"
#include "app/window/project_flow.h"
#include "app/window/tool_box.h"

namespace hitlab {

/// Owns the document and its workers, and lays out the canvas, the panels and the menus.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens the files, or without any the welcome scene; then offers any work left by a crash.
    void start(const QStringList &files);
    const Workbench &bench() const { return m_bench; }

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void addCanvas();
    void addMenus();
    void addMainToolBar();
    void reportReloads();
    void restoreLayout();

    Document m_document;
    Evaluator m_evaluator{m_document};
    TaskRunner m_tasks;
    Player m_player{m_document};
    ArtWatcher m_watcher{m_document, m_tasks};
    Workbench m_bench;
    ImportFlow m_imports{m_bench};
    ProjectFlow m_projects{m_bench};
    Docks m_docks;
    ToolBox m_tools{m_bench, m_docks};
};

} // namespace hitlab
