#pragma once

#include "core/tracking/tracking.h"

namespace hitlab::tracking {

/// Tracks the art under a user-placed hitbox (an anchor) through the pictures of `route`, which are indices
/// into `pictures`. The first picture must have an anchor. The last may have one too, and tracking then ends
/// there; no other picture may. Returns a result for each picture without an anchor, in the route's order, or
/// no results if cancelled.
std::vector<Tracked> followTrail(std::span<const TrackedPicture> pictures, const QMap<int, Box> &anchors,
                                 std::span<const int> route, const Progress &progress);

} // namespace hitlab::tracking
