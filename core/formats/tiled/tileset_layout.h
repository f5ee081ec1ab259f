#pragma once

#include "core/base/xml.h"
#include "core/export/exporter.h"

#include <map>

// Prepares the tileset that an export's shapes are written into. Paths in it are relative to the job's
// folder.
namespace hitlab::exporters {

struct TilesetBase {
    XmlDocument document;
    QString fileName;
    /// For each tile id, the index of its frame.
    std::map<int, int> frameOfTile;
    /// Whether the tileset was read with Windows line ends.
    bool hasCrLf = false;
    /// The images that must be written beside the tileset.
    QList<ExportFile> images;
    QStringList warnings;
};

/// The asset's own tilesets with all their data, or a new tileset without shapes if the asset has none.
Result<std::vector<TilesetBase>> tilesetsFor(const ExportJob &job);

} // namespace hitlab::exporters
