#pragma once

#include "core/matching/frame_pairing.h"
#include "core/model/art_source.h"

namespace hitlab {

/// Finds each frame of `earlier`, then each of `lost`, among the present frames, by the rules in
/// resources/docs/changing-art.md. No present frame is matched twice.
std::vector<FrameMatch> matchFrames(const ArtSource &earlier, const QList<FrameMemory> &lost,
                                    const ArtSource &present, const Progress &progress = {});

} // namespace hitlab
