#pragma once

#include "core/model/asset.h"

namespace hitlab {

/// The values of a format's options, by their keys.
using ExportValues = QMap<QString, double>;

/// The saved settings of an export, so that it can be repeated.
struct ExportTarget {
    /// The id of the export format.
    QString format;
    QString folder;
    /// The assets to export. Empty means all assets.
    QList<AssetId> assets;
    /// An option that is missing here has its default.
    ExportValues options;

    /// The name of a single file for all the assets. Empty to write one file for each asset.
    QString oneFile;
    /// The path of the user's script that defines the format. Empty for a built-in format.
    QString script;

    bool operator==(const ExportTarget &) const = default;
};

} // namespace hitlab
