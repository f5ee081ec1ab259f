// Green's theorem on the pixel grid, with a prefix sum for each row.

#include "core/fit/fit_cost.h"

#include "core/mask/run_set.h"

namespace hitlab {
namespace {

/// Wrong pixels for each pixel of outline: just enough to keep it from wandering.
constexpr double lengthCost = 0.004;

int floorToInt(double value)
{
    const auto truncated = static_cast<int>(value);
    return truncated - (value < truncated ? 1 : 0);
}

} // namespace

FitCost::FitCost(const BitMask &mask, bool cover) : m_size(mask.size()), m_cover(cover)
{
    m_solidBefore.reserve(size_t{1} * mask.height() * (mask.width() + 1));
    for (int y = 0; y < mask.height(); ++y) {
        m_solidBefore.push_back(0);
        for (int x = 0; x < mask.width(); ++x)
            m_solidBefore.push_back(
                static_cast<quint16>(m_solidBefore.back() + (mask.testInside(x, y) ? 1 : 0)));
    }
}

void FitCost::setGuides(Guides guides)
{
    m_guides = std::move(guides);
    std::ranges::fill(m_known, KnownEdge());
}

double FitCost::ofEdge(Vec2 from, Vec2 to) const
{

    quint64 hash = 0;
    for (const double coordinate : {from.x, from.y, to.x, to.y})
        hash = (hash + static_cast<quint64>(floorToInt(coordinate * 16))) * 0x9E3779B97F4A7C15;
    KnownEdge &known = m_known[(hash >> 40) % knownEdges];
    if (known.from != from || known.to != to || known.areaShare != m_areaShare)
        known = {from, to, m_areaShare, measureEdge(from, to) - m_guides.rewardOf(from, to)};
    return known.cost;
}

void FitCost::addWholeRows(Vec2 top, double slope, int begin, int end, LeftSums &sums) const
{
    // In fixed point. The bias makes up for the rounding of the step, so that a centre on the edge stays
    // to its right.
    constexpr int bits = 36;
    constexpr qint64 one = qint64{1} << bits;
    constexpr qint64 bias = one >> 20;
    const auto step = static_cast<qint64>(slope * one);
    auto x = static_cast<qint64>((top.x + (begin + 0.5 - top.y) * slope) * one) - bias;
    const qsizetype stride = m_size.width() + 1;
    const quint16 *row = m_solidBefore.data() + begin * stride;
    qint64 centres = 0;
    qint64 solidCentres = 0;
    qint64 solidBeforeColumn = 0;
    qint64 solidInColumn = 0;
    for (int y = begin; y < end; ++y, x += step, row += stride) {
        const qint64 inside = std::max<qint64>(x, 0);
        const qint64 column = inside >> bits;
        const qint64 centre = (inside + one / 2) >> bits;
        centres += centre;
        solidCentres += row[centre];
        solidBeforeColumn += row[column];
        solidInColumn += (row[column + 1] - row[column]) * (inside & (one - 1));
    }
    sums.centres += centres;
    sums.solidCentres += solidCentres;
    sums.solidArea += static_cast<double>(solidBeforeColumn) + static_cast<double>(solidInColumn) / one;
}

double FitCost::measureEdge(Vec2 from, Vec2 to) const
{
    const Vec2 top = from.y <= to.y ? from : to;
    const Vec2 bottom = from.y <= to.y ? to : from;
    const double slope = bottom.y > top.y ? (bottom.x - top.x) / (bottom.y - top.y) : 0;

    LeftSums sums;
    auto &[solidCentres, centres, solidArea] = sums;
    const bool isPlain = !m_cover && top.y >= 0 && bottom.y <= m_size.height()
                         && std::min(top.x, bottom.x) >= 0 && std::max(top.x, bottom.x) <= m_size.width();
    for (int y = floorToInt(top.y); y < bottom.y; ++y) {
        if (isPlain && y >= top.y && y + 1 <= bottom.y) {
            const int end = static_cast<int>(bottom.y);
            addWholeRows(top, slope, y, end, sums);
            y = end - 1;
            continue;
        }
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
                return forbidden;
        }
        const double middle = (enters + leaves) / 2;
        const int column = floorToInt(middle);
        const int before = solidBefore(column, y);
        solidArea += (lower - upper) * (before + (solidBefore(column + 1, y) - before) * (middle - column));
    }

    const double area = (top.x + bottom.x) / 2 * (bottom.y - top.y);
    const auto byCentres = static_cast<double>(centres - 2 * solidCentres);
    const double toTheLeft = (1 - m_areaShare) * byCentres + m_areaShare * (area - 2 * solidArea)
                             - (m_cover ? 2 * ruinous * static_cast<double>(solidCentres) : 0);
    return (from.y <= to.y ? toTheLeft : -toTheLeft) + lengthCost * (to - from).length();
}

double FitCost::ofLoop(const Loop &loop) const
{
    double cost = 0;
    forEachEdge(loop.ring(), [&](Vec2 from, Vec2 to) { cost += ofEdge(from, to); });
    return cost;
}

double FitCost::ofCorner(Vec2 before, Vec2 at, Vec2 after)
{
    // The tangent of 15 degrees.
    constexpr double bluntEnough = 0.268;
    const double along = dot(before - at, after - at);
    const double apart = std::abs(cross(before - at, after - at));
    if (apart >= along * bluntEnough)
        return 0;
    return (1 - apart / (along * bluntEnough))
           * (2 + 0.5 * std::min((before - at).length(), (after - at).length()));
}

bool FitGoal::allowsEdge(const Ring &traced, const Corner &from, const Corner &to) const
{
    if (!tolerance)
        return true;
    const auto isNear = [&](Vec2 a, Vec2 b) { return dot(a - b, a - b) <= *tolerance * *tolerance; };
    if (!isNear(from.at, traced[from.origin]) || !isNear(to.at, traced[to.origin]))
        return false;
    for (size_t i = from.origin; i != static_cast<size_t>(to.origin); i = (i + 1) % traced.size()) {
        if (!isNear(traced[i], closestOnSegment(traced[i], from.at, to.at)))
            return false;
    }
    return true;
}

bool FitGoal::isWorth(double cost, double tracedArea) const
{
    const double area = std::abs(tracedArea);
    return cost < std::min({price, area / 8, std::max(leastPrice, ringShare * area)});
}

} // namespace hitlab
