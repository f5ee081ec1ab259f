// The smallest circle around the solid pixels. Two circles overlap when their centres are nearer than
// the sum of their radii, whatever the angle.

#include "core/collision/methods/convex.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"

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
    const Separation separation = separate(a, b, trial.isObserved() ? axisSteps(trial, a, b) : nullptr);
    trial.stopClock();
    return convexOutcome(Tr::tr("circles"), separation, a, b);
}

Result<MoveVerdicts> circleMoves(const Pair &pair, const Trial & /*trial*/, const Progress & /*progress*/)
{
    const Circle a = posedCircle(pair.a().silhouette()->enclosure().circle, pair.a());
    const Circle b = posedCircle(pair.b().silhouette()->enclosure().circle, pair.b());
    return a.radius > 0 && b.radius > 0 ? convexMoves({a.center}, {b.center}, a.radius + b.radius)
                                        : MoveVerdicts{};
}

} // namespace

Method circle()
{
    return {.id = "circle",
            .name = Tr::tr("Circle"),
            .group = MethodGroup::Shapes,
            .summary = Tr::tr("The smallest circle around the solid pixels."),
            .workUnit = WorkUnit::Axes,
            .run = runCircle,
            .moves = circleMoves,
            .code = convexCode(Tr::tr("a, b = the smallest circles around the solid pixels"),
                               Tr::tr("for each axis through both centres, of which there is one:"))};
}

} // namespace hitlab::methods
