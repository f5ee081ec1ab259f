#pragma once

#include "core/model/frame.h"

namespace hitlab {

/// How alike an earlier picture is to a present one, and where it lies in it.
struct Likeness {
    /// From the earlier frame's pixels to the present one's.
    QPoint offset;
    /// How much the two silhouettes overlap, from 0 to 1.
    double outline = 0;
    /// The overlap of the silhouettes, minus a penalty for each pixel whose colour has changed.
    double overall = 0;
};

/// An earlier picture, ready to be compared with present ones through its sketch.
class SketchedPicture
{
public:
    explicit SketchedPicture(const FrameMemory &earlier);

    /// True for a blank frame, and for one that was saved without a sketch. Nothing is like such a picture.
    bool isEmpty() const { return m_sketch.isNull(); }
    /// Tries the offsets at which the two pictures or their canvases line up. `expected` is how far the
    /// frames around have moved; it is kept unless another offset is clearly better.
    Likeness likenessTo(const Art &present, QPoint expected) const;

private:
    Likeness likenessAt(const Art &present, QPoint offset) const;

    QSize m_size;
    IntRect m_box;
    QImage m_sketch;
};

/// A frame as it was, for showing: its own pixels if they are at hand, or else its sketch in its place. Null
/// when the picture is not known.
struct RememberedPicture {
    QImage image;
    /// The part of the frame that the image covers.
    IntRect area;

    static RememberedPicture of(const FrameMemory &memory);
};

} // namespace hitlab
