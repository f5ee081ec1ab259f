#pragma once

#include "core/formats/image/png_chunks.h"
#include "core/import/importer.h"

namespace hitlab {

bool isAnimatedPng(const std::vector<PngChunk> &chunks);

/// Reads an animated PNG. Qt reads only the first frame, so each frame is wrapped as a separate PNG for Qt to
/// decode.
Result<Decoded> readAnimatedPng(const Source &source, const std::vector<PngChunk> &chunks);

} // namespace hitlab
