#pragma once

#include "core/export/flat_asset.h"

namespace hitlab {

/// The positions of an asset's frames on a sprite sheet.
struct SheetLayout {
    QSize size;
    /// Each frame's rectangle on the sheet. Frames with equal pictures and masks share one.
    std::vector<IntRect> cells;
    /// For each distinct rectangle, the index of the first frame that uses it.
    std::vector<int> distinctFrames;
};

/// Lays the frames out in rows, in order and 1 px apart, on a roughly square sheet. Fails if the sheet would
/// exceed the image size limits.
Result<SheetLayout> layOutSheet(const FlatAsset &asset);
QImage paintSheet(const FlatAsset &asset, const SheetLayout &layout);

/// Returns the layout of the sheet that the user imported. Empty unless the frames are exactly the cells of a
/// grid on that sheet.
std::optional<SheetLayout> sourceGridOf(const FlatAsset &asset);

/// The layout of a tileset's single picture, or for other art the result of sourceGridOf().
std::optional<SheetLayout> sourceSheetOf(const FlatAsset &asset);

} // namespace hitlab
