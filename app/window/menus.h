#pragma once

// Each function adds one menu to the window's menu bar.

#include "app/workbench/workbench.h"

namespace hitlab {

class AnalysisDock;
class ImportFlow;
class ProjectFlow;
class ToolBox;
struct Docks;

void addFileMenu(const Workbench &bench, ImportFlow &imports, ProjectFlow &projects);
QMenu &addEditMenu(const Workbench &bench, ImportFlow &imports);
QMenu &addViewMenu(const Workbench &bench);
void addSpriteMenu(const Workbench &bench, const Docks &docks);
void addHitboxMenu(const Workbench &bench, const Docks &docks, ToolBox &tools);
void addAnalyseMenu(const Workbench &bench, AnalysisDock &dock, ToolBox &tools);
void addHelpMenu(const Workbench &bench);
void addExportActions(const Workbench &bench, QMenu &menu);

/// The File menu's actions that save a PNG.
void addPictureActions(const Workbench &bench, QMenu &menu);

} // namespace hitlab
