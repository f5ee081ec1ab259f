#pragma once

#include "core/collision/pair.h"

namespace hitlab {

/// Finds a hit that happens only on pixels too faint to see. Empty for a miss, or if some colliding pixel is
/// visible in both sprites.
std::optional<InvisibleHit> findInvisibleHit(const Pair &pair);

/// Explains a hit on invisible pixels to the user. The text names the faint sprite, its alpha, and the alpha
/// threshold that would turn the hit into a miss.
QString invisibleHitText(const Pair &pair, const InvisibleHit &hit);

} // namespace hitlab
