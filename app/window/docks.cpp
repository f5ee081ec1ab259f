#include "app/window/docks.h"

#include "app/panels/analyse/analysis_dock.h"
#include "app/panels/fit/fit_panel.h"
#include "app/panels/hitboxes/hitbox_panel.h"
#include "app/panels/import/asset_browser.h"
#include "app/panels/import/import_flow.h"
#include "app/panels/sprites/sprite_list.h"
#include "app/panels/sprites/threshold_editor.h"
#include "app/panels/sprites/timeline.h"
#include "app/workbench/properties_panel.h"
#include "app/workspaces/animate/animation_list.h"
#include "app/workspaces/animate/key_inspector.h"
#include "app/workspaces/animate/moves_table.h"
#include "app/workspaces/animate/timing_bar.h"
#include "app/workspaces/animate/track_sheet.h"
#include "app/workspaces/compare/method_panel.h"
#include "app/workspaces/compare/pose_editor.h"
#include "app/workspaces/compare/probe_panel.h"
#include "app/workspaces/compare/verdict_headline.h"
#include "app/workspaces/compare/verdict_table.h"
#include "app/workspaces/physics/body_grid.h"
#include "app/workspaces/physics/material_panel.h"
#include "app/workspaces/physics/seam_view.h"
#include "app/workspaces/physics/test_bar.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>

namespace hitlab {
namespace {

struct DockPage {
    PageId id;
    QString title;
    QWidget *widget = nullptr;
};

/// Scrolls only on a screen that is too low, and is always wide enough for its content.
class UprightScrollArea final : public QScrollArea
{
public:
    explicit UprightScrollArea(QWidget *content)
    {
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setWidgetResizable(true);
        setWidget(content);
        connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &QWidget::updateGeometry);
    }

