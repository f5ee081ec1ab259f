#pragma once

#include "core/fit/guides.h"

#include <limits>

namespace hitlab {

constexpr double forbidden = std::numeric_limits<double>::infinity();

/// What rings cost, in wrong pixels, as a sum over their edges; so changing an edge is priced without
/// looking at the rest. Each edge adds or takes away the pixels to its left in the rows that it crosses.
/// The sum is right as long as no rings cross.
class FitCost
{
public:
    /// With `cover`, an edge through a solid pixel is forbidden, and leaving one out is ruinous.
    FitCost(const BitMask &mask, bool cover);

    /// What an edge earns on the guides is taken off its cost.
    const Guides &guides() const { return m_guides; }
    void setGuides(Guides guides);
    /// No change that keeps every solid pixel inside costs as much.
    static constexpr double ruinous = 1e8;

    /// The rest of the cost counts pixel centres. Area is smooth, which guides a search, and it prefers
    /// true corners among shapes that hold the same centres.
    double areaShare() const { return m_areaShare; }
    void setAreaShare(double share) { m_areaShare = share; }

    double ofEdge(Vec2 from, Vec2 to) const;
    double ofLoop(const Loop &loop) const;
    /// A needle can reach a few more pixels, but is a poor thing to collide with.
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
        /// What going by area adds to that.
        double areaLessCentres = 0;
    };

    /// What lies to the left of an edge.
    struct LeftSums {
        qint64 solidCentres = 0;
        qint64 centres = 0;
        double solidArea = 0;
    };
    static constexpr int knownEdgeBits = 12;

    /// The quick way, for an edge within the mask when nothing has to be covered.
    LeftSums sumsInside(Vec2 top, Vec2 bottom) const;
    /// Nothing when the edge is forbidden.
    std::optional<LeftSums> sumsAnywhere(Vec2 top, Vec2 bottom) const;
    /// Fills in the costs.
    void measure(KnownEdge &edge) const;
    /// Clamped to the mask.
    int solidBefore(int x, int y) const
    {
        return m_solidBefore[size_t{1} * y * (m_size.width() + 1) + std::clamp(x, 0, m_size.width())];
    }

    QSize m_size;
    bool m_cover;
    Guides m_guides;
    double m_areaShare = 0.6;
    /// With an empty row after the last.
    std::vector<quint16> m_solidBefore;
    /// A search asks for the same edges again and again. This makes an object unfit for two threads.
    mutable std::vector<KnownEdge> m_known{size_t{1} << knownEdgeBits};
};

} // namespace hitlab
