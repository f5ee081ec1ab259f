#pragma once

#include "app/workbench/workbench.h"

// Each function adds one menu to the window's menu bar. The workspaces add their own actions afterwards.

namespace hitlab {

class Fitter;
class ImportFlow;
class ProjectFlow;
class WorkspaceSwitcher;

void addFileMenu(const Workbench &bench, ImportFlow &imports, ProjectFlow &projects);
void addEditMenu(const Workbench &bench, ImportFlow &imports, const WorkspaceSwitcher &workspaces);
void addViewMenu(const Workbench &bench, WorkspaceSwitcher &workspaces);
void addSpriteMenu(const Workbench &bench);
void addHitboxMenu(const Workbench &bench, Fitter &fitter);
void addAnalyseMenu(const Workbench &bench);
void addHelpMenu(const Workbench &bench);

} // namespace hitlab
