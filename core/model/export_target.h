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

    /// The name of the one file that takes all the assets; empty for a file each.
    QString oneFile;
    /// The path of the user's script that has the format; empty for a built-in format.
    QString script;

    bool operator==(const ExportTarget &) const = default;
};

} // namespace hitlab
