#pragma once

#include "core/analysis/contact_map.h"
#include "core/render/mark_painter.h"
#include "core/render/raster.h"

namespace hitlab {

/// The part of the map under `window`, in which move (x, y) is the pixel (x, y). At a step above 1 a lone
/// wrong move still shows.
Raster mapRaster(const ContactMap &map, const IntRect &window, int step);
/// Rings round the worst cases.
void paintWorstCases(const MarkPainter &marks, const ContactMap &map);
/// A picture of the contact map with a legend, about 900 px across.
QImage mapPicture(const ContactMap &map, const QString &title);

} // namespace hitlab
