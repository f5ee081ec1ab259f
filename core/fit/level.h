#pragma once

#include "core/fit/cell.h"
#include "core/fit/trace.h"

namespace hitlab {

/// A level gets more corners until no more than this share of it is wrong: safely under 1%.
constexpr double levelWrongShare = 0.008;
/// A player sees a part of this many pixels, however large the rest of the art is.
constexpr double particleArea = 12;

/// Whether traced art of this size is scenery to walk about in, rather than one prop or figure.
bool looksLikeLevel(QSize size, const std::vector<Loop> &loops, const Cell &cell);

} // namespace hitlab
