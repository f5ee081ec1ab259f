#pragma once

#include "core/fit/trace.h"

namespace hitlab {

/// Describes which mirror symmetries a trimmed picture has. The mirror axes pass through the middle of
/// `size`.
struct Mirrors {
    Vec2 size;
    bool leftRight = false;
    bool upDown = false;

    /// The symmetry that a trimmed mask has, pixel for pixel.
    static Mirrors of(const BitMask &mask);

    bool any() const { return leftRight || upDown; }
    /// The number of mirror images of a point. Image 0 is the point itself.
    int imageCount() const { return (leftRight ? 2 : 1) * (upDown ? 2 : 1); }
    Vec2 image(Vec2 point, int index) const
    {
        const bool flipsX = leftRight && index % 2 == 1;
        const bool flipsY = upDown && index >= (leftRight ? 2 : 1);
        return {flipsX ? size.x - point.x : point.x, flipsY ? size.y - point.y : point.y};
    }
    /// True if the rings are symmetric: every mirror image of a corner is also a corner.
    bool holdFor(const std::vector<Ring> &rings) const;
};

/// Makes valid rings symmetric by keeping one half or quarter of them and mirroring it. `kept` chooses which:
/// 0 is the top left part, and the other parts are numbered as in Mirrors::image(). Empty if the result is
/// not valid.
std::vector<Ring> mirrored(std::vector<Ring> rings, const Mirrors &mirrors, int kept);

/// Turns rings that do not cross into loops. Each hole gets the same `part` as the outline around it.
std::vector<Loop> nestedLoops(const std::vector<Ring> &rings);

} // namespace hitlab
