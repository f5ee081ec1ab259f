#pragma once

#include "core/model/flat_asset.h"

namespace hitlab {

/// Where an asset's frames lie on one picture.
struct SheetLayout {
    QSize size;
    std::vector<IntRect> cells;
};

/// Rows of frames in order, 1 px apart, on a sheet that is roughly square. It fails past the limits on an
/// image.
Result<SheetLayout> layOutSheet(const FlatAsset &asset);
QImage paintSheet(const FlatAsset &asset, const SheetLayout &layout);

} // namespace hitlab
