#pragma once

#include "core/geometry/shape.h"
#include "core/mask/bit_mask.h"

namespace hitlab::methods {

/// What Godot's BitMap.opaque_to_polygons gives for these pixels: the outline of each island, simplified.
std::vector<Ring> godotOutlines(const BitMask &pixels, double epsilon);

/// What "Create CollisionPolygon2D Sibling" in Godot's editor makes of a picture, at its default settings.
/// See Art::derived().
struct GodotPolygons {
    explicit GodotPolygons(const QImage &image);

    /// In frame pixels.
    std::vector<Ring> rings;
};

} // namespace hitlab::methods
