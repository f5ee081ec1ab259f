#pragma once

#include "app/workbench/workbench.h"

class QStackedWidget;
class QTabBar;

namespace hitlab {

class FitPanel;
class HitboxPanel;
class ImportFlow;
class SpriteList;
class Timeline;

/// The panels around the canvas. The window owns them.
struct Docks {
    enum class PropertiesPage { Sprite, Hitboxes };
    /// Under the verdicts.
    enum class DetailsPage { Method, Probe, Fit };

    SpriteList *sprites = nullptr;
    Timeline *timeline = nullptr;
    HitboxPanel *hitboxes = nullptr;
    FitPanel *fit = nullptr;
    QStackedWidget *details = nullptr;
    QTabBar *propertyTabs = nullptr;
    /// Those that the View menu switches.
    QList<QDockWidget *> closable;

    void showProperties(PropertiesPage page) const;
    void showDetails(DetailsPage page) const;
    /// The timeline is there exactly while a sprite has several frames, whatever a saved layout says.
    void showTimelineIfNeeded() const;
};

Docks addDocks(const Workbench &bench, ImportFlow &imports);

} // namespace hitlab
