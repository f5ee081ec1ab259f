#pragma once

#include "core/formats/godot/scene.h"

namespace hitlab::godot {

/// The metadata key that stores a node's hitbox kind when the kind cannot be guessed from node names.
inline const QString kindMetadata = QStringLiteral("hitlab_kind");

/// The node's hitbox kind, judged by kindMetadata, its parent's type and script, and the names of the node
/// and its ancestors. `node` is a shape node, or the body or area that holds one.
QString kindOfNode(const Scene &scene, int node);

/// The properties with which animations switch the area on and off: "monitoring", "monitorable", both or
/// neither.
QStringList switchesOf(const Scene &scene, int area);

} // namespace hitlab::godot
