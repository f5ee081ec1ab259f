#pragma once

#include "core/formats/atlas/atlas.h"

namespace hitlab {

/// Cuts the frame's picture from the page, undoes its rotation and trimming, and mirrors it if the region
/// says so. Pixels outside the page are transparent. The frame grows to hold all visible pixels, and the
/// pivot keeps its place on the picture. The growth is limited to `sparePixels`, and is subtracted from it.
/// Returns warnings for AtlasRegion::doubts.
QStringList cutFrame(Decoded &atlas, int index, const AtlasRegion &region, const QImage &page,
                     qint64 &sparePixels);

} // namespace hitlab
