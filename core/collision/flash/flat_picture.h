#pragma once

#include "core/mask/bit_mask.h"
#include <functional>

namespace hitlab::flash {

/// A picture of a few flat colours, stored as one mask for each colour. The collision methods that blend two
/// sprites draw only flat shapes, so their bitmaps can be painted and searched 64 pixels at a time.
class FlatPicture
{
public:
    FlatPicture(QSize size, QRgb color);

    /// Changes the colour of each pixel that is set in `covered`, which must have the picture's size.
    void recolor(const BitMask &covered, const std::function<QRgb(QRgb)> &newColor);
    /// The bounding box of the pixels whose colour passes the test.
    IntRect boundsOf(const std::function<bool(QRgb)> &passes) const;
    /// The point must be inside the picture.
    QRgb colorAt(QPoint at) const;
    /// Converts the picture to an ARGB32_Premultiplied image. The colour values are copied unchanged.
    QImage toImage() const;

private:
    struct Patch {
        BitMask pixels;
        QRgb color = 0;
    };

    /// Never empty. Every pixel of the picture is in exactly one patch.
    std::vector<Patch> m_patches;
};

} // namespace hitlab::flash
