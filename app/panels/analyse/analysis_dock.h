#pragma once

#include "app/document/sweeper.h"
#include "app/workbench/workbench.h"

#include <QDockWidget>

class QStackedWidget;
class QTabBar;

namespace hitlab {

class ChecksPanel;
class CodePanel;
class GamePanel;
class StepPanel;

/// The dock under the canvas that shows one analysis of the pair of sprites at a time. It stays closed until
/// the user opens an analysis.
class AnalysisDock : public QDockWidget
{
    Q_OBJECT

public:
    enum class Page { Rank, Map, Sweep, Reach, Checks, Steps, Code, Game };

    explicit AnalysisDock(const Workbench &bench);

    void open(Page page);
    /// Opens this page, or closes the dock if the page is already showing.
    void toggle(Page page);
    bool isShowing(Page page) const;
    ChecksPanel &checks() const { return *m_checks; }
    CodePanel &code() const { return *m_code; }
    GamePanel &game() const { return *m_game; }

    /// Shows only the tabs of these pages. A hidden tab reappears when its page is opened. An empty list
    /// shows all tabs.
    void showOnly(const QList<Page> &pages);

signals:
    /// Emitted just before the dock opens and takes up room in the window.
    void aboutToOpen();
    /// Emitted when another page is shown or the dock closes.
    void pageChanged();

private:
    void reportChecks(int failures, const QStringList &broken);
    void onPageChanged();
    void sizeByCurrentPage();

    Workbench m_bench;
    QTabBar *m_tabs;
    QStackedWidget *m_pages;
    ChecksPanel *m_checks;
    StepPanel *m_steps;
    CodePanel *m_code;
    GamePanel *m_game;
};

} // namespace hitlab
