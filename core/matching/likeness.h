#pragma once

#include "core/model/frame.h"

namespace hitlab {

/// How similar an earlier picture is to a present one, and the offset between them.
struct Likeness {
    /// The offset from the earlier frame's pixels to the present frame's.
    QPoint offset;
    /// How much the two silhouettes overlap, from 0 to 1.
    double outline = 0;
    /// The overlap of the silhouettes, minus a penalty for each pixel whose colour has changed.
    double overall = 0;
};

/// Compares an earlier picture with present ones, using a thumbnail of the earlier picture (its sketch).
class SketchedPicture
{
public:
    explicit SketchedPicture(const FrameMemory &earlier);

    /// True for a blank frame, or one that was saved without a thumbnail. Its likeness to any picture is 0.
    bool isEmpty() const { return m_sketch.isNull(); }
    /// Compares the old picture with `present` at each offset where the pictures or their canvases line up,
    /// and returns the best result. `expected` is how far the neighbouring frames have moved; that offset is
    /// used unless another is clearly better.
    Likeness likenessTo(const Art &present, QPoint expected) const;

private:
    Likeness likenessAt(const Art &present, QPoint offset) const;

    QSize m_size;
    IntRect m_box;
    QImage m_sketch;
};

/// An earlier frame's picture, for display: its full pixels if they are still loaded, or else its thumbnail.
/// `image` is null if neither is available.
struct RememberedPicture {
    QImage image;
    /// The part of the frame that the image covers.
    IntRect area;

    static RememberedPicture of(const FrameMemory &memory);
};

} // namespace hitlab
