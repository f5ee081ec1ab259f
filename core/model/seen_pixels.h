#pragma once

#include "core/model/asset.h"

namespace hitlab {

// `auto` fits what a player sees, so that a shadow or a glow is no wall. Masks and the methods keep their
// threshold.

/// Half of the art's greatest alpha, unless the user has set a threshold.
int seenThreshold(const Art &art, int threshold);
/// The pixels from that alpha up, as edited.
std::shared_ptr<const Silhouette> seenPixels(const Art &art, int threshold);

/// False for the other shapes, and where every solid pixel is to be covered.
bool fitsSeenPixels(const FitOptions &options);
std::shared_ptr<const Silhouette> pixelsToFit(const Art &art, int threshold, const FitOptions &options);
/// What the hitboxes of this kind are scored against: the pixels that they were fitted to, or else the seen
/// ones.
std::shared_ptr<const Silhouette> scoredPixels(const Asset &asset, const StepRef &step, const QString &kind);

} // namespace hitlab
