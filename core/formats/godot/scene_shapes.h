#pragma once

#include "core/formats/godot/scene_kinds.h"
#include "core/model/hitbox.h"

namespace hitlab::godot {

/// A CollisionShape2D or a CollisionPolygon2D of a body or an area.
struct ShapeNode {
    int node = 0;
    /// The name and kind of the node's hitbox. The name is unique in the scene.
    QString name;
    QString kind;
    /// The names of the parent Area2D's properties that an animation uses to switch it on and off:
    /// "monitoring", "monitorable", both or neither.
    QStringList areaSwitches;
    /// True if some animation turns the shape on for only a part of its length, as an attack does.
    bool isTimed = false;
    /// True if the shape starts off and no animation turns it on, so that only a script can.
    bool isByScript = false;
    /// Makes hitboxAt() treat the shape as always on.
    bool isForcedOn = false;
};

std::vector<ShapeNode> shapeNodesOf(const Scene &scene);

/// Returns the class of the node's shape resource. For a polygon node, returns the node's own class.
QString shapeTypeAt(const Moment &moment, int node);
bool isAreaOn(const Moment &moment, const ShapeNode &shape);
/// True if the clip has turned the shape on or off by this time.
bool hasSwitched(const Clip &clip, double time, const Scene &scene, const ShapeNode &shape);
/// The node's shape relative to the root's origin, even if it is disabled. Empty if the node has no usable
/// shape.
std::optional<Shape> shapeAt(const Moment &moment, int node);
/// The node's hitbox at this moment. Empty while the shape is switched off.
std::optional<Hitbox> hitboxAt(const Moment &moment, const ShapeNode &shape);

} // namespace hitlab::godot
