#pragma once

#include "app/window/workbench.h"

class QStackedWidget;

namespace hitlab {

class ImportFlow;
class SpriteList;
class Timeline;

/// The panels around the canvas. The window owns them.
struct Docks {
    SpriteList *sprites = nullptr;
    Timeline *timeline = nullptr;
    /// Under the verdicts: the selected method, or the probe while that tool is in hand.
    QStackedWidget *details = nullptr;
    /// Those that the View menu switches.
    QList<QDockWidget *> closable;

    /// The timeline is there exactly while a sprite has several frames, whatever a saved layout says.
    void showTimelineIfNeeded() const;
};

Docks addDocks(const Workbench &bench, ImportFlow &imports);

} // namespace hitlab
