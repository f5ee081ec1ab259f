#pragma once

#include "core/fit/guides.h"

#include <limits>

namespace hitlab {

constexpr double forbidden = std::numeric_limits<double>::infinity();

/// Scores how badly outlines fit a mask. The score (cost) is counted in wrong pixels: solid pixels left
/// outside, and empty pixels taken in. The cost is a sum over edges, so a changed edge can be evaluated
/// alone. Each edge adds or subtracts the pixels to its left in the rows that it crosses. The sum is correct
/// as long as no rings cross.
class FitCost
{
public:
    /// Set `cover` if the outlines must contain every solid pixel. An edge through a solid pixel then costs
    /// `forbidden`, and leaving a solid pixel outside costs more than `ruinous`.
    FitCost(const BitMask &mask, bool cover);

    /// The lines of the art that edges should follow. An edge that lies on one earns a reward, which is
    /// subtracted from its cost.
    const Guides &guides() const { return m_guides; }
    void setGuides(Guides guides);
    /// When the outlines must contain every solid pixel, a cost above this value means that one was left
    /// outside. No change that keeps them all inside costs this much.
    static constexpr double ruinous = 1e8;

    /// The weight, from 0 to 1, of the cost measured by exact area. The rest of the weight goes to the cost
    /// measured by counting pixel centres. Area changes smoothly as a corner moves, which helps the search.
    /// Among shapes that contain the same pixel centres, area also favours those that match the art's
    /// corners.
    double areaShare() const { return m_areaShare; }
    void setAreaShare(double share) { m_areaShare = share; }

    double ofEdge(Vec2 from, Vec2 to) const;
    double ofLoop(const Loop &loop) const;
    /// The penalty for a very sharp corner. A needle can reach a few more pixels, but makes a poor collision
    /// shape.
    static double ofCorner(Vec2 before, Vec2 at, Vec2 after)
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

private:
    struct KnownEdge {
        Vec2 from;
        Vec2 to;
        double byCentres = 0;
        /// The edge's cost measured by area, minus its cost measured by pixel centres.
        double areaLessCentres = 0;
    };

    /// The pixel counts and the solid area to the left of an edge.
    struct LeftSums {
        qint64 solidCentres = 0;
        qint64 centres = 0;
        double solidArea = 0;
    };
    static constexpr int knownEdgeBits = 12;

    /// A faster sumsAnywhere(), for an edge that lies inside the mask when `cover` is off.
    LeftSums sumsInside(Vec2 top, Vec2 bottom) const;
    /// The sums for any edge, even outside the mask. Empty if the edge is forbidden.
    std::optional<LeftSums> sumsAnywhere(Vec2 top, Vec2 bottom) const;
    /// Computes the edge's costs and stores them in `edge`.
    void measure(KnownEdge &edge) const;
    /// The number of solid pixels to the left of `x` in row `y`. The position is clamped to the mask.
    int solidBefore(int x, int y) const
    {
        return m_solidBefore[size_t{1} * y * (m_size.width() + 1) + std::clamp(x, 0, m_size.width())];
    }

    QSize m_size;
    bool m_cover;
    Guides m_guides;
    double m_areaShare = 0.6;
    /// The prefix sums of solid pixels for each row, with an empty row after the last.
    std::vector<quint16> m_solidBefore;
    /// A cache of edge costs, since a search asks for the same edges repeatedly. Because of it, a FitCost is
    /// not thread-safe.
    mutable std::vector<KnownEdge> m_known{size_t{1} << knownEdgeBits};
};

} // namespace hitlab
