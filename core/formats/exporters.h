#pragma once

#include "core/base/text.h"
#include "core/export/writing.h"

/// The built-in export formats. allExporters() lists them, and resources/docs/engines.md describes their
/// files.
namespace hitlab::exporters {

Exporter maskPng();
Exporter maskPbm();
Exporter maskC();
Exporter maskJson();
Exporter shapesJson();
Exporter godot4();
Exporter godot4Tileset();
Exporter godot3();
Exporter tiled();
Exporter phaser();
Exporter box2d();
Exporter love();
Exporter libgdx();
Exporter unity();

/// The content of the engine-neutral JSON export. Export scripts receive the same data.
Json neutralJson(const ExportJob &job);

/// The shape limits for Box2D 2.3 and 2.4, which merge vertices that are closer than half the linear slop
/// (0.0025 m). These versions also reject polygons with too little area. A triangle passes that check if its
/// vertices are weldDistance apart, and each is flatDistance from the line through the other two.
inline const ShapeRules box2d2Rules{.weldDistance = 0.0025, .flatDistance = 0.00125, .sumsInFloats = true};

} // namespace hitlab::exporters
