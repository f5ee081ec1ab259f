#include "core/export/mask_png.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/mask/pixel_rows.h"
#include "core/model/posed_sprite.h"

namespace hitlab {
namespace {

/// A frame's mask, before its pixels are made.
struct MaskCell {
    PosedSprite sprite;
    /// The part of the world that the mask covers.
    IntRect window;
    QPoint placeOnSheet;
};

Result<std::vector<MaskCell>> maskCellsOf(const ExportItem &item)
{
    std::vector<MaskCell> cells;
    for (const Frame &frame : item.asset.frames) {
        // Without a pose, world pixels are frame pixels.
        const Pose pose = item.pose.value_or(Pose{.position = frame.pivot()});
        if (const Status valid = checkPose(pose, frame.art.size()); !valid)
            return valid.error();
        const PosedSprite sprite(frame.name, frame, item.asset.settings.threshold, pose);
        cells.push_back({sprite, sprite.pixelBox()});
    }
    return cells;
}

/// Rows of cells in frame order, 1 px apart, on a sheet that is roughly square. Returns its size.
QSize arrangeOnSheet(std::vector<MaskCell> &cells)
{
    qint64 area = 0;
    for (const MaskCell &cell : cells)
        area += qint64{cell.window.width + 1} * (cell.window.height + 1);
    const auto rowLength = static_cast<int>(std::ceil(std::sqrt(static_cast<double>(area))));

    IntRect used;
    QPoint next;
    for (MaskCell &cell : cells) {
        if (next.x() > 0 && next.x() + cell.window.width > rowLength)
            next = {0, used.bottom() + 1};
        cell.placeOnSheet = next;
        used = used.united(IntRect::of(cell.window.size()).translated(next));
        next.rx() += cell.window.width + 1;
    }
    return used.size();
}

Json sheetIndex(const std::vector<MaskCell> &cells, const Asset &asset, const QString &imageName,
                QSize sheetSize)
{
    const auto rect = [](QPoint at, QSize size) {
        return Json::Object{{"x", at.x()}, {"y", at.y()}, {"w", size.width()}, {"h", size.height()}};
    };
    const auto extent = [](QSize size) { return Json::Object{{"w", size.width()}, {"h", size.height()}}; };

    Json::Object frames;
    for (const MaskCell &cell : cells) {
        const QSize size = cell.window.size();
        const Vec2 pivot = cell.sprite.pose().position - Vec2::of(cell.window.topLeft());
        Json::Object frame{
            {"frame", rect(cell.placeOnSheet, size)},
            {"rotated", false},
            {"trimmed", false},
            {"spriteSourceSize", rect({}, size)},
            {"sourceSize", extent(size)},
            {"pivot", Json::Object{{"x", pivot.x / size.width()}, {"y", pivot.y / size.height()}}}};
        if (cell.sprite.frame().duration > 0)
            frame.push_back({"duration", cell.sprite.frame().duration});
        frames.push_back({cell.sprite.name(), std::move(frame)});
    }

    Json::Object animations;
    for (const Animation &animation : asset.animations) {
        QStringList names;
        for (const int frame : animation.playOrder())
            names.append(asset.frames[frame].name);
        animations.push_back({animation.name, names});
    }
    return Json::Object{
        {"frames", std::move(frames)},
        {"animations", std::move(animations)},
        {"meta",
         Json::Object{{"app", QString("Hitlab")}, {"image", imageName}, {"size", extent(sheetSize)}}}};
}

Result<QList<ExportFile>> makeMaskPng(const ExportItem &item, const QString &baseName)
{
    Result<std::vector<MaskCell>> cells = maskCellsOf(item);
    if (!cells)
        return cells.error();
    const QSize size = arrangeOnSheet(*cells);
    if (const Status fits = limits::checkImageSize(size.width(), size.height()); !fits)
        return fits.error().about(Tr::tr("the mask"));

    BitMask sheet(size);
    for (const MaskCell &cell : *cells)
        sheet.unite(cell.sprite.mask(cell.window), cell.placeOnSheet);
    const Result<QByteArray> png = encodeMaskPng(sheet);
    if (!png)
        return png.error();

    QList<ExportFile> files{{baseName + ".mask.png", *png}};
    if (cells->size() > 1)
        files.append(
            {baseName + ".mask.json", sheetIndex(*cells, item.asset, files.first().name, size).toText()});
    return files;
}

} // namespace

Exporter maskPngExporter()
{
    return {"mask-png",
            Tr::tr("White where solid and transparent elsewhere; several frames as a sheet with an index"),
            makeMaskPng};
}

Result<QByteArray> encodeMaskPng(const BitMask &mask)
{
    if (mask.size().isEmpty())
        return encodeMaskPng(BitMask({1, 1}));
    if (const Status fits = limits::checkImageSize(mask.width(), mask.height()); !fits)
        return fits.error();
    return encodePng(mask.toImage(0xFFFFFFFF, 0x00FFFFFF));
}

Status writeMaskPng(const QString &path, const BitMask &mask)
{
    const Result<QByteArray> bytes = encodeMaskPng(mask);
    if (!bytes)
        return bytes.error().about(path);
    return writeFile(path, *bytes);
}

} // namespace hitlab
