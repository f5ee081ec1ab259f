#include "app/workbench/docks.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace hitlab {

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

void addBottomDock(const Workbench &bench, DockId id, const QString &name, const QString &title,
                   QWidget *content)
{
    QDockWidget *dock = addDock(bench, id, name, title, Qt::BottomDockWidgetArea, content);
    dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    dock->setTitleBarWidget(new QWidget);
}

void addTabbedDock(const Workbench &bench, DockId id, const QString &name, const QString &title,
                   const QList<DockPage> &contents)
{
    auto *pages = new QStackedWidget;
    // Allow the dock to shrink to three lines, so that a panel below it still fits on a short screen. Its
    // pages can scroll.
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

} // namespace hitlab
