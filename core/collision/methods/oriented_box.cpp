// The smallest rectangle around the solid pixels, at any angle. It turns with its sprite, and is
// tested by separating axes like any convex polygon.

#include "core/collision/methods/convex.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"

namespace hitlab::methods {
namespace {

Outcome runOrientedBox(const Pair &pair, Trial &trial)
{
    const Enclosures shapes(pair, trial);
    if (shapes.isEitherEmpty())
        return shapes.nothingToEnclose();

    const Ring a = pair.a().toWorld().map(shapes.a().orientedBox);
    const Ring b = pair.b().toWorld().map(shapes.b().orientedBox);
    const Separation separation =
        separate(a, b, trial.isObserved() ? axisSteps(trial, Polygon{a}, Polygon{b}) : nullptr);
    trial.stopClock();
    return convexOutcome(Tr::tr("oriented boxes"), separation, a, b);
}

Result<MoveVerdicts> orientedBoxMoves(const Pair &pair, const Trial & /*trial*/,
                                      const Progress & /*progress*/)
{
    const auto posed = [](const PosedSprite &sprite) {
        return sprite.toWorld().map(sprite.silhouette()->enclosure().orientedBox);
    };
    return convexMoves(posed(pair.a()), posed(pair.b()));
}

} // namespace

Method orientedBox()
{
    return {.id = "oriented-box",
            .name = Tr::tr("Oriented box"),
            .group = MethodGroup::Shapes,
            .summary = Tr::tr("The smallest-area rectangle around the solid pixels, by separating axes."),
            .workUnit = WorkUnit::Axes,
            .run = runOrientedBox,
            .moves = orientedBoxMoves,
            .code = convexCode(Tr::tr("a, b = the smallest rectangles, at any angle"),
                               Tr::tr("for each axis perpendicular to an edge of a or b:"))};
}

} // namespace hitlab::methods
