#include "core/export/sheet_layout.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/import/compositing.h"
#include "core/import/slicing.h"
#include "core/mask/pixel_rows.h"

#include "core/base/xml.h"
#include "core/import/import.h"
#include "core/import/importer.h"
#include <QImageReader>

#include <numeric>

namespace hitlab {

namespace {

/// For each frame, returns the index of the first frame that has the same pixels and mask edits.
std::vector<int> firstEqualFrames(const FlatAsset &asset)
{
    QHash<qint64, size_t> hashOfImage;
    QMultiHash<size_t, int> distinct;
    std::vector<int> firsts;
    for (int index = 0; index < asset.frameCount(); ++index) {
        const Art &art = asset.frames[index].art;
        const QImage &image = art.image();
        if (!hashOfImage.contains(image.cacheKey()))
            hashOfImage[image.cacheKey()] = qHashBits(image.constBits(), image.sizeInBytes(), image.width());
        const size_t hash = hashOfImage[image.cacheKey()];
        const auto [from, to] = distinct.equal_range(hash);
        const auto equal = std::find_if(from, to, [&](int other) {
            const Art &known = asset.frames[other].art;
            return known.image() == image && known.maskEdits() == art.maskEdits();
        });
        firsts.push_back(equal == to ? index : *equal);
        if (firsts.back() == index)
            distinct.insert(hash, index);
    }
    return firsts;
}

QSize sizeOfPicture(const QString &path)
{
    if (const QSize size = QImageReader(path).size(); size.isValid())
        return size;
    const Result<Decoded> picture = decodeFile(path, true, {});
    return picture ? picture->frames.first().art.size() : QSize();
}

/// The layout of a sheet cut by this grid. Empty unless the asset's frames are exactly the grid's cells.
std::optional<SheetLayout> gridLayoutOf(const FlatAsset &asset, QSize size, const GridSlicing &grid)
{
    const Result<std::vector<IntRect>> cells = gridRects(size, grid);
    if (!cells || std::ssize(*cells) != asset.frameCount())
        return std::nullopt;
    SheetLayout layout{size, *cells, std::vector<int>(cells->size())};
    std::iota(layout.distinctFrames.begin(), layout.distinctFrames.end(), 0);
    return layout;
}

} // namespace

Result<SheetLayout> layOutSheet(const FlatAsset &asset)
{
    const std::vector<int> firsts = firstEqualFrames(asset);
    SheetLayout layout;
    qint64 area = 0;
    for (int index = 0; index < asset.frameCount(); ++index) {
        if (firsts[index] == index) {
            layout.distinctFrames.push_back(index);
            area += IntRect::of(asset.frames[index].art.size() + QSize(1, 1)).area();
        }
    }
    const auto rowLength = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(area))));

    IntRect used;
    QPoint next;
    for (int index = 0; index < asset.frameCount(); ++index) {
        if (firsts[index] != index) {
            layout.cells.push_back(layout.cells[firsts[index]]);
            continue;
        }
        const QSize size = asset.frames[index].art.size();
        if (next.x() > 0 && next.x() + size.width() > rowLength)
            next = {0, used.bottom() + 1};
        layout.cells.push_back(IntRect::of(size).translated(next));
        used = used.united(layout.cells.back());
        next.rx() += size.width() + 1;
    }
    if (const Status fits = limits::checkImageSize(used.width, used.height); !fits)
        return fits.error().about(Tr::tr("the sheet of its frames"));
    layout.size = used.size();
    return layout;
}

QImage paintSheet(const FlatAsset &asset, const SheetLayout &layout)
{
    QImage sheet = clearImage(layout.size);
    for (const int index : layout.distinctFrames)
        copyImage(sheet, asset.frames[index].art.image(), layout.cells[index].topLeft());
    return sheet;
}

std::optional<SheetLayout> sourceGridOf(const FlatAsset &asset)
{
    const auto *grid = std::get_if<GridSlicing>(&asset.settings.slicing);
    if (!grid || asset.files().size() != 1 || grid->cell != asset.frames.first().art.size())
        return std::nullopt;
    return gridLayoutOf(asset, sizeOfPicture(asset.sources.first()), *grid);
}

std::optional<SheetLayout> sourceSheetOf(const FlatAsset &asset)
{
    if (asset.tilesets.size() != 1)
        return sourceGridOf(asset);
    const Result<XmlDocument> xml = XmlDocument::parse(asset.tilesets.first().xml);
    const auto picture = std::ranges::find_if(asset.pages, hasImageExtension);
    if (!xml || !xml->root().child("image") || picture == asset.pages.end())
        return std::nullopt;
    const int margin = xml->root().attribute("margin").toInt();
    const int spacing = xml->root().attribute("spacing").toInt();
    return gridLayoutOf(asset, sizeOfPicture(*picture),
                        {asset.frames.first().art.size(), {margin, margin}, {spacing, spacing}});
}

} // namespace hitlab
