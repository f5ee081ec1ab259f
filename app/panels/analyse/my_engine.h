#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// The engine that the user chose last, with which a new project starts.
std::optional<GameEngine> lastChosenEngine();

/// Adds the submenu in which the user chooses the engine of their game.
void addMyEngineMenu(const Workbench &bench, QMenu &parent);

} // namespace hitlab
