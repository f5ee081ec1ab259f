#pragma once

#include "core/export/exporter.h"
#include "core/formats/godot/godot_text.h"

namespace hitlab::exporters {

// What a Godot scene and a tileset have in common.

/// In the order of textureOption()'s choices.
enum class TexturePlace { BySize, Embedded, File, None };
ExportOption textureOption();
TexturePlace texturePlaceOf(const ExportJob &job);
/// Puts the sheet into the text, or into a file with this ending, and returns the reference to it.
Result<QString> addGodotTexture(GodotText &text, const QImage &sheet, const ExportJob &job,
                                const char *ending, ExportOutput &output);

/// collision_layer and collision_mask.
GodotText::Properties godotLayers(const CollisionFilter &filter);
/// The reference to a PhysicsMaterial, or "null" where neither friction nor restitution is set.
QString addGodotMaterial(GodotText &text, const Physics &physics);
/// Refuses kinds past Godot's layers, and warns of collision groups.
void checkGodotFilters(const ExportJob &job, ExportOutput &output);

inline const ShapeRules godotRules{ShapeRules::Polygons::OneRingUnlessOnTheGrid, true,
                                   ShapeRules::Capsules::Native};

/// Godot's editor gives each file a uid, and other files refer to it by that. This carries the uid of the
/// file that is in the job's folder over into the output's first file, which replaces it.
void keepGodotUid(ExportOutput &output, const ExportJob &job);

} // namespace hitlab::exporters
