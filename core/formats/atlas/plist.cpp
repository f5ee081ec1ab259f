// Reads Cocos2d's property list atlases, formats 0 to 3.

#include "core/base/json_fields.h"
#include "core/base/xml.h"
#include "core/formats/atlas/atlas.h"
#include "core/formats/importers.h"

#include <array>

namespace hitlab::formats {
namespace {

/// Converts a plist element to JSON. Numbers stay strings, which JsonFields accepts as numbers.
Json plistAsJson(XmlElement element)
{
    const QString type = element.name();
    if (type == u"true" || type == u"false")
        return type == u"true";
    if (type == u"array") {
        Json::Array items;
        std::ranges::transform(element.children(), std::back_inserter(items), plistAsJson);
        return items;
    }
    if (type != u"dict")
        return element.text();

    Json::Object members;
    for (const XmlElement child : element.children()) {
        if (child.name() == u"key")
            members.push_back({child.text(), {}});
        else if (!members.empty())
            members.back().value = plistAsJson(child);
    }
    return members;
}

/// Parses the numbers in "{1,2}" or "{{1,2},{3,4}}".
template <size_t Count>
std::array<double, Count> bracedNumbers(const JsonFields &field, const std::optional<QString> &fallback = {})
{
    const QStringList parts = field.text(fallback).remove(u'{').remove(u'}').split(u',');
    std::array<double, Count> numbers{};
    bool valid = parts.size() == Count;
    for (size_t i = 0; valid && i < Count; ++i) {
        numbers[i] = parts[i].toDouble(&valid);
        valid = valid && std::abs(numbers[i]) <= 1e8;
    }
    if (valid)
        return numbers;
    field.fail(Tr::tr("it is not %1 numbers in braces").arg(Count));
    return {};
}

QSize bracedSize(const JsonFields &field, const std::optional<QString> &fallback = {})
{
    const auto [width, height] = bracedNumbers<2>(field, fallback);
    return QSizeF(width, height).toSize();
}

/// Positions the trimmed picture in the untrimmed frame. `shift` is the picture's centre minus the frame's
/// centre, with y up.
void placeTrimmed(AtlasRegion &region, Vec2 shift, const JsonFields &fields)
{
    if (region.fullSize.isEmpty())
        region.fullSize = region.size;
    const QSize spare = region.fullSize - region.size;
    const Vec2 exact{spare.width() / 2.0 + std::clamp(shift.x, -1e8, 1e8),
                     spare.height() / 2.0 - std::clamp(shift.y, -1e8, 1e8)};
    region.offset = (exact + Vec2{0.25, 0.25}).pixel();

    // The packer SpriteBuilder rounds `shift`, but stores the exact position in sourceColorRect. The packer
    // Zwoptex uses that key for something else. So use sourceColorRect only when it nearly agrees with
    // `shift`.
    if (fields.has("sourceColorRect")) {
        const JsonFields colorRect(fields.json()["sourceColorRect"]);
        const std::array rect = bracedNumbers<4>(colorRect);
        if (!colorRect.error() && std::abs(rect[0] - exact.x) < 1 && std::abs(rect[1] - exact.y) < 1) {
            region.offset = QPointF(rect[0], rect[1]).toPoint();
            return;
        }
    }
    if (region.doubts.isEmpty())
        region.doubtFractions({exact.x, exact.y});
}

/// Reads one frame. The plist format is detected from the frame's keys, because the metadata may be missing.
AtlasRegion plistRegion(const QString &name, const Json &entry)
{
    const JsonFields fields = JsonFields(entry).at(entry, framePlace(name));
    AtlasRegion region{name};
    Vec2 shift;
    if (fields.has("textureRect") || fields.has("frame")) {
        const bool isFormat3 = fields.has("textureRect");
        const std::array rect = bracedNumbers<4>(fields[isFormat3 ? "textureRect" : "frame"]);
        region.corner = QPointF(rect[0], rect[1]).toPoint();
        region.doubtFractions({rect[0], rect[1], rect[2], rect[3]});
        // Prefer spriteSize in format 3: packers disagree on whether a rotated textureRect swaps width and
        // height.
        region.size = isFormat3 && fields.has("spriteSize") ? bracedSize(fields["spriteSize"])
                                                            : QSizeF(rect[2], rect[3]).toSize();
        region.storedAngle = fields[isFormat3 ? "textureRotated" : "rotated"].flag() ? 90 : 0;
        region.fullSize = bracedSize(fields[isFormat3 ? "spriteSourceSize" : "sourceSize"], "0,0");
        const auto [x, y] = bracedNumbers<2>(fields[isFormat3 ? "spriteOffset" : "offset"], "0,0");
        shift = {x, y};
    } else {
        const auto length = [&](const char *key, std::optional<int> fallback = {}) {
            return fields[key].integerIn(-100'000'000, 100'000'000, fallback);
        };
        region.corner = {length("x"), length("y")};
        region.size = {length("width"), length("height")};
        region.doubtFractions({fields["x"].number(), fields["y"].number(), fields["width"].number(),
                               fields["height"].number()});
        region.fullSize = {std::abs(length("originalWidth", 0)), std::abs(length("originalHeight", 0))};
        shift = {fields["offsetX"].number(0), fields["offsetY"].number(0)};
    }
    placeTrimmed(region, shift, fields);

    if (fields.has("anchor")) {
        const JsonFields anchor(entry["anchor"]);
        const auto [x, y] = bracedNumbers<2>(anchor);
        if (anchor.error())
            region.doubts.append(Tr::tr("its pivot cannot be read, and is ignored"));
        else
            region.pivot = Vec2{x * region.fullSize.width(), (1 - y) * region.fullSize.height()};
    }
    region.fault = fields.error();
    return region;
}

AtlasPage plistPage(const JsonFields &metadata)
{
    // Zwoptex stores the image's name under "target".
    const JsonFields target = metadata["target"];
    const QString zwoptexName = target["textureFileName"].text("") + target["textureFileExtension"].text("");
    return {metadata["textureFileName"].text(metadata["realTextureFileName"].text(zwoptexName)),
            bracedSize(JsonFields(metadata.json()["size"]), "0,0"),
            JsonFields(metadata.json()["premultiplyAlpha"]).flag(),
            JsonFields(metadata.json()["scale"]).text("")};
}

Result<Atlas> parsePlist(const QByteArray &text)
{
    if (text.startsWith("bplist"))
        return Error{Tr::tr("this is a binary property list; convert it with: plutil -convert xml1")};
    const Result<XmlDocument> xml = XmlDocument::parse(text);
    if (!xml)
        return xml.error();
    const Json json = plistAsJson(xml->root().child("dict"));
    if (!json["frames"].isObject())
        return Error{Tr::tr("this property list is no atlas: it has no 'frames'")};

    const JsonFields root(json);
    Atlas atlas{.pages = {plistPage(root["metadata"])}};
    qint64 aliases = 0;
    for (const Json::Member &member : json["frames"].members()) {
        atlas.regions.append(plistRegion(member.key, member.value));
        atlas.hasMeshes =
            atlas.hasMeshes || member.value["triangles"].text().value_or(QString()).count(u' ') > 5;
        aliases += std::ssize(member.value["aliases"].items());
    }
    if (aliases > 0)
        atlas.rest.warnings.append(
            Tr::tr("its aliases (%1) are not listed as frames of their own").arg(aliases));
    if (root.error())
        return *root.error();
    return atlas;
}

} // namespace

Importer plist()
{
    return {.name = Tr::tr("a Cocos atlas"),
            .extensions = {"plist"},
            .kind = Importer::Kind::Atlas,
            .recognises =
                [](const Source &start) {
                    return start.bytes.startsWith("bplist")
                           || XmlDocument::rootNameOf(start.bytes) == "plist";
                },
            .read = readAtlasWith<parsePlist>};
}

} // namespace hitlab::formats
