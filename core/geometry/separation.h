#pragma once

#include "core/geometry/primitives.h"

#include <functional>

namespace hitlab {

/// Shapes that overlap by no more than this only touch. It absorbs the rounding of a rotation.
constexpr double touchTolerance = 1e-9;

/// The projection, or shadow, of a shape on an axis.
struct Interval {
    double min = 0;
    double max = 0;
};

Interval shadowOf(const Ring &points, Vec2 axis);

/// How two convex shapes lie to each other.
struct Separation {
    bool overlapping = false;
    /// Length 1, from A toward B: the normal when they overlap, else an axis that separates them.
    Vec2 axis{1, 0};
    Interval shadowA;
    Interval shadowB;
    /// How far B must move along the axis to come free; 0 when apart.
    double depth = 0;
    /// The distance between the shapes' nearest points; 0 when they overlap or touch.
    double distance = 0;
    int axesTested = 0;
};

/// Called for each axis that is tried, with how the shapes lie on that axis.
using AxisObserver = std::function<void(const Separation &onAxis)>;

/// The separating-axis test, which stops at the first axis with a gap. Either winding will do.
/// It leaves `distance` at 0, as the test does not need it: see distanceBetween().
Separation separate(const Ring &convexA, const Ring &convexB, const AxisObserver &observer = {});
Separation separate(const Box &a, const Box &b, const AxisObserver &observer = {});
Separation separate(const Circle &a, const Circle &b, const AxisObserver &observer = {});

/// The shortest distance between two outlines that do not cross.
double distanceBetween(const Ring &a, const Ring &b);

} // namespace hitlab
