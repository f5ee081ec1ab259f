// The convex hull: a rubber band around the solid pixels. Two convex shapes are apart exactly when there is
// an axis on which their projections do not overlap. Only the normals of their edges need to be tried as
// axes.

#include "core/collision/methods/convex.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"

namespace hitlab::methods {
namespace {

Outcome runHull(const Pair &pair, Trial &trial)
{
    const Enclosures shapes(pair, trial);
    if (shapes.isEitherEmpty())
        return shapes.nothingToEnclose();

    const Ring a = pair.a().toWorld().map(shapes.a().hull);
    const Ring b = pair.b().toWorld().map(shapes.b().hull);
    const Separation separation =
        separate(a, b, trial.isObserved() ? axisSteps(trial, Polygon{a}, Polygon{b}) : nullptr);
    trial.stopClock();
    return convexOutcome(Tr::tr("hulls"), separation, a, b);
}

Result<MoveVerdicts> hullMoves(const Pair &pair, const Trial & /*trial*/, const Progress & /*progress*/)
{
    const auto posed = [](const PosedSprite &sprite) {
        return sprite.toWorld().map(sprite.silhouette()->enclosure().hull);
    };
    return convexMoves(posed(pair.a()), posed(pair.b()));
}

} // namespace

Method hull()
{
    return {.id = "hull",
            .name = Tr::tr("Convex hull"),
            .group = MethodGroup::Shapes,
            .summary = Tr::tr("The convex hull of the solid pixels, by separating axes."),
            .workUnit = WorkUnit::Axes,
            .run = runHull,
            .moves = hullMoves,
            .code = convexCode(Tr::tr("a, b = the convex hulls of the solid pixels"),
                               Tr::tr("for each axis perpendicular to an edge of a or b:"))};
}

} // namespace hitlab::methods
