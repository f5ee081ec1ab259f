#pragma once

#include "core/mask/sampler.h"

namespace hitlab {

/// The edges between a mask's solid and empty pixels. Transforming only these edges and filling between them
/// is much quicker than sampling every pixel.
class Boundary
{
public:
    /// Builds the mask's boundary. Empty if the mask has so many edges that transforming them would be no
    /// faster than sampling every pixel.
    static std::optional<Boundary> of(const BitMask &mask);

    /// Transforms the mask into the world, with the same result as poseMask(). Empty if poseMask() would be
    /// quicker, or if a pixel centre is so near an edge that the two results might differ.
    std::optional<BitMask> posed(const Sampler &sampler, const IntRect &window) const;

private:
    /// A list of edges, each one pixel long. An edge is stored as the coordinates of its upper or left end.
    struct Edges {
        std::vector<std::int32_t> across;
        std::vector<std::int32_t> along;
        size_t count = 0;
    };

    QSize m_size;
    /// The vertical and the horizontal edges. `across` is x for a vertical edge, and y for a horizontal one.
    Edges m_upright;
    Edges m_level;
};

} // namespace hitlab
