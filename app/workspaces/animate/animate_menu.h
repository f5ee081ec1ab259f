#pragma once

#include "app/workbench/workbench.h"

#include <array>

namespace hitlab {

/// The commands on animations, tracks and keys. They need the hitbox tools, and the panels need them.
void addAnimateActions(const Workbench &bench, QMenu &menu);
/// Each takes up the box tool for one of the first kinds. Those past the project's last kind are invisible.
inline constexpr std::array newBoxActions{ActionId::NewBox1, ActionId::NewBox2, ActionId::NewBox3,
                                          ActionId::NewBox4, ActionId::NewBox5};

} // namespace hitlab
