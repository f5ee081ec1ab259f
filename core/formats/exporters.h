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

/// Box2D 2.3 and 2.4 weld vertices closer than half their linear slop. A triangle whose points are that far
/// apart, and half that far from collinear, also passes their area check.
inline const ShapeRules box2d2Rules{.weldDistance = 0.0025, .flatDistance = 0.00125, .sumsInFloats = true};

} // namespace hitlab::exporters
