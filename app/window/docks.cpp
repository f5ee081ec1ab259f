#include "app/window/docks.h"

#include "app/panels/asset_browser.h"
#include "app/panels/method_panel.h"
#include "app/panels/pose_editor.h"
#include "app/panels/probe_panel.h"
#include "app/panels/properties_panel.h"
#include "app/panels/sprite_list.h"
#include "app/panels/threshold_editor.h"
#include "app/panels/timeline.h"
#include "app/panels/verdict_headline.h"
#include "app/panels/verdict_table.h"
#include "app/window/import_flow.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QStackedWidget>
#include <QTabBar>

namespace hitlab {
namespace {

QDockWidget *addDock(const Workbench &bench, const QString &id, const QString &title, Qt::DockWidgetArea area,
                     QWidget *content)
{
    auto *dock = new QDockWidget(title, &bench.window);
    dock->setObjectName(id);
    dock->setWidget(content);
    bench.window.addDockWidget(area, dock);
    return dock;
}

/// The tabs stand in for the dock's title, to save a line.
QDockWidget *addSpritesDock(const Workbench &bench, ImportFlow &imports, SpriteList *sprites)
{
    auto *browser = new AssetBrowser(bench.document, bench.player);
    QObject::connect(browser, &AssetBrowser::addRequested, &imports,
                     [&imports](FrameRef frame) { imports.addSprite(frame); });
    auto *pages = new QStackedWidget;
    pages->addWidget(sprites);
    pages->addWidget(browser);

    auto *tabs = new QTabBar;
    tabs->setObjectName("spriteTabs");
    tabs->setAccessibleName(Tr::tr("Sprites or assets"));
    tabs->addTab(Tr::tr("Sprites"));
    tabs->addTab(Tr::tr("Assets"));
    tabs->setDrawBase(false);
    QObject::connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    QObject::connect(&imports, &ImportFlow::manyFramesArrived, tabs, [tabs] { tabs->setCurrentIndex(1); });
    auto *title = new QWidget;
    auto *layout = new QHBoxLayout(title);
    layout->setContentsMargins(2, 2, 2, 0);
    layout->addWidget(tabs);
    layout->addStretch();

    QDockWidget *dock =
        addDock(bench, "sprites", Tr::tr("Sprites and Assets"), Qt::LeftDockWidgetArea, pages);
    dock->setTitleBarWidget(title);
    return dock;
}

QDockWidget *addPropertiesDock(const Workbench &bench)
{
    auto *threshold = new ThresholdEditor(bench.document);
    QObject::connect(threshold, &ThresholdEditor::adjusting, &bench.canvas, &Canvas::previewSolidPixels);
    auto *properties = new PropertiesPanel(bench.document);
    properties->addEditor(new PoseEditor(bench.document));
    properties->addEditor(threshold);
    return addDock(bench, "properties", Tr::tr("Properties"), Qt::LeftDockWidgetArea, properties);
}

QDockWidget *addVerdictsDock(const Workbench &bench, QStackedWidget *details)
{
    details->addWidget(new MethodPanel(bench.document, bench.evaluator));
    details->addWidget(new ProbePanel(bench.evaluator));
    auto *table = new VerdictTable(bench.evaluator);
    QObject::connect(table, &VerdictTable::cellPressed, details, [details] { details->setCurrentIndex(0); });

    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(table);
    layout->addWidget(details, 1);
    QDockWidget *dock = addDock(bench, "verdicts", Tr::tr("Verdicts"), Qt::RightDockWidgetArea, page);
    dock->setTitleBarWidget(new VerdictHeadline(bench.evaluator));
    return dock;
}

} // namespace

void Docks::showTimelineIfNeeded() const
{
    timeline->parentWidget()->setVisible(timeline->sprite() != nullptr);
}

Docks addDocks(const Workbench &bench, ImportFlow &imports)
{
    Docks docks{new SpriteList(bench.document, bench.evaluator), new Timeline(bench.document, bench.player),
                new QStackedWidget};
    docks.closable = {addSpritesDock(bench, imports, docks.sprites), addPropertiesDock(bench),
                      addVerdictsDock(bench, docks.details)};

    bench.window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    bench.window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget *timeline =
        addDock(bench, "timeline", Tr::tr("Timeline"), Qt::BottomDockWidgetArea, docks.timeline);
    timeline->setFeatures(QDockWidget::NoDockWidgetFeatures);
    timeline->setTitleBarWidget(new QWidget);
    QObject::connect(docks.timeline, &Timeline::neededChanged, timeline, &QWidget::setVisible);
    return docks;
}

} // namespace hitlab
