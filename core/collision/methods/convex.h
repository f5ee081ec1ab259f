#pragma once

// Code shared by the four collision methods that wrap each sprite in a convex shape.

#include "core/collision/method.h"
#include "core/geometry/separation.h"

namespace hitlab::methods {

/// The shapes fitted to both sprites' solid pixels, in frame space.
class Enclosures
{
public:
    /// Fits the shapes and then restarts the trial's clock, because a game fits its shapes at load time.
    Enclosures(const Pair &pair, Trial &trial);

    const Enclosure &a() const { return m_a->enclosure(); }
    const Enclosure &b() const { return m_b->enclosure(); }
    bool isEitherEmpty() const { return a().hull.empty() || b().hull.empty(); }
    /// Returns the outcome for a sprite without solid pixels, which is a miss.
    Outcome nothingToEnclose() const;

private:
    std::shared_ptr<const Silhouette> m_a;
    std::shared_ptr<const Silhouette> m_b;
};

/// Builds the pseudo-code of a separating-axis test. `shapesLine` says what the shapes are, and `axesLine`
/// says which axes are tried.
QStringList convexCode(const QString &shapesLine, const QString &axesLine);
/// Records a step that shows the two shapes, for the user to step through. Returns a callback that records
/// one more step for each separating axis that is tried.
AxisObserver axisSteps(const Trial &trial, const Shape &a, const Shape &b);

/// Builds the outcome of a test between two convex shapes. A hit reports the penetration depth and normal,
/// and a miss reports the distance and the separating axis. The diagram shows the shapes and their
/// projections on that normal or axis. `shapes` names the shapes in the plural, such as "circles".
Outcome convexOutcome(const QString &shapes, const Separation &separation, const Ring &a, const Ring &b);
Outcome convexOutcome(const QString &shapes, const Separation &separation, const Circle &a, const Circle &b);

} // namespace hitlab::methods
