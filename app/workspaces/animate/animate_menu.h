#pragma once

#include "app/workbench/workbench.h"

#include <array>

namespace hitlab {

/// Adds the commands on animations, tracks and keys. Call this after adding the hitbox tools and before
/// making the panels.
void addAnimateActions(const Workbench &bench, QMenu &menu);
/// One action for each of the project's first five hitbox kinds. Each activates the box tool for drawing a
/// hitbox of that kind. If the project has fewer kinds, the extra actions are hidden.
inline constexpr std::array newBoxActions{ActionId::NewBox1, ActionId::NewBox2, ActionId::NewBox3,
                                          ActionId::NewBox4, ActionId::NewBox5};

} // namespace hitlab
