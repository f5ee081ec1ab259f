#pragma once

#include "core/geometry/primitives.h"

#include <functional>

namespace hitlab {

/// Shapes that overlap by at most this distance count as only touching. It absorbs the rounding error of a
/// rotation.
constexpr double touchTolerance = 1e-9;

/// The projection, or shadow, of a shape on an axis.
struct Interval {
    double min = 0;
    double max = 0;
};

Interval shadowOf(const Ring &points, Vec2 axis);

/// The result of a separating-axis test on two convex shapes.
struct Separation {
    bool overlapping = false;
    /// A unit vector from A toward B: the collision normal if the shapes overlap, and otherwise an axis that
    /// separates them.
    Vec2 axis{1, 0};
    Interval shadowA;
    Interval shadowB;
    /// How far B must move along the axis to stop overlapping A. It is 0 if they are apart.
    double depth = 0;
    /// The distance between the shapes' nearest points; 0 when they overlap or touch.
    double distance = 0;
    int axesTested = 0;
};

/// Called for each axis that is tried, with the result for that axis.
using AxisObserver = std::function<void(const Separation &onAxis)>;

/// The separating-axis test, which stops at the first axis with a gap. Rings may have either winding. The
/// overload for rings leaves `distance` at 0; use distanceBetween() to measure it.
Separation separate(const Ring &convexA, const Ring &convexB, const AxisObserver &observer = {});
Separation separate(const Box &a, const Box &b, const AxisObserver &observer = {});
Separation separate(const Circle &a, const Circle &b, const AxisObserver &observer = {});

/// The shortest distance between two outlines that do not cross.
double distanceBetween(const Ring &a, const Ring &b);

} // namespace hitlab
