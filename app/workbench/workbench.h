#pragma once

#include "app/canvas/canvas.h"
#include "app/document/player.h"
#include "app/document/sweeper.h"
#include "app/document/task_runner.h"
#include "app/workbench/notice_bar.h"
#include "app/workbench/registry.h"
#include "app/workbench/tool_box.h"

#include <QAction>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace hitlab {

/// References to the parts of the window that actions use. All these parts outlive the actions.
struct Workbench {
    QMainWindow &window;
    Document &document;
    Evaluator &evaluator;
    TaskRunner &tasks;
    Player &player;
    Sweeper &sweeper;
    Canvas &canvas;
    NoticeBar &notices;
    Registry &registry;
    ToolBox &tools;

    /// Brings all sprites into view. `margin` is a fraction of the longer side of the box around them.
    void fitScene(double margin = 0) const;
    /// Brings the two sprites being tested into view. If the Sweep page is open, also brings the sweep's path
    /// into view.
    void revealPair(double margin = 0) const;
    /// Keeps the action enabled exactly while `condition` holds.
    void enableWhile(QAction *action, const std::function<bool()> &condition) const;
    /// The same for a costly condition that depends only on these parts of the document.
    void enableWhile(QAction *action, Parts parts, const std::function<bool()> &condition) const;
    void enableWithSelection(QAction *action) const;
    /// Adds an action that applies `change` as one undo step, which is named after the action.
    QAction *addEdit(QMenu &menu, const ActionSpec &spec, const Document::Change &change) const;
};

} // namespace hitlab
