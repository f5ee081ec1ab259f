#pragma once

#include <span>
#include <vector>

namespace hitlab::tracking {

/// Layers of nodes, with a cost on each step from a node of one layer to a node of the next. Finds the
/// cheapest path from the single first node to the last layer: the Viterbi algorithm.
class Trellis
{
public:
    /// The cost of a step that cannot be taken.
    static constexpr double barred = 1e12;

    /// `steps[to][from]` is the cost of reaching the new node `to` from the node `from` of the last layer.
    void addLayer(std::vector<std::vector<double>> steps);
    /// The cost of the cheapest path to each node of the last layer.
    std::span<const double> costsSoFar() const { return m_layers.back().forward; }

    struct Choice {
        /// The node on the cheapest path.
        size_t node = 0;
        /// For each node of the layer, how much more the cheapest path through that node costs than the
        /// cheapest path overall.
        std::vector<double> regrets;
    };
    /// Finds the cheapest path, and returns its node in each added layer. `endCosts` is the cost of ending on
    /// each node of the last layer.
    std::vector<Choice> solve(std::vector<double> endCosts) const;

private:
    struct Layer {
        std::vector<std::vector<double>> steps;
        std::vector<double> forward;
    };
    std::vector<Layer> m_layers{{{}, {0}}};
};

} // namespace hitlab::tracking
