#pragma once

#include "app/workbench/workbench.h"

#include <array>

namespace hitlab {

/// Adds the commands on animations, tracks and keys. Call this after adding the hitbox tools and before
/// making the panels.
void addAnimateActions(const Workbench &bench, QMenu &menu);
/// Each action activates the box tool for one of the project's first five kinds. Actions with no such kind
/// are hidden.
inline constexpr std::array newBoxActions{ActionId::NewBox1, ActionId::NewBox2, ActionId::NewBox3,
                                          ActionId::NewBox4, ActionId::NewBox5};

} // namespace hitlab
