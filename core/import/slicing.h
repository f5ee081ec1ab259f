#pragma once

#include "core/base/result.h"
#include "core/model/asset.h"

namespace hitlab {

/// The columns and rows of whole cells.
QSize gridShape(QSize sheet, const GridSlicing &grid);
/// Row by row. Fails when there are none or too many.
Result<std::vector<IntRect>> gridRects(QSize sheet, const GridSlicing &grid);

/// Where the frames of an ARGB32 sheet are, in order. Fails when there are none or too many.
Result<std::vector<IntRect>> sliceRects(const QImage &sheet, const Slicing &slicing);
/// The pixels of each frame of the sheet. A frame that is an island excludes the pixels of other islands.
Result<QList<QImage>> sliceImages(const QImage &sheet, const Slicing &slicing);

/// A first guess for an ARGB32 sheet: the grid that `fileName` states, as in "Run (32x32).png" or
/// "run_strip8.png"; or else a grid that cuts through little and has a like figure in each cell; or else
/// islands if there are several of some size; or else one frame.
Slicing guessSlicing(const QImage &sheet, const QString &fileName = {});

} // namespace hitlab
