#pragma once

#include "app/canvas/tool.h"

namespace hitlab {

/// The current sprite's drag handles: one to rotate it, one at each corner to scale it, and one to move its
/// pivot.
class PoseHandles
{
public:
    enum class Role { Rotate, Scale, Pivot };
    struct Handle {
        Role role = Role::Rotate;
        Vec2 world;
    };

    PoseHandles(PosedSprite sprite, double zoom);

    std::optional<Handle> handleAt(const ToolEvent &event) const;
    /// Returns the pose after `handle` is dragged from the point `from` to the position of the event `to`.
    Pose dragged(const Handle &handle, Vec2 from, const ToolEvent &to) const;
    void paint(const MarkPainter &marks) const;

private:
    Pose rotated(Vec2 from, const ToolEvent &to) const;
    Pose scaled(Vec2 corner, Vec2 target, const ToolEvent &event) const;
    Pose withPivotAt(Vec2 world, const ToolEvent &event) const;

    PosedSprite m_sprite;
    Vec2 m_topMiddle;
    std::vector<Handle> m_handles;
};

} // namespace hitlab
