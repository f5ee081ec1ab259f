#pragma once

#include "core/geometry/shape.h"
#include "core/mask/islands.h"

#include <memory>

namespace hitlab {

struct Corner {
    Vec2 at;
    /// The index, in Loop::traced, of the original corner that this corner stands for.
    int origin = 0;
};

/// One ring of a fit in progress, with the solid on its right: an outline runs clockwise on screen and
/// a hole the other way.
struct Loop {
    std::vector<Corner> corners;
    /// The index of the island (connected part of the mask) that this loop belongs to.
    int part = 0;
    /// The ring as it was traced.
    std::shared_ptr<const Ring> traced;

    static Loop of(Ring ring, int part = 0);
    Ring ring() const;
};

std::vector<Ring> ringsOf(const std::vector<Loop> &loops);
int cornerCount(const std::vector<Loop> &loops);
/// A polygon for each connected part whose outer loop has not been dropped.
std::vector<Polygon> polygonsOf(const std::vector<Loop> &loops);

/// The exact pixel outline: a valid polygon for each 4-connected part. Where pixels meet only at a corner,
/// two rings may touch, but no ring touches itself.
std::vector<Polygon> exactOutline(const BitMask &mask);

/// Traces the mask's outlines and holes along the edges of its pixels. Where pixels meet only at a corner,
/// the corners are moved 1/8 px apart so that no rings touch. With Connectivity::Eight they move into the
/// empty pixels, and every solid square stays inside.
std::vector<Loop> traceLoops(const BitMask &mask, Connectivity connectivity);

} // namespace hitlab
