#pragma once

#include "app/canvas/tool.h"

namespace hitlab {

/// The drag handles of one hitbox. Every shape has handles to resize and rotate it. A polygon also has
/// handles on its vertices and edges.
class HitboxHandles
{
public:
    enum class Role { Body, Resize, Rotate, Vertex, Edge };
    struct Handle {
        Role role = Role::Body;
        /// The handle's position, in frame pixels.
        Vec2 at;
        /// For a Resize handle, the side that moves on each axis: -1 for left or top, 1 for right or bottom,
        /// and 0 for neither.
        Vec2 side;
        /// For a Vertex handle, the ring and index of its vertex. For an Edge handle, those of the vertex at
        /// which the edge starts.
        size_t ring = 0;
        size_t vertex = 0;
    };
    using Snap = std::function<Vec2(Vec2)>;

    HitboxHandles(Shape shape, const Affine &toWorld, double zoom);

    std::optional<Handle> handleAt(const ToolEvent &event) const;
    /// Returns the shape after `handle` is dragged from `from` to `to`, in frame pixels. Dragging an Edge
    /// handle adds a vertex. Do not call this for a Body or Vertex handle.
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
