#pragma once

#include "core/formats/godot/scene_shapes.h"

namespace hitlab::godot {

// The properties that give a shape node a wanted shape.

/// The class of resource that holds the shape under this parent. For a polygon it is "CollisionPolygon2D".
QString shapeTypeFor(const Moment &moment, int parent, const Shape &shape);
/// Whether the node can have the shape without a change of type.
bool canTakeShape(const Moment &moment, int node, const Shape &shape);
bool isConvexPolygon(const Shape &shape);

/// Godot's defaults for all properties that position and size the node's current type of shape.
QMap<QString, Value> shapeDefaults(const Moment &moment, int node);
/// The values of the properties in shapeDefaults() that give the node `shape`, which is relative to the
/// root's origin. Requires canTakeShape().
QMap<QString, Value> shapeValues(const Moment &moment, int node, const Shape &shape);

} // namespace hitlab::godot
