#pragma once

#include "core/base/result.h"
#include "core/geometry/affine.h"

#include <optional>

namespace hitlab {

/// world = position + rotate(angle) * scale * flip * (p - pivot)
struct Pose {
    Vec2 position;
    /// Degrees, clockwise on screen.
    double angle = 0;
    Vec2 scale{1, 1};
    bool flipH = false;
    bool flipV = false;
    /// In frame pixels. Without one, each frame's own pivot is used.
    std::optional<Vec2> pivot;

    bool operator==(const Pose &) const = default;

    /// The matrix from frame pixels to world pixels.
    Affine toWorld(Vec2 framePivot) const;
    bool isRotated() const { return std::fmod(angle, 360.0) != 0; }
    bool isScaled() const { return scale != Vec2{1, 1}; }
    bool isFlipped() const { return flipH || flipV; }
};

/// Whether the pose, on a frame of this size, is within the limits.
Status checkPose(const Pose &pose, QSize frameSize);

} // namespace hitlab
