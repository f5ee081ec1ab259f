// The smallest circle around the solid pixels. Two circles overlap when their centres are nearer than
// the sum of their radii, whatever the angle.

#include "core/collision/methods/convex.h"
#include "core/collision/methods/methods.h"

namespace hitlab::methods {
namespace {

/// It stays a circle under uneven scale, by growing with the larger factor.
Circle posedCircle(const Circle &circle, const PosedSprite &sprite)
{
    const Vec2 scale = sprite.pose().scale;
    return {sprite.toWorld().map(circle.center), circle.radius * std::max(scale.x, scale.y)};
}

Outcome runCircle(const Pair &pair, Trial &trial)
{
    const Enclosures shapes(pair, trial);
    if (shapes.isEitherEmpty())
        return shapes.nothingToEnclose();

    const Circle a = posedCircle(shapes.a().circle, pair.a());
    const Circle b = posedCircle(shapes.b().circle, pair.b());
    const Separation separation = separate(a, b);
    trial.stopClock();
    return convexOutcome(Tr::tr("circles"), separation, a, b);
}

} // namespace

Method circle()
{
    return {.id = "circle",
            .name = Tr::tr("Circle"),
            .group = MethodGroup::Shapes,
            .summary = Tr::tr("The smallest circle around the solid pixels."),
            .workUnit = WorkUnit::Axes,
            .run = runCircle};
}

} // namespace hitlab::methods
