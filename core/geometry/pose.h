#pragma once

#include "core/base/result.h"
#include "core/geometry/affine.h"

#include <optional>

namespace hitlab {

/// The placement of a sprite in the world. A point p of the frame maps to:
/// world = position + rotate(angle) * scale * flip * (p - pivot)
struct Pose {
    Vec2 position;
    /// Degrees, clockwise on screen.
    double angle = 0;
    Vec2 scale{1, 1};
    bool flipH = false;
    bool flipV = false;
    /// The pivot, in frame pixels. If it is empty, each frame's own pivot is used.
    std::optional<Vec2> pivot;

    bool operator==(const Pose &) const = default;

    /// The matrix from frame pixels to world pixels.
    Affine toWorld(Vec2 framePivot) const;
    bool isRotated() const { return std::fmod(angle, 360.0) != 0; }
    bool isScaled() const { return scale != Vec2{1, 1}; }
    bool isFlipped() const { return flipH || flipV; }
};

/// Checks that the pose's position, pivot and scale, and the resulting size of a frame of `frameSize`, are
/// within Hitlab's limits.
Status checkPose(const Pose &pose, QSize frameSize);

} // namespace hitlab
