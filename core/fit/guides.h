#pragma once

#include "core/fit/staircases.h"

#include <map>

namespace hitlab {

/// The stretches of the art's outline on which a shape should lie exactly: its edges on the frame's border,
/// its slopes, and its long horizontal, vertical and 45° edges. An edge earns a reward for lying on these
/// guides, counted in wrong pixels, which makes these rules part of the cost that a search minimises.
class Guides
{
public:
    /// How strongly the guides hold a fitted edge. An edge stays on a firm guide however many wrong pixels
    /// that causes. It may leave a yielding guide if there are too few vertices to follow all guides; the
    /// least important guides are given up first.
    enum class Hold { Firm, Yielding };
    /// Moving a corner off a firm guide costs more than this, even by the smallest step.
    static constexpr double firmPrice = 5e3;

    Guides() = default;
    /// Finds the guides in loops that have been traced and straightened.
    Guides(const std::vector<Loop> &loops, std::vector<Ramp> ramps, const Cell &cell, Hold hold);

    /// Returns the reward that a fitted edge earns for lying on guides. It is negative, a penalty, if the
    /// edge runs along a part of the frame's border that the art does not reach.
    double rewardOf(Vec2 from, Vec2 to) const;
    double rewardOf(const std::vector<Loop> &loops) const;
    /// True if the frame's border cuts through the art, as in a tile. False if the art at most touches the
    /// border.
    bool hasSeams() const { return m_hasSeams; }

private:
    /// One guide, as an interval of the line that it lies on. `begin` and `end` are positions along the
    /// line's direction.
    struct Stretch {
        double begin = 0;
        double end = 0;
        /// The reward for each pixel of the stretch that an edge lies on.
        double weight = 0;
        /// The reward for an edge that ends exactly where the stretch ends. It is earned once for each end.
        double endReward = 0;
    };
    struct Line {
        std::vector<Stretch> stretches;
        /// The penalty for each pixel of an edge that lies on this line but outside all of its stretches.
        double strayCost = 0;
    };
    /// Identifies a line by its direction's x and y, each -1, 0 or 1, and by its sideways offset from the
    /// origin.
    using LineKey = std::tuple<double, double, double>;

    void addLoop(const Ring &ring, const Cell &cell, Hold hold);

    std::map<LineKey, Line> m_lines;
    std::vector<Ramp> m_ramps;
    double m_rampReward = 0;
    bool m_hasSeams = false;
};

} // namespace hitlab
