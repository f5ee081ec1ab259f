#pragma once

#include "core/model/hitbox.h"
#include "core/model/physics.h"

namespace hitlab {

/// Describes which shapes an engine supports. Every engine supports circles.
struct ShapeRules {
    enum class Polygons {
        WithHoles,
        OneRing,
        /// Each polygon is exported as one outline without holes. However, an outline that follows the pixel
        /// grid is split into convex pieces. If Godot split it instead, the cuts would pass through pixel
        /// centres, and Godot would miss collisions at points exactly on those cuts.
        OneRingUnlessOnTheGrid,
        Convex,
        /// Solid outlines become closed loops of edges. Sensors are still split into convex pieces, because a
        /// loop has no inside.
        Chains,
    };
    enum class Capsules { Native, AsBoxAndCircles, AsPolygon };

    Polygons polygons = Polygons::Convex;
    bool hasBoxes = false;
    Capsules capsules = Capsules::AsBoxAndCircles;
    /// In metres: the engine welds vertices closer than weldDistance, and drops a vertex within flatDistance
    /// of the line between its neighbours.
    double weldDistance = 0;
    double flatDistance = 0;
    /// True if the engine computes area and inertia in 32-bit floats, with coordinates relative to the pivot,
    /// as Box2D does. Rounding can then reduce a small shape's area or inertia to zero.
    bool sumsInFloats = false;
};

/// A hitbox converted to shapes that an engine supports. Coordinates are still in frame pixels.
struct EngineHitbox {
    Hitbox hitbox;
    std::vector<Shape> parts;
    /// True if the hitbox reports overlaps but blocks nothing.
    bool isSensor = false;
    Physics physics;
    CollisionFilter filter;
    /// The outlines as chains of edges, which replace the polygons in `parts` when chains are exported.
    /// Walking along a chain on screen, the solid side is on the right.
    std::vector<Ring> chains;
    /// True if the hitbox's only chain is an open line rather than a loop.
    bool isOpen = false;

    /// The outlines of the parts that are polygons, clockwise on screen.
    std::vector<Ring> rings() const;
    std::vector<Circle> circles() const;
};

struct EngineFrame {
    std::vector<EngineHitbox> hitboxes;
    /// Messages for the user, each naming the hitbox that it is about. A refusal stops the export; a warning
    /// does not.
    QStringList warnings;
    QStringList refusals;
};

/// Returns how many sides a polygon needs to stay within a quarter of a pixel of a curve of this radius.
int sidesFor(double radius);

EngineFrame shapesForEngine(const Frame &frame, const KindTable &kinds, const ShapeRules &rules,
                            double pixelsPerMeter);

} // namespace hitlab
