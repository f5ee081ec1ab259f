#pragma once

#include "app/window/import_flow.h"

class QStackedWidget;

namespace hitlab {

class SpriteList;

/// Owns the document and its workers, and lays out the canvas, the panels and the menus.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens the files, or without any the welcome scene.
    void start(const QStringList &files);
    const Workbench &bench() const { return m_bench; }

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void addCanvas();
    void addDocks(QMenu &viewMenu);
    QDockWidget *addDock(const QString &id, const QString &title, Qt::DockWidgetArea area, QWidget *content);
    void addTools(QMenu &editMenu);
    void addMainToolBar();

    Document m_document;
    Evaluator m_evaluator{m_document};
    TaskRunner m_tasks;
    Workbench m_bench;
    ImportFlow m_imports{m_bench};
    std::vector<std::unique_ptr<Tool>> m_tools;
    SpriteList *m_spriteList;
    /// Under the verdicts: the selected method, or the probe while that tool is in hand.
    QStackedWidget *m_details;
};

} // namespace hitlab
