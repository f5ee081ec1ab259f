#pragma once

#include "core/geometry/shape.h"
#include "core/mask/bit_mask.h"

namespace hitlab::methods {

/// Reproduces Godot's BitMap.opaque_to_polygons: returns the simplified outline of each island of pixels.
std::vector<Ring> godotOutlines(const BitMask &pixels, double epsilon);

/// The polygons that "Create CollisionPolygon2D Sibling" in Godot's editor generates for a picture, at its
/// default settings. Art::derived() caches them.
struct GodotPolygons {
    explicit GodotPolygons(const QImage &image);

    /// The polygons' outlines, in frame pixels.
    std::vector<Ring> rings;
};

} // namespace hitlab::methods
