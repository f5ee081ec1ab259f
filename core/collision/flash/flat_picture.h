#pragma once

#include "core/mask/bit_mask.h"
#include <functional>

namespace hitlab::flash {

/// A picture with only a few distinct colours, stored as one bit mask per colour, so that it can be painted
/// and searched 64 pixels at a time. It suits the collision methods that draw each sprite in a single colour
/// and blend the two.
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
