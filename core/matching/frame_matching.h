#pragma once

#include "core/matching/frame_pairing.h"
#include "core/model/art_source.h"

namespace hitlab {

/// Matches old frames to the frames of the new art, by the rules in resources/docs/changing-art.md. It looks
/// first for each frame of `earlier`, and then for each frame of `lost`, which disappeared in previous
/// reloads. No new frame is matched twice.
std::vector<FrameMatch> matchFrames(const ArtSource &earlier, const QList<FrameMemory> &lost,
                                    const ArtSource &present, const Progress &progress = {});

} // namespace hitlab
