#pragma once

#include "core/collision/engines/sample_scan.h"

namespace hitlab::methods {

/// Scratch's stage in Hitlab's world coordinates: its centre is the origin, and y runs down.
constexpr Box scratchStage{-240, -180, 240, 180};

/// Returns the reason why Scratch cannot show the sprite with its current pose. Empty if Scratch can show it.
QString scratchObstacle(const PosedSprite &sprite);

/// Models a bitmap costume on Scratch's stage. Scratch computes in float32 with y pointing up, but this
/// class's arguments and results have y pointing down.
class ScratchCostume
{
public:
    /// Requires that scratchObstacle() is empty. The sprite must outlive the costume.
    explicit ScratchCostume(const PosedSprite &sprite);

    /// The costume's bounding box, before it is rounded outward to whole pixels.
    const Box &box() const { return m_box; }
    /// The alpha of the texel under a point; 0 outside the costume.
    int alphaAt(Vec2 point) const;
    bool isSolidAt(QPoint point) const { return alphaAt(Vec2::of(point)) > 0; }
    SolidReach reach() const;

private:
    const PosedSprite &m_sprite;
    const Ring &m_hull;
    /// The transforms between the costume's unit square (-0.5 to 0.5 on each axis) and Scratch's stage, with
    /// y pointing up.
    Affine m_toStage;
    Affine m_fromStage;
    Box m_box;
};

} // namespace hitlab::methods
