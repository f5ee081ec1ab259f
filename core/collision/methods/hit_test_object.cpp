// Flash's DisplayObject.hitTestObject. It compares the two bounding boxes and ignores the pixels inside them.

#include "core/collision/flash/display_object.h"
#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"
#include "core/geometry/separation.h"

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
    outcome.line = hit ? 3 : static_cast<int>(outcome.work);
    trial.step([&] {
        return Step{0, Tr::tr("The boxes are around the whole frames, transparent pixels and all."),
                    boxesFigure(pair)};
    });
    offerSpans(trial, a, b, shared.width() >= 0);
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

/// Computes the verdict for every whole-pixel offset of sprite B. The x and y tests are independent, so the
/// offsets that hit form a rectangle.
Result<MoveVerdicts> boxMoves(const Pair &pair, const Trial & /*trial*/, const Progress & /*progress*/)
{
    const Box a = pair.a().box();
    const IntRect hits = movesNear(a, pair.b().box());
    const QPoint middle(hits.x + hits.width / 2, hits.y + hits.height / 2);
    const auto gapAt = [&](QPoint move) {
        return flash::roundedToTwips(a).intersected(flash::roundedToTwips(pair.b().moved(move).box()));
    };
    int left = hits.x;
    int right = hits.right();
    int top = hits.y;
    int bottom = hits.bottom();
    while (left < right && gapAt({left, middle.y()}).width() < 0)
        ++left;
    while (left < right && gapAt({right - 1, middle.y()}).width() < 0)
        --right;
    while (top < bottom && gapAt({middle.x(), top}).height() < 0)
        ++top;
    while (top < bottom && gapAt({middle.x(), bottom - 1}).height() < 0)
        --bottom;
    PlacedMask moves(IntRect::fromEdges(left, top, right, bottom));
    moves.fill(moves.area());
    return MoveVerdicts{moves};
}

} // namespace

Method hitTestObject()
{
    return {.id = "hit-test-object",
            .name = Tr::tr("hitTestObject"),
            .group = MethodGroup::Classic,
            .summary = Tr::tr("Flash's box test: the boxes, rounded to 1/20 px, overlap or touch."),
            .workUnit = WorkUnit::Axes,
            .run = runHitTestObject,
            .moves = boxMoves,
            .code = {Tr::tr("a, b = the boxes, rounded to 1/20 px"),
                     Tr::tr("if a.right < b.left or b.right < a.left: return miss"),
                     Tr::tr("if a.bottom < b.top or b.bottom < a.top: return miss"), Tr::tr("return hit")}};
}

} // namespace hitlab::methods
