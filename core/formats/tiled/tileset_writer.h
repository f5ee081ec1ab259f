#pragma once

#include "core/import/file_edits.h"

namespace hitlab::exporters {

/// Implements Importer::writeBack for a tileset in a .tsx file or embedded in a .tmx file.
Result<FileEdits> writeTilesetInPlace(const Asset &asset, const KindTable &kinds);

} // namespace hitlab::exporters
