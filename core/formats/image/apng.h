#pragma once

#include "core/formats/image/png_chunks.h"
#include "core/import/importer.h"

namespace hitlab {

bool isAnimatedPng(const std::vector<PngChunk> &chunks);

/// Qt reads only the first frame, so each is wrapped up as a PNG of its own and handed to Qt.
Result<Decoded> readAnimatedPng(const Source &source, const std::vector<PngChunk> &chunks);

} // namespace hitlab
