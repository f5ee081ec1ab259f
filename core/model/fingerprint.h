#pragma once

#include "core/geometry/primitives.h"

#include <QImage>

namespace hitlab {

/// Identifies a frame's picture, wherever that lies on its canvas.
struct Fingerprint {
    /// 16 hex digits for the pixels in `box`. Empty when the picture is not known.
    QByteArray hash;
    /// The box of the pixels that are not fully transparent; null for a blank frame.
    IntRect box;

    bool operator==(const Fingerprint &) const = default;
    /// The image is ARGB32.
    static Fingerprint of(const QImage &image);
};

/// A sketch is a small copy of a picture: enough to recognise it after a retouch, and to show it. It has at
/// most this many samples a side.
constexpr int sketchSide = 48;

/// How many pixels apart the samples of the picture in this box lie.
int sketchStep(const IntRect &box);
/// The frame pixel that a sample stands for. The sample may lie outside the sketch.
QPoint sketchedPixel(const IntRect &box, QPoint sample);
/// A colour as a sketch holds it: 4 bits a channel, and never rounded to fully transparent.
QRgb sketchedColor(QRgb color);
/// The sketch of the picture inside `box`. Null for an empty box.
QImage sketchOf(const QImage &image, const IntRect &box);

} // namespace hitlab
