#pragma once

#include "core/fit/trace.h"

namespace hitlab {

/// Mirror symmetry about the middle of art that is trimmed to this size.
struct Mirrors {
    Vec2 size;
    bool leftRight = false;
    bool upDown = false;

    /// The symmetry that a trimmed mask has, pixel for pixel.
    static Mirrors of(const BitMask &mask);

    bool any() const { return leftRight || upDown; }
    /// A point's images are numbered from 0, which is the point itself, up to this.
    int imageCount() const { return (leftRight ? 2 : 1) * (upDown ? 2 : 1); }
    Vec2 image(Vec2 point, int index) const
    {
        const bool flipsX = leftRight && index % 2 == 1;
        const bool flipsY = upDown && index >= (leftRight ? 2 : 1);
        return {flipsX ? size.x - point.x : point.x, flipsY ? size.y - point.y : point.y};
    }
    /// Whether every image of every corner is a corner too.
    bool holdFor(const std::vector<Ring> &rings) const;
};

/// The part of valid rings that lies on the side of the axes where the image `kept` of the top left
/// corner does, with its mirror images. Empty when that makes no valid rings.
std::vector<Ring> mirrored(std::vector<Ring> rings, const Mirrors &mirrors, int kept);

/// Loops of rings that do not cross, with each hole in the part of the outline around it.
std::vector<Loop> nestedLoops(const std::vector<Ring> &rings);

} // namespace hitlab
