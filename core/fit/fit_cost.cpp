// Counts the pixels inside an outline by adding up a term for each edge (Green's theorem). Prefix sums along
// each row make the terms quick to compute.

#include "core/fit/fit_cost.h"

#include "core/mask/run_set.h"

#include <array>
#include <bit>

namespace hitlab {
namespace {

/// A small cost, in wrong pixels, for each pixel of the outline's length. It makes the shorter of two equally
/// accurate outlines win.
constexpr double lengthCost = 0.004;

int floorToInt(double value)
{
    const auto truncated = static_cast<int>(value);
    return truncated - (value < truncated ? 1 : 0);
}

double slopeOf(Vec2 top, Vec2 bottom)
{
    return bottom.y > top.y ? (bottom.x - top.x) / (bottom.y - top.y) : 0;
}

} // namespace

FitCost::FitCost(const BitMask &mask, bool cover)
    : m_size(mask.size()), m_cover(cover),
      m_solidBefore(size_t{1} * (mask.height() + 1) * (mask.width() + 1) + 1)
{
    for (int y = 0; y < mask.height(); ++y) {
        quint16 *row = m_solidBefore.data() + qsizetype{y} * (mask.width() + 1);
        int solid = 0;
        for (int x = 0; x < mask.width(); ++x) {
            solid += mask.testInside(x, y) ? 1 : 0;
            row[x + 1] = static_cast<quint16>(solid);
        }
    }
}

void FitCost::setGuides(Guides guides)
{
    m_guides = std::move(guides);
    std::ranges::fill(m_known, KnownEdge());
}

double FitCost::ofEdge(Vec2 from, Vec2 to) const
{
    // Hash the edge to find its slot in the cache. A weighted sum combines the four coordinates, and a
    // multiplication mixes the sum's bits.
    const double mixed = (from.x * 0.7548776662 + from.y * 0.5698402910) + (to.x * 0.3141592653 + to.y);
    KnownEdge &known = m_known[std::bit_cast<quint64>(mixed) * 0x9E3779B97F4A7C15 >> (64 - knownEdgeBits)];
    if (known.from != from || known.to != to) {
        known.from = from;
        known.to = to;
        measure(known);
    }
    return known.byCentres + m_areaShare * known.areaLessCentres;
}

FitCost::LeftSums FitCost::sumsInside(Vec2 top, Vec2 bottom) const
{
    const double slope = slopeOf(top, bottom);
    const qsizetype stride = m_size.width() + 1;
    LeftSums sums;
    // Adds the part of row `y` between `upper` and `lower`, which may have zero height. It avoids branches,
    // because they would be mispredicted half of the time.
    const auto addPartOfRow = [&](int y, double upper, double lower) {
        const quint16 *row = m_solidBefore.data() + y * stride;
        const double middle = top.x + ((upper + lower) / 2 - top.y) * slope;
        const auto column = static_cast<int>(middle);
        sums.solidArea +=
            (lower - upper) * (row[column] + (row[column + 1] - row[column]) * (middle - column));

        const double height = std::min(std::max(y + 0.5, upper), lower);
        const int hasCentre = static_cast<int>(y + 0.5 >= upper) & static_cast<int>(y + 0.5 < lower);
        const int centre = firstCentreFrom(top.x + (height - top.y) * slope) * hasCentre;
        sums.centres += centre;
        sums.solidCentres += row[centre];
    };
    const int begin = -floorToInt(-top.y);
    const auto end = static_cast<int>(bottom.y);
    const double firstRowEnd = std::min<double>(begin, bottom.y);
    addPartOfRow(static_cast<int>(top.y), top.y, firstRowEnd);
    addPartOfRow(end, std::max<double>(end, firstRowEnd), bottom.y);
    if (begin >= end)
        return sums;

    // Handle the rows that the edge crosses completely, stepping x in fixed point. `bias` moves x slightly
    // left, so that a pixel centre exactly on the edge counts as right of it despite rounding.
    constexpr int bits = 36;
    constexpr qint64 one = qint64{1} << bits;
    constexpr qint64 bias = one >> 20;
    const auto step = static_cast<qint64>(slope * one);
    auto x = static_cast<qint64>((top.x + (begin + 0.5 - top.y) * slope) * one) - bias;
    const quint16 *row = m_solidBefore.data() + begin * stride;
    qint64 solidBeforeColumn = 0;
    qint64 solidInColumn = 0;
    for (int y = begin; y < end; ++y, x += step, row += stride) {
        const qint64 inside = std::max<qint64>(x, 0);
        const qint64 column = inside >> bits;
        const qint64 centre = (inside + one / 2) >> bits;
        sums.centres += centre;
        sums.solidCentres += row[centre];
        solidBeforeColumn += row[column];
        solidInColumn += (row[column + 1] - row[column]) * (inside & (one - 1));
    }
    sums.solidArea += static_cast<double>(solidBeforeColumn) + static_cast<double>(solidInColumn) / one;
    return sums;
}

std::optional<FitCost::LeftSums> FitCost::sumsAnywhere(Vec2 top, Vec2 bottom) const
{
    const double slope = slopeOf(top, bottom);
    LeftSums sums;
    auto &[solidCentres, centres, solidArea] = sums;
    for (int y = floorToInt(top.y); y < bottom.y; ++y) {
        const bool inMask = y >= 0 && y < m_size.height();
        if (y + 0.5 >= top.y && y + 0.5 < bottom.y) {
            const int x = firstCentreFrom(top.x + (y + 0.5 - top.y) * slope);
            centres += x;
            solidCentres += inMask ? solidBefore(x, y) : 0;
        }
        if (!inMask)
            continue;

        const double upper = std::max<double>(y, top.y);
        const double lower = std::min<double>(y + 1, bottom.y);
        const double enters = top.x + (upper - top.y) * slope;
        const double leaves = lower == bottom.y ? bottom.x : top.x + (lower - top.y) * slope;
        if (m_cover) {
            constexpr double grazing = 1e-9;
            if (solidBefore(-floorToInt(grazing - std::max(enters, leaves)), y)
                > solidBefore(floorToInt(std::min(enters, leaves) + grazing), y))
                return std::nullopt;
        }
        const double middle = (enters + leaves) / 2;
        const int column = floorToInt(middle);
        const int before = solidBefore(column, y);
        solidArea += (lower - upper) * (before + (solidBefore(column + 1, y) - before) * (middle - column));
    }

    return sums;
}

void FitCost::measure(KnownEdge &edge) const
{
    const Vec2 from = edge.from;
    const Vec2 to = edge.to;
    const bool runsDown = from.y <= to.y;
    const std::array ends{to, from, to};
    const Vec2 top = ends[runsDown ? 1 : 0];
    const Vec2 bottom = ends[runsDown ? 2 : 1];
    const bool isInside = top.y >= 0 && bottom.y <= m_size.height() && std::min(top.x, bottom.x) >= 0
                          && std::max(top.x, bottom.x) <= m_size.width();
    const std::optional<LeftSums> sums =
        isInside && !m_cover ? sumsInside(top, bottom) : sumsAnywhere(top, bottom);
    if (!sums) {
        edge = {from, to, forbidden, 0};
        return;
    }

    const double sign = std::copysign(1, to.y - from.y);
    const auto byCentres = static_cast<double>(sums->centres - 2 * sums->solidCentres);
    const double byArea = (top.x + bottom.x) / 2 * (bottom.y - top.y) - 2 * sums->solidArea;
    const double leftOut = m_cover ? 2 * ruinous * static_cast<double>(sums->solidCentres) : 0;
    edge.byCentres =
        sign * (byCentres - leftOut) + lengthCost * (to - from).length() - m_guides.rewardOf(from, to);
    edge.areaLessCentres = sign * (byArea - byCentres);
}

double FitCost::ofLoop(const Loop &loop) const
{
    double cost = 0;
    forEachEdge(loop.ring(), [&](Vec2 from, Vec2 to) { cost += ofEdge(from, to); });
    return cost;
}

} // namespace hitlab
