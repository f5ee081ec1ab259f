#pragma once

#include "core/export/exporter.h"
#include "core/formats/godot/godot_text.h"

namespace hitlab::exporters {

// Code that the Godot scene and tileset exporters share.

/// Where the exported texture is stored. The order matches the choices of textureOption().
enum class TexturePlace { BySize, Embedded, File, None };
ExportOption textureOption();
TexturePlace texturePlaceOf(const ExportJob &job);
/// Embeds the sheet in `text`, or adds a file whose name ends in `ending`. Returns the reference to the
/// texture.
Result<QString> addGodotTexture(GodotText &text, const QImage &sheet, const ExportJob &job,
                                const char *ending, ExportOutput &output);

/// Returns the filter as Godot's collision_layer and collision_mask properties.
GodotText::Properties godotLayers(const CollisionFilter &filter);
/// Adds a PhysicsMaterial and returns the reference to it. Returns "null" if neither friction nor restitution
/// is set.
QString addGodotMaterial(GodotText &text, const Physics &physics);
/// Adds a refusal if the hitbox kinds need more collision layers than Godot has. Adds a warning if collision
/// groups are used.
void checkGodotFilters(const ExportJob &job, ExportOutput &output);

inline const ShapeRules godotRules{ShapeRules::Polygons::OneRingUnlessOnTheGrid, true,
                                   ShapeRules::Capsules::Native};

/// When the export replaces an existing Godot file, gives the new version the old uid, so that references to
/// the file keep working. It applies to the first file of `output`.
void keepGodotUid(ExportOutput &output, const ExportJob &job);

} // namespace hitlab::exporters
