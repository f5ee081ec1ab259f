#pragma once

#include "core/model/asset.h"

namespace hitlab {

/// The values of a format's options, by their keys.
using ExportValues = QMap<QString, double>;

/// An export to be made again.
struct ExportTarget {
    /// An exporter's id.
    QString format;
    QString folder;
    /// Empty for all assets.
    QList<AssetId> assets;
    /// An option that is missing here has its default.
    ExportValues options;
    /// Whether art without hitboxes gets the shape `auto`, and not a polygon.
    bool fitsAuto = false;

    bool operator==(const ExportTarget &) const = default;
};

} // namespace hitlab
