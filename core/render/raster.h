#pragma once

#include "core/collision/pair.h"

class QPainter;

namespace hitlab {

/// An image whose pixels are aligned with the world's pixel grid, ready to paint.
struct Raster {
    QImage image;
    /// The part of the world that the image covers.
    IntRect area;
};

/// How many world pixels one raster pixel may span at this zoom. It is 1 at a zoom of 50% or more.
int rasterStep(double zoom);

/// Renders the part of the sprite inside `window`, with the same Sampler that collision tests use. Pixels
/// that the user erased from the mask are faded, and pixels that the user painted into it are tinted.
Raster spriteRaster(const PosedSprite &sprite, const IntRect &window, int step);
/// Like spriteRaster(), with the solid pixels tinted in `tint`, however faint they are, and the other pixels
/// dimmed.
Raster solidRaster(const PosedSprite &sprite, const IntRect &window, int step, QRgb tint);
/// Renders the set pixels of a mask whose corner is at `origin`. A single pixel stays visible even if `step`
/// is above 1.
Raster maskRaster(const BitMask &mask, QPoint origin, const IntRect &window, int step, QRgb color);
Raster contactRaster(const Contact &contact, const IntRect &window, int step);

/// Puts the painter in world coordinates, with `world` in the middle of `target`.
void centerOnWorld(QPainter &painter, const QRectF &target, const Box &world, double zoom);

/// Draws the image over `area`. Enlarged pixels stay sharp, and reduced ones are smoothed. The painter must
/// be in world coordinates.
void paintImage(QPainter &painter, const QImage &image, const Box &area);
void paintRaster(QPainter &painter, const Raster &raster);

/// Fills `area` with a checkerboard whose squares start at `origin`. The painter must be in device
/// coordinates.
void paintCheckerboard(QPainter &painter, const QRectF &area, QPointF origin, const QColor &base);

} // namespace hitlab
