#pragma once

#include "core/collision/pair.h"

namespace hitlab {

/// Finds a hit that happens only on pixels too faint to see. Empty for a miss, or if some colliding pixel is
/// visible in both sprites.
std::optional<InvisibleHit> findInvisibleHit(const Pair &pair);

/// Sentences that name the faint sprite, its alpha, and the threshold that ends the hit.
QString invisibleHitText(const Pair &pair, const InvisibleHit &hit);

} // namespace hitlab
