#pragma once

#include "core/formats/atlas/atlas.h"

namespace hitlab {

/// Gives the frame its picture: upright, untrimmed and mirrored as the region asks. Pixels outside the page
/// are transparent. The frame grows to hold all visible pixels, by at most `sparePixels`, which is reduced by
/// the growth; the pivot keeps its place on the picture. Returns warnings for AtlasRegion::doubts.
QStringList cutFrame(Decoded &atlas, int index, const AtlasRegion &region, const QImage &page,
                     qint64 &sparePixels);

} // namespace hitlab