    QSize sizeHint() const override { return {minimumSizeHint().width(), widget()->sizeHint().height()}; }
    QSize minimumSizeHint() const override
    {
        const int bar = verticalScrollBar()->maximum() > 0 ? verticalScrollBar()->sizeHint().width() : 0;
        return {widget()->minimumSizeHint().width() + bar, 3 * fontMetrics().height()};
    }
};

/// `name` is the dock's in a saved layout.
QDockWidget *addDock(const Workbench &bench, DockId id, const QString &name, const QString &title,
                     Qt::DockWidgetArea area, QWidget *content)
{
    auto *dock = new QDockWidget(title, &bench.window);
    dock->setObjectName(name);
    dock->setWidget(content);
    bench.window.addDockWidget(area, dock);
    bench.registry.addDock(id, *dock);
    return dock;
}

/// The tabs stand in for the dock's title, to save a line.
void addTabbedDock(const Workbench &bench, DockId id, const QString &name, const QString &title,
                   const QList<DockPage> &contents)
{
    auto *pages = new QStackedWidget;
    // Its pages scroll, so on a low screen it may give way to a panel under it.
    pages->setMinimumHeight(3 * pages->fontMetrics().height());
    auto *tabs = new QTabBar;
    tabs->setObjectName(name + "Tabs");
    tabs->setAccessibleName(title);
    tabs->setDrawBase(false);
    tabs->setFocusPolicy(Qt::TabFocus);
    for (const DockPage &page : contents) {
        pages->addWidget(page.widget);
        bench.registry.addPage(page.id, *page.widget,
                               [tabs, index = tabs->addTab(page.title)] { tabs->setCurrentIndex(index); });
    }
    QObject::connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    auto *bar = new QWidget;
    auto *layout = new QHBoxLayout(bar);
    layout->setContentsMargins(2, 2, 2, 0);
    layout->addWidget(tabs);
    layout->addStretch();

    addDock(bench, id, name, title, Qt::LeftDockWidgetArea, pages)->setTitleBarWidget(bar);
}

void addSpritesDock(const Workbench &bench, ImportFlow &imports)
{
    auto *browser = new AssetBrowser(bench.document, bench.player);
    QObject::connect(browser, &AssetBrowser::addRequested, &imports,
                     [&imports](FrameRef frame) { imports.addSprite(frame); });
    auto *sprites = bench.registry.addPanel(new SpriteList(bench.document, bench.evaluator));
    addTabbedDock(
        bench, DockId::Sprites, "sprites", Tr::tr("Sprites and Assets"),
        {{PageId::Sprites, Tr::tr("Sprites"), sprites}, {PageId::Assets, Tr::tr("Assets"), browser}});
    QObject::connect(&imports, &ImportFlow::manyFramesArrived, browser,
                     [bench] { bench.registry.showPage(PageId::Assets); });
}

void addPropertiesDock(const Workbench &bench)
{
    auto *threshold = new ThresholdEditor(bench.document);
    QObject::connect(threshold, &ThresholdEditor::adjusting, &bench.canvas, &Canvas::previewSolidPixels);
    auto *sprite = new PropertiesPanel(bench.document);
    sprite->addEditor(bench.registry.addPanel(new PoseEditor(bench.document)));
    sprite->addEditor(threshold);
    auto *hitboxes = new PropertiesPanel(bench.document);
    hitboxes->addEditor(bench.registry.addPanel(new HitboxPanel(bench.document)));
    addTabbedDock(
        bench, DockId::Properties, "properties", Tr::tr("Properties"),
        {{PageId::Pose, Tr::tr("Properties"), sprite}, {PageId::Hitboxes, Tr::tr("Hitboxes"), hitboxes}});
}

void addVerdictsDock(const Workbench &bench)
{
    auto *details = new QStackedWidget;
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    auto *scroll = new UprightScrollArea(page);
    const auto addPage = [&](PageId id, QWidget *widget) {
        details->addWidget(widget);
        bench.registry.addPage(id, *widget, [bench, id, details, widget, scroll] {
            if (!bench.document.state().isComparing() && id == PageId::Fit)
                return;
            // The Physics workspace borrows the fit panel.
            if (details->indexOf(widget) < 0)
                details->addWidget(widget);
            details->setCurrentWidget(widget);
            if (id != PageId::Method && bench.document.state().isComparing())
                bench.registry.dock(DockId::Verdicts).show();
            // On a low screen it is below the table. The layout has to settle first.
            if (id == PageId::Fit)
                QTimer::singleShot(0, scroll,
                                   [scroll, details] { scroll->ensureWidgetVisible(details, 0, 0); });
        });
    };
    auto *fit = bench.registry.addPanel(new FitPanel(bench.document, bench.tasks));
    addPage(PageId::Method, new MethodPanel(bench.document, bench.evaluator));
    addPage(PageId::Probe, new ProbePanel(bench.evaluator));
    addPage(PageId::Fit, fit);
    QObject::connect(fit, &FitPanel::refused, &bench.notices,
                     [&notices = bench.notices](const QString &reason) { notices.postProblems({reason}); });
    QObject::connect(fit, &FitPanel::reported, &bench.notices, &NoticeBar::post);
    auto *table = bench.registry.addPanel(new VerdictTable(bench.evaluator));
    QObject::connect(table, &VerdictTable::cellPressed, details,
                     [bench] { bench.registry.showPage(PageId::Method); });

    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(table);
    layout->addWidget(details, 1);
    // The user's own row is the last.
    QObject::connect(
        &bench.evaluator, &Evaluator::ownMethodChanged, scroll,
        [scroll, table] { scroll->ensureVisible(0, table->sizeHint().height(), 0, 0); },
        Qt::QueuedConnection);
    QDockWidget *dock =
        addDock(bench, DockId::Verdicts, "verdicts", Tr::tr("Verdicts"), Qt::RightDockWidgetArea, scroll);
    dock->setTitleBarWidget(new VerdictHeadline(bench.evaluator));
}

} // namespace

