#include "core/collision/engines/sample_scan.h"
#include "core/base/text.h"
#include "core/collision/methods/explain.h"
#include "core/mask/faint_rim.h"
#include "core/mask/overlap.h"

namespace hitlab::methods {

Box SampleGrid::cellOf(QPoint sample) const
{
    const Vec2 point = Vec2::of(sample) + offset;
    return Box::between(point, point).grown(0.5);
}

std::vector<Run> SolidReach::columns(const IntRect &area) const
{
    std::vector<Run> rows(area.height, Run{area.right(), area.x});
    const auto inArea = [&](double x) {
        return static_cast<int>(std::clamp<double>(x, area.x, area.right()));
    };
    forEachEdge(hull, [&](Vec2 from, Vec2 to) {
        if (from.y > to.y)
            std::swap(from, to);
        const auto first =
            static_cast<int>(std::clamp<double>(std::ceil(from.y - margin), area.y, area.bottom()));
        for (int y = first; y < area.bottom() && y <= to.y + margin; ++y) {
            // Find the x at both ends of the part of this edge that lies within `margin` of the row.
            const double upper = y - margin <= from.y ? from.x : crossingAt(from, to, y - margin);
            const double lower = y + margin >= to.y ? to.x : crossingAt(from, to, y + margin);
            Run &row = rows[y - area.y];
            row = {std::min(row.begin, inArea(std::floor(std::min(upper, lower) - margin))),
                   std::max(row.end, inArea(std::floor(std::max(upper, lower) + margin) + 1))};
        }
    });
    return rows;
}

Step sampleStep(int line, const SampleGrid &grid, QPoint sample, bool inA, bool inB)
{
    const auto word = [](bool isSolid) { return isSolid ? Tr::tr("solid") : Tr::tr("empty"); };
    const QString found = Tr::tr("A %1, B %2").arg(word(inA), word(inB));
    const Box cell = grid.cellOf(sample);
    const Box all = Box::of(grid.area).translated(grid.offset - Vec2{0.5, 0.5});
    return {line,
            Tr::tr("At %1: %2.").arg(pointText(cell.center().x, cell.center().y), found),
            {.marks = {{Ink::Guide, FilledMark{{all.left, all.top, all.right, cell.top}}},
                       {Ink::Guide, FilledMark{{all.left, cell.top, cell.left, cell.bottom}}},
                       boxMark(Ink::Guide, all),
                       boxMark(Ink::Found, cell),
                       {Ink::Found, LabelMark{{cell.right, cell.top}, found}}},
             .focus = all}};
}

void paintSamples(Figure &figure, const SampleGrid &grid, const SampleTest &inA, const SampleTest &inB)
{
    paintPresence(figure, grid.area, [&](QPoint sample) { return Presence{inA(sample), inB(sample)}; });
    figure.rasterBox = figure.rasterBox.translated(grid.offset - Vec2{0.5, 0.5});
}

PlacedMask solidSamples(const IntRect &area, const SampleTest &isSolid)
{
    PlacedMask mask(area);
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            if (isSolid(area.topLeft() + QPoint(x, y)))
                mask.bits.set(x, y);
        }
    }
    return mask;
}

RoundedSamples roundedSamples(const IntRect &area, const std::function<bool(Vec2)> &isSolid)
{
    // A safety margin in pixels, far larger than any rounding error.
    constexpr double slack = 0.01;
    constexpr std::array<Vec2, 4> shifts{
        {{-slack, -slack}, {slack, -slack}, {-slack, slack}, {slack, slack}}};
    RoundedSamples samples{PlacedMask(area), PlacedMask(area)};
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const Vec2 point = Vec2::of(area.topLeft() + QPoint(x, y));
            const auto solid =
                std::ranges::count_if(shifts, [&](Vec2 shift) { return isSolid(point + shift); });
            if (solid == std::ssize(shifts))
                samples.surelySolid.bits.set(x, y);
            if (solid > 0)
                samples.maybeSolid.bits.set(x, y);
        }
    }
    return samples;
}

MoveVerdicts sampleMoves(const RoundedSamples &a, const RoundedSamples &b, const Progress &progress)
{
    return {collidingMoves(a.surelySolid, b.surelySolid, progress),
            collidingMoves(a.maybeSolid, b.maybeSolid, progress)};
}

PlacedMask movesByAxis(const IntRect &area, const std::function<bool(int)> &hitsInX,
                       const std::function<bool(int)> &hitsInY)
{
    const PlacedMask row =
        solidSamples({area.x, 0, area.width, 1}, [&](QPoint move) { return hitsInX(move.x()); });
    PlacedMask moves(area);
    for (int y = 0; y < area.height; ++y) {
        if (hitsInY(area.y + y))
            moves.bits.unite(row.bits, {0, y});
    }
    return moves;
}

QString faintPixelText(const Pair &pair, int alphaA, int alphaB)
{
    if (std::min(alphaA, alphaB) >= FaintRim::visibleAlpha)
        return {};
    return u' '
           + Tr::tr("%1 has an alpha of only %2 there, which counts although nobody can see it.")
                 .arg((alphaA <= alphaB ? pair.a() : pair.b()).name(), countText(std::min(alphaA, alphaB)));
}

} // namespace hitlab::methods
