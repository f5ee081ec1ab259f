#pragma once

#include "core/mask/bit_mask.h"
#include "core/mask/boundary.h"

#include <mutex>

namespace hitlab {

/// Convex shapes that enclose a mask's solid pixels, in frame coordinates. Each pixel counts as a whole
/// square, not as a point.
struct Enclosure {
    /// The convex hull. Empty if the mask has no solid pixel.
    Ring hull;
    Ring orientedBox;
    Circle circle;
};

Enclosure enclose(const BitMask &mask);

/// A frame's solid pixels, with cached data derived from them. Threads may share it.
class Silhouette
{
public:
    explicit Silhouette(BitMask mask);

    const BitMask &mask() const { return m_mask; }
    qint64 solidCount() const { return m_solidCount; }
    const IntRect &solidBox() const { return m_solidBox; }
    /// The convex shapes around the solid pixels. They are computed on first use.
    const Enclosure &enclosure() const;
    /// Returns the same mask as poseMask(), by whichever algorithm is quicker.
    BitMask posed(const Sampler &sampler, const IntRect &window) const;

private:
    BitMask m_mask;
    qint64 m_solidCount;
    IntRect m_solidBox;
    mutable std::once_flag m_enclosed;
    mutable Enclosure m_enclosure;
    mutable std::once_flag m_traced;
    mutable std::optional<Boundary> m_boundary;
};

} // namespace hitlab