void addAnimateDocks(const Workbench &bench)
{
    addDock(bench, DockId::Animations, "animations", Tr::tr("Animations"), Qt::LeftDockWidgetArea,
            bench.registry.addPanel(new AnimationList(bench)))
        ->setTitleBarWidget(new QWidget);
    auto *inspector = bench.registry.addPanel(new KeyInspector(bench));
    addDock(bench, DockId::Inspector, "inspector", Tr::tr("Selection"), Qt::RightDockWidgetArea, inspector)
        ->setTitleBarWidget(new ExchangeLine(bench.document));

    auto *sheet = new TrackSheet(bench.document, bench.player);
    QObject::connect(sheet, &TrackSheet::touched, &bench.canvas, qOverload<>(&QWidget::setFocus));
    QObject::connect(sheet, &TrackSheet::renameRequested, inspector, &KeyInspector::rename);
    sheet->setContextMenuPolicy(Qt::ActionsContextMenu);
    using enum ActionId;
    for (const ActionId id : {ToggleKeys, InBetweens, Follow, FillFrames, Cut, Copy, Paste, Delete,
                              NewAnimation, FramesEarlier, FramesLater, RemoveFrames})
        sheet->addAction(&bench.registry.action(id));

    auto *timing = new QWidget;
    auto *layout = new QVBoxLayout(timing);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(new TimingBar(bench));
    layout->addWidget(sheet, 1);
    auto *both = new QSplitter;
    both->addWidget(timing);
    both->addWidget(bench.registry.addPanel(new MovesTable(bench)));
    both->setStretchFactor(0, 1);
    both->setCollapsible(0, false);
    both->setSizes({600, 340});
    QDockWidget *tracks =
        addDock(bench, DockId::Tracks, "tracks", Tr::tr("Tracks"), Qt::BottomDockWidgetArea, both);
    tracks->setFeatures(QDockWidget::NoDockWidgetFeatures);
    tracks->setTitleBarWidget(new QWidget);
}

void addPhysicsDocks(const Workbench &bench)
{
    auto *fitHolder = new QWidget;
    (new QVBoxLayout(fitHolder))->setContentsMargins(0, 0, 0, 0);
    QObject::connect(&bench.document, &Document::changed, fitHolder, [bench, fitHolder] {
        if (auto &fit = bench.registry.panel<FitPanel>();
            bench.document.state().view.workspace == Workspace::Physics && fit.parentWidget() != fitHolder) {
            bench.registry.showPage(PageId::Method);
            fitHolder->layout()->addWidget(&fit);
            fit.show();
        }
    });
    auto *threshold = new ThresholdEditor(bench.document);
    QObject::connect(threshold, &ThresholdEditor::adjusting, &bench.canvas, &Canvas::previewSolidPixels);
    auto *body = new PropertiesPanel(bench.document);
    for (QWidget *editor :
         std::initializer_list<QWidget *>{fitHolder, new MaterialPanel(bench.document), threshold})
        body->addEditor(editor);
    body->setMinimumWidth(285);
    addDock(bench, DockId::Body, "body", Tr::tr("Body"), Qt::RightDockWidgetArea, body)
        ->setTitleBarWidget(new QWidget);

    auto *page = new QWidget;
    auto *grid = new QGridLayout(page);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(0);
    grid->addWidget(newTestBar(bench), 0, 0, 1, 2);
    grid->addWidget(bench.registry.addPanel(new BodyGrid(bench)), 1, 0);
    grid->addWidget(bench.registry.addPanel(new SeamView(bench.document)), 1, 1);
    grid->setColumnStretch(0, 1);
    grid->setRowStretch(1, 1);
    QDockWidget *bodies =
        addDock(bench, DockId::Bodies, "bodies", Tr::tr("Bodies"), Qt::BottomDockWidgetArea, page);
    bodies->setFeatures(QDockWidget::NoDockWidgetFeatures);
    bodies->setTitleBarWidget(new QWidget);
}

void addDocks(const Workbench &bench, ImportFlow &imports)
{
    auto *player = bench.registry.addPanel(new Timeline(bench.document, bench.player));
    addSpritesDock(bench, imports);
    addPropertiesDock(bench);
    addVerdictsDock(bench);

    QDockWidget *timeline =
        addDock(bench, DockId::Timeline, "timeline", Tr::tr("Timeline"), Qt::BottomDockWidgetArea, player);
    timeline->setFeatures(QDockWidget::NoDockWidgetFeatures);
    timeline->setTitleBarWidget(new QWidget);

    auto *analysis = bench.registry.addPanel(new AnalysisDock(bench));
    bench.registry.addDock(DockId::Analysis, *analysis);
    bench.window.addDockWidget(Qt::BottomDockWidgetArea, analysis, Qt::Vertical);
}

} // namespace hitlab
