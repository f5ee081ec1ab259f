#include "core/fit/fit_goal.h"

namespace hitlab {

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
