// The upright box around the posed solid pixels. Unlike the frame's box it leaves out transparent
// margins. Two such boxes overlap when they do so on both the x and the y axis.

#include "core/collision/methods/convex.h"
#include "core/collision/methods/methods.h"

namespace hitlab::methods {
namespace {

Outcome runTightBox(const Pair &pair, Trial &trial)
{
    const Enclosures shapes(pair, trial);
    if (shapes.isEitherEmpty())
        return shapes.nothingToEnclose();

    // Whatever the pose, the outermost solid corners are on the hull.
    const Box a = Box::around(pair.a().toWorld().map(shapes.a().hull));
    const Box b = Box::around(pair.b().toWorld().map(shapes.b().hull));
    const Separation separation = separate(a, b);
    trial.stopClock();
    return convexOutcome(Tr::tr("tight boxes"), separation, a.corners(), b.corners());
}

} // namespace

Method tightBox()
{
    return {.id = "tight-box",
            .name = Tr::tr("Tight box"),
            .group = MethodGroup::Shapes,
            .summary = Tr::tr("The axis-aligned box of the posed solid pixels."),
            .workUnit = WorkUnit::Axes,
            .run = runTightBox};
}

} // namespace hitlab::methods
