#include "core/export/mask_png.h"
#include "core/export/sheet_layout.h"
#include "core/formats/exporters.h"

namespace hitlab::exporters {

namespace {

/// Describes the sheet's frames in TexturePacker's JSON hash format.
Json sheetIndex(const FlatAsset &asset, const SheetLayout &layout, const QString &imageName)
{
    const auto rect = [](QPoint at, QSize size) {
        return Json::Object{{"x", at.x()}, {"y", at.y()}, {"w", size.width()}, {"h", size.height()}};
    };
    const auto extent = [](QSize size) { return Json::Object{{"w", size.width()}, {"h", size.height()}}; };

    Json::Object frames;
    for (int index = 0; index < asset.frameCount(); ++index) {
        const Frame &frame = asset.frames[index];
        const QSize size = frame.art.size();
        Json::Object entry{
            {"frame", rect(layout.cells[index].topLeft(), size)},
            {"rotated", false},
            {"trimmed", false},
            {"spriteSourceSize", rect({}, size)},
            {"sourceSize", extent(size)},
            {"pivot", xyJson(Vec2{frame.pivot().x / size.width(), frame.pivot().y / size.height()})}};
        if (frame.duration > 0)
            entry.push_back({"duration", frame.duration});
        frames.push_back({frame.name, std::move(entry)});
    }
    Json::Object animations;
    for (const Animation &animation : asset.animations) {
        QStringList names;
        for (const AnimationStep &step : animation.playedSteps())
            names.append(asset.frames[step.frame].name);
        animations.push_back({animation.name, names});
    }
    return Json::Object{
        {"frames", std::move(frames)},
        {"animations", std::move(animations)},
        {"meta",
         Json::Object{{"app", QString("Hitlab")}, {"image", imageName}, {"size", extent(layout.size)}}}};
}

ExportOption maskLayoutOption()
{
    return {.flag = "layout",
            .key = "layout",
            .label = Tr::tr("Layout"),
            .help = Tr::tr("Where the frames lie: as on their own sheet, which is the default, or packed"),
            .maximum = 1,
            .choiceIds = {"source", "packed"},
            .choiceLabels = {Tr::tr("As on the sheet, if there is one"), Tr::tr("Packed")}};
}

Result<ExportOutput> makeMaskPng(const ExportJob &job)
{
    const std::optional<SheetLayout> source =
        job.options.value(maskLayoutOption().key) == 0 ? sourceSheetOf(job.asset) : std::nullopt;
    const Result<SheetLayout> layout = source ? *source : layOutSheet(job.asset);
    if (!layout)
        return layout.error();
    BitMask sheet(layout->size);
    for (const int index : layout->distinctFrames)
        sheet.unite(job.asset.silhouette(index)->mask(), layout->cells[index].topLeft());
    const Result<QByteArray> png = encodeMaskPng(sheet);
    if (!png)
        return png.error();
    ExportOutput output = oneFile(job, ".mask.png", *png);
    if (job.asset.frameCount() > 1)
        output.files.append({job.baseName + ".mask.json",
                             sheetIndex(job.asset, *layout, output.files.first().name).toText()});
    return output;
}

} // namespace

Exporter maskPng()
{
    return {.id = "mask-png",
            .name = Tr::tr("Mask: PNG"),
            .summary = Tr::tr(
                "White where solid and transparent elsewhere; several frames as a sheet with an index"),
            .options = {maskLayoutOption()},
            .ownEndings = {".mask.png", ".mask.json"},
            .make = makeMaskPng,
            .usualFor = {GameEngine::Pygame, GameEngine::Scratch, GameEngine::GameMaker}};
}

} // namespace hitlab::exporters
