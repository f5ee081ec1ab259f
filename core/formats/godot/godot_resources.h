#pragma once

#include "core/export/exporter.h"
#include "core/formats/godot/godot_text.h"

namespace hitlab::exporters {

// What a Godot scene and a tileset have in common.

/// In the order of textureOption()'s choices.
enum class TexturePlace { BySize, Embedded, File, None };
ExportOption textureOption();
TexturePlace texturePlaceOf(const ExportJob &job);
/// Embeds the sheet in `text`, or adds a file whose name ends in `ending`. Returns the reference to the
/// texture.
Result<QString> addGodotTexture(GodotText &text, const QImage &sheet, const ExportJob &job,
                                const char *ending, ExportOutput &output);

/// collision_layer and collision_mask.
GodotText::Properties godotLayers(const CollisionFilter &filter);
/// The reference to a PhysicsMaterial, or "null" where neither friction nor restitution is set.
QString addGodotMaterial(GodotText &text, const Physics &physics);
/// Adds a refusal for kinds that need more layers than Godot has, and a warning for collision groups.
void checkGodotFilters(const ExportJob &job, ExportOutput &output);

inline const ShapeRules godotRules{ShapeRules::Polygons::OneRingUnlessOnTheGrid, true,
                                   ShapeRules::Capsules::Native};

/// Copies the uid of the existing file in the job's folder into the output's first file, which replaces it.
/// Other Godot files refer to that file by its uid.
void keepGodotUid(ExportOutput &output, const ExportJob &job);

} // namespace hitlab::exporters
