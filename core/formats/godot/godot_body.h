#pragma once

#include "core/export/exporter.h"
#include "core/formats/godot/godot_nodes.h"

namespace hitlab::exporters {

// Builds the root node of an exported Godot scene: its type, layers, material and mass.

enum class GodotRoot { Auto, Static, Character, Rigid, Area };

ExportOption rootOption();
/// Returns the root node type chosen in the export options, or else the type that suits the first frame's
/// body type. Never returns Auto.
GodotRoot rootKindOf(const ExportJob &job);

/// The combined collision layers of all solid hitboxes, since a Godot body has only one set of layers.
CollisionFilter solidFilterOf(const ExportJob &job);

/// Makes the scene's root node. Adds its materials to `text`, and warns of settings that Godot cannot
/// represent.
FrameNode godotRootNode(const ExportJob &job, GodotText &text, QStringList &warnings);

/// Returns the job with its pivots moved to the centre of mass, because Godot 3 rotates a rigid body about
/// its origin.
ExportJob centredOnMass(ExportJob job);

} // namespace hitlab::exporters
