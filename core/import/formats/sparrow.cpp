// Sparrow and Starling XML.

#include "core/base/json_fields.h"
#include "core/base/xml.h"
#include "core/import/atlas.h"
#include "core/import/formats/formats.h"

namespace hitlab::formats {
namespace {

Result<AtlasRegion> sparrowRegion(XmlElement element, qsizetype index)
{
    const Json attributes = element.attributesAsJson();
    const QString name = attributes["name"].text().value_or(QString::number(index));
    const JsonFields fields = JsonFields(attributes).at(attributes, framePlace(name));

    // Unlike the other formats, it gives the size as it lies on the page.
    const bool rotated = fields["rotated"].flag();
    const QSize onPage(fields["width"].integer(), fields["height"].integer());
    AtlasRegion region{.name = name,
                       .corner = {fields["x"].integer(), fields["y"].integer()},
                       .size = rotated ? onPage.transposed() : onPage,
                       .storedAngle = rotated ? 90 : 0,
                       .fullSize = {fields["frameWidth"].integer(0), fields["frameHeight"].integer(0)}};
    if (!region.fullSize.isEmpty())
        region.offset = {-fields["frameX"].integer(0), -fields["frameY"].integer(0)};
    if (fields.has("pivotX") || fields.has("pivotY"))
        region.pivot = Vec2{fields["pivotX"].number(0), fields["pivotY"].number(0)};
    if (fields.error())
        return *fields.error();
    return region;
}

/// Adobe Animate numbers its frames with four digits, and writes a pivot only where it changes.
void inheritAnimatePivots(QList<AtlasRegion> &regions)
{
    QHash<QString, Vec2> pivots;
    for (AtlasRegion &region : regions) {
        const QString stem = region.name.left(region.name.size() - 4);
        if (region.name.size() < 4
            || !std::ranges::all_of(region.name.right(4), [](QChar digit) { return digit.isDigit(); }))
            continue;
        if (region.pivot)
            pivots[stem] = *region.pivot;
        else if (pivots.contains(stem))
            region.pivot = pivots[stem];
    }
}

Result<Atlas> parseSparrow(const QByteArray &text)
{
    const Result<XmlDocument> xml = XmlDocument::parse(text);
    if (!xml)
        return xml.error();
    const XmlElement root = xml->root();
    Atlas atlas{.pages = {{root.attribute("imagePath"),
                           {root.attribute("width").toInt(), root.attribute("height").toInt()}}}};
    for (const XmlElement element : root.children()) {
        if (element.name() != u"SubTexture") {
            return Error{Tr::tr("it holds a <%1> element, where a Sparrow or Starling atlas has <SubTexture>")
                             .arg(element.name())};
        }
        const Result<AtlasRegion> region = sparrowRegion(element, atlas.regions.size());
        if (!region)
            return region.error();
        atlas.regions.append(*region);
    }
    inheritAnimatePivots(atlas.regions);
    return atlas;
}

} // namespace

Importer sparrow()
{
    return {.name = Tr::tr("a Sparrow atlas"),
            .extensions = {"xml"},
            .kind = Importer::Kind::Atlas,
            .recognises =
                [](const Source &start) { return XmlDocument::rootNameOf(start.bytes) == "TextureAtlas"; },
            .read = readAtlasWith<parseSparrow>};
}

} // namespace hitlab::formats
