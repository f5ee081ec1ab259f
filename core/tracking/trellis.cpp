#include "core/tracking/trellis.h"

#include <algorithm>

namespace hitlab::tracking {
namespace {

/// Returns the index i at which a[i] + b[i] is smallest.
size_t leastSumAt(std::span<const double> a, std::span<const double> b)
{
    size_t best = 0;
    for (size_t i = 1; i < a.size(); ++i) {
        if (a[i] + b[i] < a[best] + b[best])
            best = i;
    }
    return best;
}

} // namespace

void Trellis::addLayer(std::vector<std::vector<double>> steps)
{
    std::vector<double> forward;
    for (const auto &into : steps) {
        const size_t from = leastSumAt(costsSoFar(), into);
        forward.push_back(costsSoFar()[from] + into[from]);
    }
    m_layers.push_back({std::move(steps), std::move(forward)});
}

std::vector<Trellis::Choice> Trellis::solve(std::vector<double> endCosts) const
{
    std::vector<Choice> choices(m_layers.size() - 1);
    std::vector<double> backward = std::move(endCosts);
    size_t node = leastSumAt(costsSoFar(), backward);
    const double least = costsSoFar()[node] + backward[node];
    for (size_t index = choices.size(); index-- > 0;) {
        const Layer &layer = m_layers[index + 1];
        const std::vector<double> &earlier = m_layers[index].forward;
        choices[index].node = node;
        std::vector<double> before(earlier.size(), barred);
        for (size_t to = 0; to < layer.steps.size(); ++to) {
            choices[index].regrets.push_back(layer.forward[to] + backward[to] - least);
            for (size_t from = 0; from < before.size(); ++from)
                before[from] = std::min(before[from], layer.steps[to][from] + backward[to]);
        }
        node = leastSumAt(earlier, layer.steps[node]);
        backward = std::move(before);
    }
    return choices;
}

} // namespace hitlab::tracking
