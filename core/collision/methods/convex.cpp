#include "core/collision/methods/convex.h"

#include "core/base/text.h"

namespace hitlab::methods {
namespace {

QString convexReason(const QString &shapes, const Separation &separation)
{
    const QString axis = pointText(separation.axis.x, separation.axis.y);
    if (separation.overlapping) {
        const QString depth = numberText(separation.depth);
        const QMap<QString, QString> upright{
            {"(1, 0)", Tr::tr("The %1 overlap; B must move %2 px to the right to separate them.")},
            {"(-1, 0)", Tr::tr("The %1 overlap; B must move %2 px to the left to separate them.")},
            {"(0, 1)", Tr::tr("The %1 overlap; B must move %2 px down to separate them.")},
            {"(0, -1)", Tr::tr("The %1 overlap; B must move %2 px up to separate them.")}};
        if (upright.contains(axis))
            return upright[axis].arg(shapes, depth);
        return Tr::tr("The %1 overlap; B must move %2 px along %3 to separate them.")
            .arg(shapes, depth, axis);
    }
    if (separation.distance <= touchTolerance)
        return Tr::tr("The %1 only touch: their projections on the axis %2 meet without overlapping.")
            .arg(shapes, axis);
    return Tr::tr("The %1 are %2 px apart, and their projections on the axis %3 do not meet.")
        .arg(shapes, numberText(separation.distance), axis);
}

/// Adds the two shapes' projections on the tested axis to the diagram, as bars beside the shapes. `across` is
/// the range that both shapes cover at right angles to that axis; the bars are placed just outside it.
void addShadows(Figure &figure, const Separation &separation, Interval across)
{
    const Vec2 axis = separation.axis;
    const auto at = [axis](double along, double aside) {
        return axis * along + axis.perpendicular() * aside;
    };
    const Interval a = separation.shadowA;
    const Interval b = separation.shadowB;
    const double gap = (across.max - across.min) * 0.04;
    const double baseline = across.max + 3 * gap;
    const Vec2 start = at(std::min(a.min, b.min) - gap, baseline);
    const Vec2 end = at(std::max(a.max, b.max) + gap, baseline);

    using Style = LineMark::Style;
    figure.marks.push_back({Ink::Guide, LineMark{start, end}});
    figure.marks.push_back(
        {Ink::A, LineMark{at(a.min, baseline - gap), at(a.max, baseline - gap), Style::Bar}});
    figure.marks.push_back(
        {Ink::B, LineMark{at(b.min, baseline + gap), at(b.max, baseline + gap), Style::Bar}});
    if (separation.overlapping) {
        figure.marks.push_back(
            {Ink::Found, LineMark{at(b.min, baseline), at(a.max, baseline), Style::Arrow}});
        figure.legend = Tr::tr("Projections on the axis of least overlap; green: the depth");
    } else {
        const double middle = (a.max + b.min) / 2;
        figure.marks.push_back(
            {Ink::Found, LineMark{at(middle, across.min), at(middle, baseline + 2 * gap)}});
        figure.legend = Tr::tr("Projections on the separating axis; green: the gap");
    }
    figure.focus = figure.focus.united(Box::between(start, end).grown(2 * gap));
}

Outcome describe(const QString &shapes, const Separation &separation, Figure figure, Interval across)
{
    addShadows(figure, separation, across);
    Outcome outcome{hitIf(separation.overlapping), convexReason(shapes, separation), separation.axesTested};
    outcome.figure = std::move(figure);
    outcome.line = separation.overlapping ? 5 : 4;
    if (separation.overlapping)
        outcome.measures = {{"depth", separation.depth}, {"normal", separation.axis}};
    else
        outcome.measures = {{"distance", separation.distance}, {"axis", separation.axis}};
    return outcome;
}

} // namespace

Enclosures::Enclosures(const Pair &pair, Trial &trial)
    : m_a(pair.a().silhouette()), m_b(pair.b().silhouette())
{
    m_a->enclosure();
    m_b->enclosure();
    trial.restartClock();
}

Outcome Enclosures::nothingToEnclose() const
{
    return {Verdict::Miss, Tr::tr("%1 has no solid pixel, so it has no shape.")
                               .arg(a().hull.empty() ? Tr::tr("A") : Tr::tr("B"))};
}

QStringList convexCode(const QString &shapesLine, const QString &axesLine)
{
    return {Tr::tr("if a sprite has no solid pixel: return miss"),
            shapesLine,
            axesLine,
            Tr::tr("    project a and b onto the axis"),
            Tr::tr("    if the projections do not overlap: return miss"),
            Tr::tr("return hit")};
}

AxisObserver axisSteps(const Trial &trial, const Shape &a, const Shape &b)
{
    const Ring ringA = asPolygon(a).outline;
    const Ring ringB = asPolygon(b).outline;
    Ring both = ringA;
    both.insert(both.end(), ringB.begin(), ringB.end());
    const Figure shapes{.marks = {{Ink::A, OutlineMark{ringA}}, {Ink::B, OutlineMark{ringB}}},
                        .focus = Box::around(both)};
    trial.step([&] { return Step{1, Tr::tr("A game finds these once, when it loads the art."), shapes}; });
    return [&trial, shapes, both](const Separation &onAxis) {
        trial.step([&] {
            const QString note = onAxis.overlapping ? Tr::tr("Axis %1, along %2: they overlap by %3 px.")
                                                    : Tr::tr("Axis %1, along %2: there is a gap of %3 px.");
            Step step{3,
                      note.arg(countText(onAxis.axesTested), pointText(onAxis.axis.x, onAxis.axis.y),
                               numberText(std::abs(onAxis.depth))),
                      shapes};
            addShadows(step.figure, onAxis, shadowOf(both, onAxis.axis.perpendicular()));
            return step;
        });
    };
}

Outcome convexOutcome(const QString &shapes, const Separation &separation, const Ring &a, const Ring &b)
{
    Separation measured = separation;
    if (!measured.overlapping)
        measured.distance = distanceBetween(a, b);
    Ring both = a;
    both.insert(both.end(), b.begin(), b.end());
    return describe(
        shapes, measured,
        {.marks = {{Ink::A, OutlineMark{a}}, {Ink::B, OutlineMark{b}}}, .focus = Box::around(both)},
        shadowOf(both, separation.axis.perpendicular()));
}

Outcome convexOutcome(const QString &shapes, const Separation &separation, const Circle &a, const Circle &b)
{
    const double middle = dot(a.center, separation.axis.perpendicular());
    const double radius = std::max(a.radius, b.radius);
    return describe(shapes, separation,
                    {.marks = {{Ink::A, a}, {Ink::B, b}}, .focus = a.box().united(b.box())},
                    {middle - radius, middle + radius});
}

} // namespace hitlab::methods
