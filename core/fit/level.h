#pragma once

#include "core/fit/cell.h"
#include "core/fit/trace.h"

namespace hitlab {

/// Corners are added to a level's outline until its share of wrong pixels is at most this, which is safely
/// under 1%.
constexpr double levelWrongShare = 0.008;
/// An island of this many pixels is large enough for a player to notice, however large the rest of the art
/// is.
constexpr double particleArea = 12;

/// Guesses whether the traced art is a level, rather than a single prop or character.
bool looksLikeLevel(QSize size, const std::vector<Loop> &loops, const Cell &cell);

} // namespace hitlab
