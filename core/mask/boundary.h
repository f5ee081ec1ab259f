#pragma once

#include "core/mask/sampler.h"

namespace hitlab {

/// The pixel edges between a mask's solid and empty pixels. Posing those alone, and filling between them,
/// takes far less than asking about every pixel.
class Boundary
{
public:
    /// The mask's boundary. Empty if the mask has so many edges that posing them would be no faster.
    static std::optional<Boundary> of(const BitMask &mask);

    /// The same result as poseMask(). Empty if poseMask() would be quicker, or if a pixel centre is too near
    /// an edge to be sure of the sampler's answer.
    std::optional<BitMask> posed(const Sampler &sampler, const IntRect &window) const;

private:
    /// Edges of length 1, by their upper or left ends.
    struct Edges {
        std::vector<std::int32_t> across;
        std::vector<std::int32_t> along;
        size_t count = 0;
    };

    QSize m_size;
    /// The vertical edges, for which `across` is x. For the horizontal edges it is y.
    Edges m_upright;
    Edges m_level;
};

} // namespace hitlab
