#pragma once

#include "app/workbench/workbench.h"

namespace hitlab {

/// The game engine that the user chose most recently. A new project starts with this engine.
std::optional<GameEngine> lastChosenEngine();

/// Adds the submenu in which the user chooses the engine of their game.
void addMyEngineMenu(const Workbench &bench, QMenu &parent);

} // namespace hitlab
