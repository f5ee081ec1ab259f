#pragma once

#include "core/model/asset.h"

namespace hitlab {

// The "seen" pixels are those opaque enough for a player to see. The `auto` fit uses only these, so that a
// shadow or a glow does not become solid. Masks and collision methods still use the asset's threshold.

/// The lowest alpha that counts as seen: half of the art's greatest alpha, unless the user has set a
/// threshold.
int seenThreshold(const Art &art, int threshold);
/// The pixels with alpha >= seenThreshold(), after the mask edits.
std::shared_ptr<const Silhouette> seenPixels(const Art &art, int threshold);

/// True if a fit with these options uses only the seen pixels. False for shapes other than `auto`, and when
/// every solid pixel must be covered.
bool fitsSeenPixels(const FitOptions &options);
std::shared_ptr<const Silhouette> pixelsToFit(const Art &art, int threshold, const FitOptions &options);
/// Returns the pixels against which the fit of this kind's hitboxes is scored: the pixels that they were
/// fitted to, or seenPixels() if they were not fitted.
std::shared_ptr<const Silhouette> scoredPixels(const Asset &asset, const StepRef &step, const QString &kind);

} // namespace hitlab
