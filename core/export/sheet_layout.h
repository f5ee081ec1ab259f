#pragma once

#include "core/export/flat_asset.h"

namespace hitlab {

/// Where an asset's frames lie on one picture.
struct SheetLayout {
    QSize size;
    /// Each frame's rectangle on the sheet. Frames with equal pictures and masks share one.
    std::vector<IntRect> cells;
    /// The first frame of each cell.
    std::vector<int> distinctFrames;
};

/// Rows of frames in order, 1 px apart, on a sheet that is roughly square. It fails past the limits on an
/// image.
Result<SheetLayout> layOutSheet(const FlatAsset &asset);
QImage paintSheet(const FlatAsset &asset, const SheetLayout &layout);

/// The layout of the user's own sheet, if the frames are all the cells of a grid on one.
std::optional<SheetLayout> sourceGridOf(const FlatAsset &asset);

/// The layout of a tileset's single picture, or for other art the result of sourceGridOf().
std::optional<SheetLayout> sourceSheetOf(const FlatAsset &asset);

} // namespace hitlab
