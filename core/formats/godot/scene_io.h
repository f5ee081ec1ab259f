#pragma once

#include "core/import/importer.h"

namespace hitlab::godot {

// Importers for Godot's own files: scenes, and the TileSets of Godot 4.

Result<Decoded> readScene(const Source &source);
Result<FileEdits> writeScene(const Asset &asset, const KindTable &kinds);
Result<Decoded> readTileSet(const Source &source);
Result<FileEdits> writeTileSet(const Asset &asset, const KindTable &kinds);

} // namespace hitlab::godot
