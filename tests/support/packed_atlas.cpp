#include "tests/support/packed_atlas.h"

#include <QRegularExpression>

namespace hitlab::test {
namespace {

struct AtlasTemplate {
    QString head;
    QString entry;
    QString separator;
    QString tail;
};

AtlasTemplate templateOf(AtlasFormat format)
{
    const QString json = "'frame':{'x':$x,'y':$y,'w':$w,'h':$h},'rotated':$rotated,'trimmed':true,"
                         "'spriteSourceSize':{'x':$left,'y':$top,'w':$w,'h':$h},'sourceSize':{'w':$W,'h':$H}";
    const auto plist = [](const QString &keys) {
        QString entry = "<key>$name</key><dict>";
        for (const QString &pair : keys.split(' ')) {
            const QString value = pair.section('=', 1);
            entry += "<key>" + pair.section('=', 0, 0) + "</key>"
                     + (value == "$rotated" ? "<$rotated/>" : "<string>" + value + "</string>");
        }
        return AtlasTemplate{
            "<?xml version='1.0' encoding='UTF-8'?>\n<plist version='1.0'><dict><key>frames</key><dict>\n",
            entry + "</dict>", "\n",
            "</dict><key>metadata</key><dict><key>textureFileName</key><string>$image</string></dict></"
            "dict></plist>"};
    };
    const std::array<AtlasTemplate, atlasFormatCount> templates{{
        {"{'frames':{\n", "'$name':{" + json + "}", ",\n", "},'meta':{'image':'$image'}}"},
        {"{'meta':{'image':'$image'},'frames':[\n", "{'filename':'$name'," + json + "}", ",\n", "]}"},
        {"{'textures':[\n", "{'image':'$image','frames':[{'filename':'$name'," + json + "}]}", ",\n", "]}"},
        {"<?xml version='1.0' encoding='UTF-8'?>\n<TextureAtlas imagePath='$image'>\n",
         "<SubTexture name='$name' x='$x' y='$y' width='$across' height='$down' rotated='$rotated' "
         "frameX='-$left' frameY='-$top' frameWidth='$W' frameHeight='$H'/>",
         "\n", "</TextureAtlas>"},
        {"\n$image\nformat: RGBA8888\nrepeat: none\n",
         "$name\n  rotate: $rotated\n  xy: $x, $y\n  size: $w, $h\n  orig: $W, $H\n  offset: $left, "
         "$bottom\n  index: -1",
         "\n", "\n"},
        {"$image\nfilter:Linear,Linear\n",
         "$name\noffsets:$left,$bottom,$W,$H\nbounds:$x,$y,$w,$h\nrotate:$degrees", "\n", ""},
        plist("x=$x y=$y width=$w height=$h offsetX=$dx offsetY=$dy originalWidth=$W originalHeight=$H"),
        plist("frame={{$x,$y},{$w,$h}} offset={$dx,$dy} rotated=$rotated sourceColorRect={{90,90},{$w,$h}} "
              "sourceSize={$W,$H}"),
        plist("textureRect={{$x,$y},{$across,$down}} spriteSize={$w,$h} spriteOffset={$dx,$dy} "
              "textureRotated=$rotated spriteSourceSize={$W,$H}"),
    }};
    return templates.at(static_cast<size_t>(format));
}

QString filledIn(QString text, const QVariantMap &values)
{
    text.replace('\'', '"');
    QString result;
    qsizetype done = 0;
    for (const auto &match : QRegularExpression("\\$(\\w+)").globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + values.value(match.captured(1)).toString();
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

/// Where upright pixel (u, v) of a w x h picture lies once it is turned clockwise by quarters.
QPoint turnedPixel(int u, int v, int w, int h, int quarters)
{
    const std::array places{QPoint(u, v), QPoint(h - 1 - v, u), QPoint(w - 1 - u, h - 1 - v),
                            QPoint(v, w - 1 - u)};
    return places.at(quarters);
}

} // namespace

PackedAtlas::PackedAtlas(Dice &dice, AtlasFormat format, const QString &imageName) : page(solidImage(64, 14))
{
    const AtlasTemplate form = templateOf(format);
    const bool isJson = format <= AtlasFormat::PhaserMulti;
    const QString image = isJson ? QString(imageName).replace('\\', "\\\\") : imageName;
    QStringList entries;
    for (int i = 0; i < 5; ++i) {
        const std::array sizes{dice.between(1, 9), dice.between(1, 9), dice.between(0, 4),
                               dice.between(0, 4), dice.between(0, 3), dice.between(0, 3)};
        const auto [w, h, left, top, right, bottom] = sizes;
        int quarters = format == AtlasFormat::Plist0 ? 0 : dice.between(0, 1);
        if (format == AtlasFormat::LibgdxOld)
            quarters *= 3;
        else if (format == AtlasFormat::LibgdxNew)
            quarters = dice.between(0, 3);

        const QPoint corner(1 + 12 * i, dice.between(0, 4));
        QImage &original = originals.emplace_back(left + w + right, top + h + bottom, QImage::Format_ARGB32);
        original.fill(0U);
        for (int pixel = 0; pixel < w * h; ++pixel) {
            const QRgb color = qRgba(pixel, 255 - pixel, i, dice.between(1, 255));
            original.setPixel(left + pixel % w, top + pixel / w, color);
            page.setPixel(corner + turnedPixel(pixel % w, pixel / w, w, h, quarters), color);
        }
        names.append(QStringLiteral("run 跑 %1").arg(12 - i));
        const bool sideways = quarters % 2 == 1;
        entries.append(filledIn(form.entry, {{"name", names.last()},
                                             {"image", image},
                                             {"x", corner.x()},
                                             {"y", corner.y()},
                                             {"w", w},
                                             {"h", h},
                                             {"W", original.width()},
                                             {"H", original.height()},
                                             {"left", left},
                                             {"top", top},
                                             {"bottom", bottom},
                                             {"dx", (left - right) / 2.0},
                                             {"dy", (bottom - top) / 2.0},
                                             {"across", sideways ? h : w},
                                             {"down", sideways ? w : h},
                                             {"rotated", sideways},
                                             {"degrees", (4 - quarters) % 4 * 90}}));
    }
    text = filledIn(form.head, {{"image", image}}) + entries.join(form.separator)
           + filledIn(form.tail, {{"image", image}});
}

} // namespace hitlab::test
