#pragma once

#include "core/formats/atlas/atlas.h"

namespace hitlab {

/// Cuts the frame's picture from the page, undoes its rotation and trimming, and mirrors it if the region
/// says so. Pixels outside the page are transparent. If visible pixels lie outside the frame's declared size,
/// the frame is enlarged to hold them, and the pivot stays at the same point of the picture. `sparePixels` is
/// the remaining budget for such enlargement, and is reduced by the pixels added. Returns warnings for
/// AtlasRegion::doubts.
QStringList cutFrame(Decoded &atlas, int index, const AtlasRegion &region, const QImage &page,
                     qint64 &sparePixels);

} // namespace hitlab
