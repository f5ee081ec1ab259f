#pragma once

#include "core/model/asset.h"

namespace hitlab {

// The "seen" pixels are those opaque enough for a player to see. The `auto` fit uses only these, so that a
// shadow or a glow does not become solid. Masks and collision methods still use the asset's threshold.

/// Returns the lowest alpha at which a pixel counts as visible to a player. That is half of the art's
/// greatest alpha, unless the user has set a threshold.
int seenThreshold(const Art &art, int threshold);
/// The pixels with alpha >= seenThreshold(), after the mask edits.
std::shared_ptr<const Silhouette> seenPixels(const Art &art, int threshold);

/// True if fitting shapes with these options ignores pixels too faint to see. Only the `auto` shape ignores
/// them, and only if it is not required to cover every solid pixel.
bool fitsSeenPixels(const FitOptions &options);
std::shared_ptr<const Silhouette> pixelsToFit(const Art &art, int threshold, const FitOptions &options);
/// Returns the pixels that this kind's hitboxes are compared with to score how well they fit. For generated
/// hitboxes, these are the pixels they were generated from. For other hitboxes, they are seenPixels().
std::shared_ptr<const Silhouette> scoredPixels(const Asset &asset, const StepRef &step, const QString &kind);

} // namespace hitlab
