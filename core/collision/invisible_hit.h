#pragma once

#include "core/collision/pair.h"

namespace hitlab {

/// Nothing for a miss, and for a hit with a pixel that can be seen in both sprites.
std::optional<InvisibleHit> findInvisibleHit(const Pair &pair);

/// Sentences that name the faint sprite, its alpha, and the threshold that ends the hit.
QString invisibleHitText(const Pair &pair, const InvisibleHit &hit);

} // namespace hitlab
