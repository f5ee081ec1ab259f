#pragma once

#include "core/base/progress.h"
#include "core/model/asset.h"

namespace hitlab {

struct Imported {
    /// It has at least one frame, and no id yet.
    Asset asset;
    /// Each names its file.
    QStringList warnings;
};

/// Opens a file of any supported format. Errors name the file and the cause.
Result<Imported> importAsset(const QString &path, const ImportSettings &settings = {},
                             const Progress &progress = {});

/// A file's name without its folder and its format's extension; ".atlas.txt" counts as one.
QString assetNameOf(const QString &path);

/// "*.png", "*.jpg", ... for a file dialog.
QStringList importNamePatterns();

} // namespace hitlab
