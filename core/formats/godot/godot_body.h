#pragma once

#include "core/export/exporter.h"
#include "core/formats/godot/godot_nodes.h"

namespace hitlab::exporters {

// The root of a Godot scene: its type, layers, material and mass.

enum class GodotRoot { Auto, Static, Character, Rigid, Area };

ExportOption rootOption();
/// As the option says, or else by the body type of the first frame. Never Auto.
GodotRoot rootKindOf(const ExportJob &job);

/// The layers of all solid hitboxes, which one body has to share.
CollisionFilter solidFilterOf(const ExportJob &job);

/// Adds the materials that the root needs to `text`, and what Godot cannot carry to `warnings`.
FrameNode godotRootNode(const ExportJob &job, GodotText &text, QStringList &warnings);

/// Godot 3 turns a rigid body about its origin, so there the job's pivots move to the centre of mass.
ExportJob centredOnMass(ExportJob job);

} // namespace hitlab::exporters
