// The axis-aligned box around a sprite's solid pixels, measured after rotation and scaling. Unlike the
// frame's box it leaves out transparent margins. Two such boxes overlap when they do so on both the x and the
// y axis.

#include "core/collision/methods/convex.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"

namespace hitlab::methods {
namespace {

Outcome runTightBox(const Pair &pair, Trial &trial)
{
    const Enclosures shapes(pair, trial);
    if (shapes.isEitherEmpty())
        return shapes.nothingToEnclose();

    // Transform only the convex hull. At any rotation or scale, the outermost solid pixels lie on it.
    const Box a = Box::around(pair.a().toWorld().map(shapes.a().hull));
    const Box b = Box::around(pair.b().toWorld().map(shapes.b().hull));
    const Separation separation = separate(a, b, trial.isObserved() ? axisSteps(trial, a, b) : nullptr);
    trial.stopClock();
    return convexOutcome(Tr::tr("tight boxes"), separation, a.corners(), b.corners());
}

Result<MoveVerdicts> tightBoxMoves(const Pair &pair, const Trial & /*trial*/, const Progress & /*progress*/)
{
    const auto posed = [](const PosedSprite &sprite) {
        const Ring hull = sprite.toWorld().map(sprite.silhouette()->enclosure().hull);
        return hull.empty() ? hull : Box::around(hull).corners();
    };
    return convexMoves(posed(pair.a()), posed(pair.b()));
}

} // namespace

Method tightBox()
{
    return {.id = "tight-box",
            .name = Tr::tr("Tight box"),
            .group = MethodGroup::Shapes,
            .summary = Tr::tr("The axis-aligned box of the posed solid pixels."),
            .workUnit = WorkUnit::Axes,
            .run = runTightBox,
            .moves = tightBoxMoves,
            .code = convexCode(Tr::tr("a, b = the upright boxes of the solid pixels"),
                               Tr::tr("for each axis of x and y:"))};
}

} // namespace hitlab::methods
