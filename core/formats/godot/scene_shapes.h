#pragma once

#include "core/formats/godot/scene.h"
#include "core/model/hitbox.h"

namespace hitlab::godot {

/// A CollisionShape2D or a CollisionPolygon2D of a body or an area.
struct ShapeNode {
    int node = 0;
    /// Those of its hitbox. The name is unique in the scene.
    QString name;
    QString kind;
    /// "monitoring" and "monitorable", as far as an animation switches them on its area.
    QStringList areaSwitches;
};

/// The name of the metadata in which a node keeps a kind that its names do not give.
inline const QString kindMetadata = QStringLiteral("hitlab_kind");

/// By that metadata, its parent's type and script, and the names of the node and those above it. `node` may
/// be that parent itself.
QString kindOfNode(const Scene &scene, int node);
std::vector<ShapeNode> shapeNodesOf(const Scene &scene);

/// The class of the node's shape resource, or the node's own for a polygon.
QString shapeTypeAt(const Moment &moment, int node);
bool isAreaOn(const Moment &moment, const ShapeNode &shape);
/// From the root's origin, whether or not it is switched on. Nothing for a node without a usable shape.
std::optional<Shape> shapeAt(const Moment &moment, int node);
/// Nothing while it is switched off.
std::optional<Hitbox> hitboxAt(const Moment &moment, const ShapeNode &shape);

} // namespace hitlab::godot
