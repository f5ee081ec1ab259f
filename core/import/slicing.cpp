#include "core/import/slicing.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/mask/islands.h"
#include "core/mask/pixel_rows.h"

namespace hitlab {
namespace {

Result<Islands> sheetIslands(const QImage &sheet)
{
    Islands islands = findIslands(BitMask::fromAlpha(sheet, 1), Connectivity::Eight);
    if (islands.boxes.empty())
        return Error{Tr::tr("it has no islands, as every pixel is transparent")};
    qint64 pixels = 0;
    for (const IntRect &box : islands.boxes)
        pixels += box.area();
    if (const Status totals = limits::checkFrameTotals(std::ssize(islands.boxes), pixels); !totals)
        return totals.error();
    return islands;
}

Result<QList<QImage>> islandImages(const QImage &sheet)
{
    const Result<Islands> islands = sheetIslands(sheet);
    if (!islands)
        return islands.error();
    QList<QImage> images;
    for (const IntRect &box : islands->boxes)
        images.append(clearImage(box.size()));
    for (const auto &[y, run, island] : islands->runs) {
        const IntRect &box = islands->boxes[island];
        std::copy(pixelRow(sheet, y) + run.begin, pixelRow(sheet, y) + run.end,
                  writableRow(images[island], y - box.y) + (run.begin - box.x));
    }
    return images;
}

} // namespace

QSize gridShape(QSize sheet, const GridSlicing &grid)
{
    const QPoint room = QPoint(sheet.width(), sheet.height()) - grid.margin + grid.spacing;
    return {std::max(0, room.x() / (grid.cell.width() + grid.spacing.x())),
            std::max(0, room.y() / (grid.cell.height() + grid.spacing.y()))};
}

Result<std::vector<IntRect>> gridRects(QSize sheet, const GridSlicing &grid)
{
    const int columns = gridShape(sheet, grid).width();
    const int rows = gridShape(sheet, grid).height();
    if (columns == 0 || rows == 0) {
        return Error{Tr::tr("no whole cell of %1 px fits in the %2 image")
                         .arg(sizeText(grid.cell.width(), grid.cell.height()),
                              sizeText(sheet.width(), sheet.height()))};
    }
    if (const Status totals = limits::checkFrameTotals(qint64{columns} * rows, 0); !totals)
        return totals.error();

    std::vector<IntRect> cells;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            cells.push_back({grid.margin.x() + column * (grid.cell.width() + grid.spacing.x()),
                             grid.margin.y() + row * (grid.cell.height() + grid.spacing.y()),
                             grid.cell.width(), grid.cell.height()});
        }
    }
    return cells;
}

Result<std::vector<IntRect>> sliceRects(const QImage &sheet, const Slicing &slicing)
{
    if (const auto *grid = std::get_if<GridSlicing>(&slicing))
        return gridRects(sheet.size(), *grid);
    if (std::holds_alternative<Unsliced>(slicing))
        return std::vector{IntRect::of(sheet.size())};
    const Result<Islands> islands = sheetIslands(sheet);
    if (!islands)
        return islands.error();
    return islands->boxes;
}

Result<QList<QImage>> sliceImages(const QImage &sheet, const Slicing &slicing)
{
    if (std::holds_alternative<IslandSlicing>(slicing))
        return islandImages(sheet);
    const Result<std::vector<IntRect>> rects = sliceRects(sheet, slicing);
    if (!rects)
        return rects.error();
    QList<QImage> images;
    for (const IntRect &rect : *rects)
        images.append(sheet.copy(rect.toQt()));
    return images;
}

} // namespace hitlab
