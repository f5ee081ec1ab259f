#pragma once

#include "app/workbench/workbench.h"

#include <array>

namespace hitlab {

/// Adds the commands on animations, tracks and keys. Call this after adding the hitbox tools and before
/// making the panels.
void addAnimateActions(const Workbench &bench, QMenu &menu);
/// The first action activates the box tool for the project's first hitbox kind, the second for its second
/// kind, and so on up to five. Surplus actions are hidden if the project has fewer kinds.
inline constexpr std::array newBoxActions{ActionId::NewBox1, ActionId::NewBox2, ActionId::NewBox3,
                                          ActionId::NewBox4, ActionId::NewBox5};

} // namespace hitlab
