#pragma once

#include "core/geometry/shape.h"

#include <optional>

namespace hitlab {

/// A point where the insides of two shapes meet, concave ones and holes included. Touching is no overlap.
std::optional<Vec2> findOverlap(const Shape &a, const Shape &b);

/// For shapes that do not overlap.
double gapBetween(const Shape &a, const Shape &b);

} // namespace hitlab
