// The smallest circle around the solid pixels. Two circles overlap when their centres are nearer than
// the sum of their radii, whatever the angle.

#include "core/collision/methods/convex.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"

namespace hitlab::methods {
namespace {

/// Moves and scales the circle with its sprite. If the x and y scales differ, it stays a circle and uses the
/// larger scale.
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
    const Separation separation = separate(a, b, nullptr);
    trial.stopClock();
    const double distance = (b.center - a.center).length();
    const double reach = a.radius + b.radius;
    Figure figure{.marks = {{Ink::A, a}, {Ink::B, b}}, .focus = a.box().united(b.box())};
    trial.step([&] {
        return Step{1, Tr::tr("r1 = %1, r2 = %2").arg(numberText(a.radius), numberText(b.radius)), figure};
    });
    figure.marks.push_back({Ink::Found, LineMark{a.center, b.center}});
    figure.legend = Tr::tr("Green: the distance between the centres");
    trial.step([&] { return Step{2, Tr::tr("distance = %1").arg(numberText(distance)), figure}; });

    Outcome outcome = convexOutcome(Tr::tr("circles"), separation, a, b);
    outcome.reason =
        (separation.overlapping ? Tr::tr("The circles overlap: their centres are %1 px apart, less than the "
                                         "%2 px of their radii together.")
                                : Tr::tr("The circles do not overlap: their centres are %1 px apart, no less "
                                         "than the %2 px of their radii together."))
            .arg(numberText(distance), numberText(reach));
    outcome.figure = figure;
    outcome.line = separation.overlapping ? 3 : 4;
    return outcome;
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
            .code = {Tr::tr("if a sprite has no solid pixel: return miss"),
                     Tr::tr("r1, r2 = the radii of the smallest circles around the solid pixels"),
                     Tr::tr("distance = from one centre to the other"),
                     Tr::tr("if distance < r1 + r2: return hit"), Tr::tr("return miss")}};
}

} // namespace hitlab::methods
