#pragma once

#include "core/formats/atlas/atlas.h"

namespace hitlab {

/// Gives the frame its picture: upright, untrimmed and mirrored as the region asks. What lies outside the
/// page is transparent. The frame grows to hold all visible pixels, by at most `sparePixels`, which it counts
/// down; its pivot keeps its place on the picture. Returns the doubts that this raises.
QStringList cutFrame(Decoded &atlas, int index, const AtlasRegion &region, const QImage &page,
                     qint64 &sparePixels);

} // namespace hitlab
