#pragma once

#include "core/base/xml.h"
#include "core/export/exporter.h"

// The tileset that an export's shapes go into. Its paths lead from the job's folder.
namespace hitlab::exporters {

struct TilesetBase {
    XmlDocument document;
    /// The id of each frame's tile.
    std::vector<int> tileIds;
    /// Pictures that have to be written beside it.
    QList<ExportFile> images;
};

/// The asset's own tileset with all that is in it, or else a new one without shapes.
Result<TilesetBase> tilesetFor(const ExportJob &job);

} // namespace hitlab::exporters
