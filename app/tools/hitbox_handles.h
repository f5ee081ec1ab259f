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
        /// The ring and index of a Vertex handle's vertex, or of the vertex at which an Edge handle's edge
        /// starts.
        size_t ring = 0;
        size_t vertex = 0;
    };
    using Snap = std::function<Vec2(Vec2)>;

    HitboxHandles(Shape shape, const Affine &toWorld, double zoom);

    std::optional<Handle> handleAt(const ToolEvent &event) const;
    /// Returns the shape after `handle` is dragged between two points in frame pixels. Dragging an Edge adds
    /// a vertex. `handle` must not be the Body or a Vertex.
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
