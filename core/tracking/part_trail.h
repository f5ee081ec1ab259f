#pragma once

#include "core/tracking/tracking.h"

namespace hitlab::tracking {

/// Follows the art under the anchor of `route`'s first picture through the other pictures of `route`, which
/// are indices into `pictures`. Only the last of those may have an anchor too, and the trail then leads
/// there. Gives a result for each picture without an anchor, in the route's order, or none at all once
/// cancelled.
std::vector<Tracked> followTrail(std::span<const TrackedPicture> pictures, const QMap<int, Box> &anchors,
                                 std::span<const int> route, const Progress &progress);

} // namespace hitlab::tracking
