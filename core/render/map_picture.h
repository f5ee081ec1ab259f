#pragma once

#include "core/analysis/contact_map.h"
#include "core/render/mark_painter.h"
#include "core/render/raster.h"

namespace hitlab {

/// Renders the part of a ContactMap inside `window`. Sprite B's offset (x, y) becomes pixel (x, y). A single
/// offset with a wrong verdict stays visible even if `step` is above 1.
Raster mapRaster(const ContactMap &map, const IntRect &window, int step);
/// Draws a ring round the worst false hit and the worst false miss.
void paintWorstCases(const MarkPainter &marks, const ContactMap &map);
/// A picture of the contact map with a legend, about 900 px across.
QImage mapPicture(const ContactMap &map, const QString &title);

} // namespace hitlab
