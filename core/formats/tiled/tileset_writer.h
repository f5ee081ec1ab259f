#pragma once

#include "core/import/file_edits.h"

namespace hitlab::exporters {

/// An Importer's `writeBack` for a tileset in a .tsx, or embedded in a .tmx.
Result<FileEdits> writeTilesetInPlace(const Asset &asset, const KindTable &kinds);

} // namespace hitlab::exporters
