#pragma once

#include "app/style/theme.h"

#include <QIcon>

namespace hitlab {

/// Returns the icon resources/icons/NAME.svg. Its "currentColor" comes from the palette, and it is sharp at
/// any pixel ratio.
QIcon icon(const QString &name, Tone tone = Tone::Plain);

/// A small square of one colour.
QIcon swatch(QRgb color);

/// The image centred in a square. Small art is enlarged without smoothing.
QPixmap thumbnail(const QImage &image, int logicalSide, double pixelRatio);

} // namespace hitlab
