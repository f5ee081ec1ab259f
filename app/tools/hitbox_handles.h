#pragma once

#include "app/canvas/tool.h"

namespace hitlab {

/// The handles of one hitbox: to resize and rotate any shape, and for a polygon's vertices and edges.
class HitboxHandles
{
public:
    enum class Role { Body, Resize, Rotate, Vertex, Edge };
    struct Handle {
        Role role = Role::Body;
        /// In frame pixels.
        Vec2 at;
        /// For Resize, the sides that move: -1, 0 or 1 each way.
        Vec2 side;
        /// For Vertex, and for the Edge that starts there.
        size_t ring = 0;
        size_t vertex = 0;
    };
    using Snap = std::function<Vec2(Vec2)>;

    HitboxHandles(Shape shape, const Affine &toWorld, double zoom);

    std::optional<Handle> handleAt(const ToolEvent &event) const;
    /// The shape after a drag between two points in frame pixels. Dragging an Edge adds a vertex. The handle
    /// is neither the Body nor a Vertex.
    Shape dragged(const Handle &handle, Vec2 from, Vec2 to, const Snap &snap, double angleStep) const;
    void paint(const MarkPainter &marks, const QList<VertexRef> &selected) const;

private:
    Shape resized(const Handle &handle, Vec2 move, const Snap &snap) const;

    Shape m_shape;
    Affine m_toWorld;
    OrientedBox m_placement;
    Vec2 m_stemFoot;
    std::vector<Handle> m_handles;
};

} // namespace hitlab
