#pragma once

#include "core/model/hitbox.h"
#include "core/model/physics.h"

namespace hitlab {

/// The shapes that an engine has. All have circles.
struct ShapeRules {
    enum class Polygons {
        WithHoles,
        OneRing,
        /// One ring, unless the outline follows the pixel grid. Godot would cut such an outline through pixel
        /// centres, and it misses points that lie exactly on its cuts.
        OneRingUnlessOnTheGrid,
        Convex,
        /// Solid outlines as closed loops of edges. A sensor stays convex pieces, as a loop has no inside.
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
    /// Whether it sums areas and inertia in 32-bit floats about the pivot, as Box2D does.
    bool sumsInFloats = false;
};

/// A hitbox as an engine gets it, still in frame pixels.
struct EngineHitbox {
    Hitbox hitbox;
    std::vector<Shape> parts;
    /// Whether it reports overlaps and blocks nothing.
    bool isSensor = false;
    Physics physics;
    CollisionFilter filter;
    /// Used instead of polygons in `parts`. Each chain has the solid on its right, as seen on screen.
    std::vector<Ring> chains;
    /// True if its one chain is a line with two ends, and no loop.
    bool isOpen = false;

    /// The outlines of the parts that are polygons, clockwise on screen.
    std::vector<Ring> rings() const;
    std::vector<Circle> circles() const;
};

struct EngineFrame {
    std::vector<EngineHitbox> hitboxes;
    /// Each warning and refusal names its hitbox.
    QStringList warnings;
    QStringList refusals;
};

/// The sides of a polygon that stays within a quarter of a pixel of a curve of this radius.
int sidesFor(double radius);

EngineFrame shapesForEngine(const Frame &frame, const KindTable &kinds, const ShapeRules &rules,
                            double pixelsPerMeter);

} // namespace hitlab
