// Flash's DisplayObject.hitTestObject: the two bounding boxes, and nothing of what is inside them.

#include "core/collision/flash/display_object.h"
#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"

namespace hitlab::methods {
namespace {

Outcome runHitTestObject(const Pair &pair, Trial &trial)
{
    const bool hit = flash::hitTestObject(pair.a().box(), pair.b().box());
    trial.stopClock();

    const Box a = flash::roundedToTwips(pair.a().box());
    const Box b = flash::roundedToTwips(pair.b().box());
    const Box shared = a.intersected(b);
    Outcome outcome{.verdict = hitIf(hit), .work = shared.width() < 0 ? 1 : 2, .figure = boxesFigure(pair)};
    if (!hit) {
        outcome.reason = Tr::tr("The boxes are %1 px apart.").arg(numberText(a.distanceTo(b)));
        return outcome;
    }

    outcome.figure.marks.push_back(boxMark(Ink::Found, shared));
    if (shared.isEmpty()) {
        outcome.reason = Tr::tr("The edges of the boxes only touch, at %1, and Flash counts that as a hit.")
                             .arg(pointText(shared.left, shared.top));
    } else {
        outcome.reason = Tr::tr("The boxes overlap by %1 x %2 px, and it never looks at what is inside them.")
                             .arg(numberText(shared.width()), numberText(shared.height()));
    }
    return outcome;
}

} // namespace

Method hitTestObject()
{
    return {.id = "hit-test-object",
            .name = Tr::tr("hitTestObject"),
            .group = MethodGroup::Classic,
            .summary = Tr::tr("Flash's box test: the boxes, rounded to 1/20 px, overlap or touch."),
            .workUnit = WorkUnit::Axes,
            .run = runHitTestObject};
}

} // namespace hitlab::methods
