#include "app/window/docks.h"

#include "app/panels/animate/hitbox_panel.h"
#include "app/panels/animate/timeline.h"
#include "app/panels/compare/method_panel.h"
#include "app/panels/compare/pose_editor.h"
#include "app/panels/compare/probe_panel.h"
#include "app/panels/compare/sprite_list.h"
#include "app/panels/compare/threshold_editor.h"
#include "app/panels/compare/verdict_headline.h"
#include "app/panels/compare/verdict_table.h"
#include "app/panels/import/asset_browser.h"
#include "app/panels/import/import_flow.h"
#include "app/panels/physics/fit_panel.h"
#include "app/workbench/properties_panel.h"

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
QTabBar *addTabbedDock(const Workbench &bench, Docks &docks, const QString &id, const QString &name,
                       const QList<std::pair<QString, QWidget *>> &contents)
{
    auto *pages = new QStackedWidget;
    auto *tabs = new QTabBar;
    tabs->setObjectName(id + "Tabs");
    tabs->setAccessibleName(name);
    tabs->setDrawBase(false);
    tabs->setFocusPolicy(Qt::TabFocus);
    for (const auto &[text, page] : contents) {
        tabs->addTab(text);
        pages->addWidget(page);
    }
    QObject::connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    auto *title = new QWidget;
    auto *layout = new QHBoxLayout(title);
    layout->setContentsMargins(2, 2, 2, 0);
    layout->addWidget(tabs);
    layout->addStretch();

    docks.closable.append(addDock(bench, id, name, Qt::LeftDockWidgetArea, pages));
    docks.closable.last()->setTitleBarWidget(title);
    return tabs;
}

void addSpritesDock(const Workbench &bench, ImportFlow &imports, Docks &docks)
{
    auto *browser = new AssetBrowser(bench.document, bench.player);
    QObject::connect(browser, &AssetBrowser::addRequested, &imports,
                     [&imports](FrameRef frame) { imports.addSprite(frame); });
    QTabBar *tabs = addTabbedDock(bench, docks, "sprites", Tr::tr("Sprites and Assets"),
                                  {{Tr::tr("Sprites"), docks.sprites}, {Tr::tr("Assets"), browser}});
    QObject::connect(&imports, &ImportFlow::manyFramesArrived, tabs, [tabs] { tabs->setCurrentIndex(1); });
}

void addPropertiesDock(const Workbench &bench, Docks &docks)
{
    auto *threshold = new ThresholdEditor(bench.document);
    QObject::connect(threshold, &ThresholdEditor::adjusting, &bench.canvas, &Canvas::previewSolidPixels);
    auto *sprite = new PropertiesPanel(bench.document);
    sprite->addEditor(new PoseEditor(bench.document));
    sprite->addEditor(threshold);
    auto *hitboxes = new PropertiesPanel(bench.document);
    hitboxes->addEditor(docks.hitboxes);
    docks.propertyTabs = addTabbedDock(bench, docks, "properties", Tr::tr("Properties"),
                                       {{Tr::tr("Properties"), sprite}, {Tr::tr("Hitboxes"), hitboxes}});
}

QDockWidget *addVerdictsDock(const Workbench &bench, const Docks &docks)
{
    QStackedWidget *details = docks.details;
    details->addWidget(new MethodPanel(bench.document, bench.evaluator));
    details->addWidget(new ProbePanel(bench.evaluator));
    details->addWidget(docks.fit);
    QObject::connect(docks.fit, &FitPanel::refused, &bench.notices,
                     [&notices = bench.notices](const QString &reason) { notices.postProblems({reason}); });
    QObject::connect(docks.fit, &FitPanel::replacedUnseen, &bench.notices,
                     [&notices = bench.notices](const QString &message) {
                         notices.post({Tone::Info, {message}});
                     });
    auto *table = new VerdictTable(bench.evaluator);
    QObject::connect(table, &VerdictTable::cellPressed, details,
                     [docks] { docks.showDetails(Docks::DetailsPage::Method); });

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

void Docks::showProperties(PropertiesPage page) const
{
    propertyTabs->setCurrentIndex(static_cast<int>(page));
}

void Docks::showDetails(DetailsPage page) const
{
    details->setCurrentIndex(static_cast<int>(page));
    if (page != DetailsPage::Method)
        closable.last()->show();
}

void Docks::showTimelineIfNeeded() const
{
    timeline->parentWidget()->setVisible(timeline->sprite() != nullptr);
}

Docks addDocks(const Workbench &bench, ImportFlow &imports)
{
    Docks docks{new SpriteList(bench.document, bench.evaluator), new Timeline(bench.document, bench.player),
                new HitboxPanel(bench.document), new FitPanel(bench.document, bench.tasks),
                new QStackedWidget};
    addSpritesDock(bench, imports, docks);
    addPropertiesDock(bench, docks);
    docks.closable.append(addVerdictsDock(bench, docks));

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
