#pragma once

#include "core/base/result.h"
#include "core/model/asset.h"

namespace hitlab {

/// Returns how many columns and rows of whole cells fit on the sheet.
QSize gridShape(QSize sheet, const GridSlicing &grid);
/// Returns the grid's cells, row by row. Fails if there are no cells or too many.
Result<std::vector<IntRect>> gridRects(QSize sheet, const GridSlicing &grid);

/// Returns the rectangles of an ARGB32 sheet's frames, in order. Fails if there are no frames or too many.
Result<std::vector<IntRect>> sliceRects(const QImage &sheet, const Slicing &slicing);
/// Returns the picture of each frame of the sheet. When slicing by islands (connected patches of pixels),
/// each picture leaves out any pixels of other islands that lie inside its rectangle.
Result<QList<QImage>> sliceImages(const QImage &sheet, const Slicing &slicing);

/// Guesses how to slice an ARGB32 sheet. It tries, in order: the grid that `fileName` states, as in "Run
/// (32x32).png" or "run_strip8.png"; a grid that cuts through little art and has a similar figure in each
/// cell; islands of pixels, if there are several sizeable ones; and finally a single frame.
Slicing guessSlicing(const QImage &sheet, const QString &fileName = {});

} // namespace hitlab
