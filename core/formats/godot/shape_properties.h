#pragma once

#include "core/formats/godot/scene_shapes.h"

namespace hitlab::godot {

// Works out the property values that give a Godot shape node a wanted shape.

/// Returns the resource class to use for this shape under this parent node. For a polygon it returns
/// "CollisionPolygon2D".
QString shapeTypeFor(const Moment &moment, int parent, const Shape &shape);
/// True if the node can represent the shape without changing its shape type.
bool canTakeShape(const Moment &moment, int node, const Shape &shape);
bool isConvexPolygon(const Shape &shape);

/// Godot's defaults for all properties that position and size the node's current type of shape.
QMap<QString, Value> shapeDefaults(const Moment &moment, int node);
/// The values of the properties in shapeDefaults() that give the node `shape`, which is relative to the
/// root's origin. Requires canTakeShape().
QMap<QString, Value> shapeValues(const Moment &moment, int node, const Shape &shape);

} // namespace hitlab::godot
