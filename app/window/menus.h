#pragma once

#include "app/workbench/workbench.h"

// Each function adds one menu to the window's menu bar.

namespace hitlab {

class ImportFlow;
class ProjectFlow;
class Workspaces;

void addFileMenu(const Workbench &bench, ImportFlow &imports, ProjectFlow &projects);
void addEditMenu(const Workbench &bench, ImportFlow &imports);
void addViewMenu(const Workbench &bench, Workspaces &workspaces);
void addSpriteMenu(const Workbench &bench);
void addHitboxMenu(const Workbench &bench);
void addAnimateMenu(const Workbench &bench);
void addAnalyseMenu(const Workbench &bench);
void addHelpMenu(const Workbench &bench);

} // namespace hitlab
