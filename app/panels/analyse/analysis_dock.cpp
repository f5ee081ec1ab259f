#include "app/panels/analyse/analysis_dock.h"

#include "app/panels/analyse/checks_panel.h"
#include "app/panels/analyse/code_panel.h"
#include "app/panels/analyse/map_panel.h"
#include "app/panels/analyse/reach_panel.h"
#include "app/panels/analyse/step_panel.h"
#include "app/panels/analyse/sweep_panel.h"
#include "app/style/icons.h"

#include "app/panels/analyse/game_panel.h"
#include "app/panels/analyse/rank_panel.h"
#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace hitlab {

AnalysisDock::AnalysisDock(const Workbench &bench)
    : QDockWidget(tr("Analysis"), &bench.window), m_bench(bench), m_tabs(new QTabBar),
      m_pages(new QStackedWidget), m_checks(new ChecksPanel(bench.document, bench.evaluator, bench.player)),
      m_steps(new StepPanel(bench.document, bench.evaluator)),
      m_code(new CodePanel(bench.document, bench.evaluator)), m_game(new GamePanel(bench))
{
    setObjectName("analysis");
    m_tabs->setObjectName("analysisTabs");
    m_tabs->setAccessibleName(windowTitle());
    m_tabs->setDrawBase(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    auto *map = new MapPanel(bench.document, bench.evaluator);
    auto *rank = new RankPanel(bench.document, bench.evaluator);
    const QList<std::pair<QString, QWidget *>> pages{
        {tr("Which Method?"), rank},

        {tr("Contact Map"), map},
        {tr("Sweep"), new SweepPanel(bench.document, bench.evaluator, bench.sweeper)},
        {tr("Reach"), new ReachPanel(bench.document, bench.evaluator, bench.player)},
        {tr("Checks"), m_checks},
        {tr("Step Through"), m_steps},
        {tr("Code"), m_code},
        {tr("My Game"), m_game}};
    for (const auto &[title, page] : pages) {
        m_tabs->addTab(title);
        m_pages->addWidget(page);
    }
    QToolButton *close = newIconButton("close", tr("Close"));
    auto *title = new QWidget;
    auto *row = new QHBoxLayout(title);
    row->setContentsMargins(2, 2, 2, 0);
    // The tabs scroll, so that they never widen the window.
    m_tabs->setExpanding(false);
    m_tabs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->addWidget(m_tabs, 1);
    row->addWidget(close);
    setTitleBarWidget(title);
    setWidget(m_pages);
    // Set an explicit minimum, or the row of tabs would force the window wider when side docks are open.
    setMinimumWidth(480);
    sizeByCurrentPage();
    hide();

    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        m_pages->setCurrentIndex(index);
        sizeByCurrentPage();
        onPageChanged();
    });
    connect(toggleViewAction(), &QAction::toggled, this, &AnalysisDock::onPageChanged);
    connect(m_code, &CodePanel::jumped, this, [this] { m_bench.revealPair(); });
    connect(rank, &RankPanel::jumped, this, [this] { m_bench.revealPair(); });
    connect(map, &MapPanel::jumped, this, [this] { m_bench.revealPair(); });
    connect(&bench.sweeper, &Sweeper::pathSuggested, this, [this] { m_bench.revealPair(); });
    connect(m_checks, &ChecksPanel::poseRestored, this, [this] { m_bench.revealPair(); });
    connect(m_checks, &ChecksPanel::pinned, this, [this] { open(Page::Checks); });
    connect(m_checks, &ChecksPanel::finished, this, &AnalysisDock::reportChecks);
    connect(m_steps, &StepPanel::stepChanged, bench.canvas.viewport(), qOverload<>(&QWidget::update));
    connect(&bench.sweeper, &Sweeper::changed, bench.canvas.viewport(), qOverload<>(&QWidget::update));
}

void AnalysisDock::showOnly(const QList<Page> &pages)
{
    for (int tab = 0; tab < m_tabs->count(); ++tab)
        m_tabs->setTabVisible(tab, pages.isEmpty() || pages.contains(static_cast<Page>(tab)));
}

void AnalysisDock::open(Page page)
{
    m_tabs->setTabVisible(static_cast<int>(page), true);
    const bool wasClosed = isHidden();
    m_tabs->setCurrentIndex(static_cast<int>(page));
    const QSize room = m_bench.window.size();
    if (wasClosed)
        emit aboutToOpen();
    show();
    if (wasClosed) {
        const bool isLow = room.height() < 600;
        m_bench.window.resizeDocks({this},
                                   {page == Page::Code || page == Page::Rank || page == Page::Game
                                        ? room.height() * 36 / 100
                                        : std::max(isLow ? 170 : 220, room.height() * 3 / 10)},
                                   Qt::Vertical);
        // The Steps page gets a margin, because it draws axes and projections beside the sprites.
        m_bench.revealPair(page == Page::Steps && !isLow ? 0.3 : 0);
    }
}

void AnalysisDock::toggle(Page page)
{
    if (isShowing(page))
        hide();
    else
        open(page);
}

bool AnalysisDock::isShowing(Page page) const
{
    return !isHidden() && m_tabs->currentIndex() == static_cast<int>(page);
}

/// Sizes the dock for the current page only. By default a stack is as large as its largest page, which would
/// leave no room for the canvas on a small screen.
void AnalysisDock::sizeByCurrentPage()
{
    for (int page = 0; page < m_pages->count(); ++page) {
        const auto policy = page == m_pages->currentIndex() ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        m_pages->widget(page)->setSizePolicy(policy, policy);
    }
}

void AnalysisDock::onPageChanged()
{
    // While the Steps page is open, the canvas shows that page's drawing of the current step instead of the
    // collision highlights. The highlights would cover the drawing and give away the final result.
    m_bench.canvas.setStandIn(isShowing(Page::Steps)
                                  ? [steps = m_steps](QPainter &painter) { steps->paintStep(painter); }
                                  : std::function<void(QPainter &)>());
    emit pageChanged();
}

void AnalysisDock::reportChecks(int failures, const QStringList &broken)
{
    const auto tab = static_cast<int>(Page::Checks);
    m_tabs->setTabText(tab, failures > 0 ? tr("Checks: %1 failing").arg(failures) : tr("Checks"));
    m_tabs->setTabIcon(tab, failures > 0 ? icon("check-failed", Tone::Error) : QIcon());
    // Post a notice about saved checks that have started to fail. Skip it if this dock is open, because its
    // Checks tab shows the failures. Also skip it if art is missing, because another notice reports that.
    const bool hasAllArt = std::ranges::all_of(m_bench.document.project().assets,
                                               [](const Asset &asset) { return asset.art->error.isEmpty(); });
    if (!broken.isEmpty() && isHidden() && hasAllArt)
        m_bench.notices.post({Tone::Warning,
                              {tr("These saved checks now fail: %1").arg(broken.join(u", "))},
                              tr("Show Checks"),
                              [this] { open(Page::Checks); }});
}

} // namespace hitlab
