#pragma once

#include "core/geometry/primitives.h"

#include <QImage>

namespace hitlab {

/// Identifies a frame's picture, regardless of where the picture lies within the frame.
struct Fingerprint {
    /// A hash of the pixels in `box`, as 16 hex digits. Empty if the picture is not known.
    QByteArray hash;
    /// The box of the pixels that are not fully transparent; null for a blank frame.
    IntRect box;

    bool operator==(const Fingerprint &) const = default;
    /// Computes the fingerprint of an image, which must be ARGB32.
    static Fingerprint of(const QImage &image);
};

/// The greatest width or height of a sketch, in its own pixels (samples). A sketch is a thumbnail of a frame,
/// used to display the frame and to recognise it after small changes to the art.
constexpr int sketchSide = 48;

/// Returns the distance, in frame pixels, between neighbouring samples of the sketch (thumbnail) of a picture
/// with this bounding box.
int sketchStep(const IntRect &box);
/// Converts a position in the sketch (thumbnail) to the frame pixel that it was sampled from. `sample` may
/// lie outside the sketch.
QPoint sketchedPixel(const IntRect &box, QPoint sample);
/// Reduces a colour to a sketch's precision of 4 bits per channel. A visible colour never becomes fully
/// transparent.
QRgb sketchedColor(QRgb color);
/// Returns a sketch (a small thumbnail) of the picture inside `box`. Null for an empty box.
QImage sketchOf(const QImage &image, const IntRect &box);

} // namespace hitlab
