#pragma once

#include "core/tracking/tracking.h"

namespace hitlab::tracking {

/// Tracks the art under an anchor through the pictures of `route`, which are indices into `pictures`. The
/// first picture has the anchor. Only the last may have one too, and the trail then ends at it. Returns a
/// result for each picture without an anchor, in the route's order, or no results if cancelled.
std::vector<Tracked> followTrail(std::span<const TrackedPicture> pictures, const QMap<int, Box> &anchors,
                                 std::span<const int> route, const Progress &progress);

} // namespace hitlab::tracking
