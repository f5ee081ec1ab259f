#include "core/formats/godot/godot_resources.h"

#include "core/base/files.h"
#include "core/export/writing.h"
#include "core/mask/pixel_rows.h"
#include <QDir>
#include <QRegularExpression>

namespace hitlab::exporters {

ExportOption textureOption()
{
    return {.flag = "texture",
            .key = "texture",
            .label = Tr::tr("Texture"),
            .help = Tr::tr("Where the picture goes; file by default, and auto embeds it up to 512 x 512 px"),
            .defaultValue = static_cast<double>(TexturePlace::File),
            .maximum = static_cast<double>(TexturePlace::None),
            .choiceIds = {"auto", "embed", "file", "none"},
            .choiceLabels = {Tr::tr("Embedded, if it is small"), Tr::tr("Embedded in the scene"),
                             Tr::tr("A PNG file beside the scene"), Tr::tr("None")}};
}

TexturePlace texturePlaceOf(const ExportJob &job)
{
    return static_cast<TexturePlace>(static_cast<int>(job.options.value(textureOption().key)));
}

Result<QString> addGodotTexture(GodotText &text, const QImage &sheet, const ExportJob &job,
                                const char *ending, ExportOutput &output)
{
    // Size thresholds for embedding a sheet in the scene's text, where a pixel takes about 16 bytes and loads
    // slowly.
    constexpr qint64 smallPixels = 512 * 512;
    constexpr qint64 mostEmbeddedPixels = 2048 * 2048;
    const qint64 pixels = IntRect::of(sheet.size()).area();
    const TexturePlace place = texturePlaceOf(job);
    if (place == TexturePlace::File || (place == TexturePlace::BySize && pixels > smallPixels)) {
        const Result<QByteArray> png = encodePng(sheet);
        if (!png)
            return png.error();
        output.files.append({job.baseName + ending, *png});
        return text.addTextureFile(output.files.last().name);
    }
    if (pixels > mostEmbeddedPixels)
        return Error{
            Tr::tr("its picture is past the limit of 2,048 x 2,048 px for embedding; use --texture file")};
    QString bytes;
    for (const QRgb pixel : pixelsOf(sheet)) {
        for (const int channel : {qRed(pixel), qGreen(pixel), qBlue(pixel), qAlpha(pixel)})
            bytes += QString::number(channel) + ", ";
    }
    const QString data =
        GodotText::dictionary(GodotText::Properties{{"data", text.array("Byte", bytes.chopped(2))},
                                                    {"format", GodotText::string("RGBA8")},
                                                    {"height", decimal(sheet.height())},
                                                    {"mipmaps", "false"},
                                                    {"width", decimal(sheet.width())}});
    GodotText::Properties properties{{"image", text.addResource("Image", {{"data", data}})}};
    if (!text.isFour())
        properties.prepend({"flags", "0"});
    return text.addResource("ImageTexture", properties);
}

GodotText::Properties godotLayers(const CollisionFilter &filter)
{
    return {{"collision_layer", QString::number(filter.category)},
            {"collision_mask", QString::number(filter.mask)}};
}

QString addGodotMaterial(GodotText &text, const Physics &physics)
{
    GodotText::Properties properties;
    if (physics.friction)
        properties.append({"friction", GodotText::real(*physics.friction)});
    if (physics.restitution)
        properties.append({"bounce", GodotText::real(*physics.restitution)});
    return properties.isEmpty() ? QStringLiteral("null") : text.addResource("PhysicsMaterial", properties);
}

void checkGodotFilters(const ExportJob &job, ExportOutput &output)
{
    const QList<HitboxKind> &kinds = job.kinds.kinds();
    for (qsizetype i = filterBits; i < kinds.size(); ++i) {
        if (anyHitbox(job, [&](const EngineHitbox &one) {
                return one.hitbox.kind == kinds[i].name && !one.physics.category;
            }))
            output.refusals +=
                Tr::tr("the type '%1' is past Godot's limit of %2 physics layers; remove other types")
                    .arg(kinds[i].name, countText(filterBits));
    }
    if (anyHitbox(job, [](const EngineHitbox &one) { return one.filter.group != 0; }))
        output.warnings += Tr::tr("Godot has no collision groups, so 'group' has no effect there");
}

void keepGodotUid(ExportOutput &output, const ExportJob &job)
{
    static const QRegularExpression heading(R"re(\A\W*gd_(?:scene|resource)[^\]\n]*( uid="uid://\w+"))re");
    ExportFile &file = output.files.first();
    const Result<QByteArray> start = readFileStart(QDir(job.folder).filePath(file.name), 512);
    if (start)
        file.bytes.insert(file.bytes.indexOf("]\n"),
                          heading.match(QString::fromUtf8(*start)).captured(1).toUtf8());
}

} // namespace hitlab::exporters
