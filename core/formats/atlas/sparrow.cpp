// Reads Sparrow and Starling XML atlases, and TexturePacker's generic XML, which has the same root element.

#include "core/base/json_fields.h"
#include "core/base/limits.h"
#include "core/base/xml.h"
#include "core/formats/atlas/atlas.h"
#include "core/formats/importers.h"

namespace hitlab::formats {
namespace {

/// Unlike the other atlas formats, both XML formats give a rotated frame's size as stored on the page, not
/// upright.
AtlasRegion xmlRegion(const QString &name, const JsonFields &fields, const char *widthKey,
                      const char *heightKey, bool rotated)
{
    const QSize onPage(fields[widthKey].integer(), fields[heightKey].integer());
    AtlasRegion region{.name = name,
                       .corner = {fields["x"].integer(), fields["y"].integer()},
                       .size = rotated ? onPage.transposed() : onPage,
                       .storedAngle = rotated ? 90 : 0};
    region.doubtFractions(
        {fields["x"].number(), fields["y"].number(), fields[widthKey].number(), fields[heightKey].number()});
    return region;
}

/// Records how the frame was trimmed. `offset` is the trimmed picture's position in the untrimmed frame.
void setXmlTrim(AtlasRegion &region, QPoint offset, QSize fullSize)
{
    region.fullSize = fullSize;
    if (!fullSize.isEmpty())
        region.offset = offset;
    else if (!offset.isNull())
        region.doubts.append(Tr::tr("it has an offset but no untrimmed size, so the offset is ignored"));
}

/// Reads the pivot from the attributes `xKey` and `yKey`. Their values are multiplied by `unit` to give
/// pixels.
void readXmlPivot(AtlasRegion &region, const Json &attributes, const char *xKey, const char *yKey, QSize unit)
{
    const JsonFields fields(attributes);
    const Vec2 pivot{fields[xKey].number(0) * unit.width(), fields[yKey].number(0) * unit.height()};
    if (fields.error())
        region.doubts.append(Tr::tr("its pivot cannot be read, and is ignored"));
    else if (fields.has(xKey) || fields.has(yKey))
        region.pivot = pivot;
}

AtlasRegion sparrowRegion(const QString &name, const JsonFields &fields)
{
    AtlasRegion region = xmlRegion(name, fields, "width", "height", fields["rotated"].flag());
    setXmlTrim(region, {-fields["frameX"].integer(0), -fields["frameY"].integer(0)},
               {fields["frameWidth"].integer(0), fields["frameHeight"].integer(0)});
    if (region.doubts.isEmpty())
        region.doubtFractions({fields["frameX"].number(0), fields["frameY"].number(0)});
    readXmlPivot(region, fields.json(), "pivotX", "pivotY", {1, 1});
    // The flip attributes are HaxeFlixel's addition to the format.
    region.mirrored.setFlag(Qt::Horizontal, fields["flipX"].flag());
    region.mirrored.setFlag(Qt::Vertical, fields["flipY"].flag());
    return region;
}

AtlasRegion genericXmlRegion(const QString &name, const JsonFields &fields)
{
    const QString turn = fields["r"].text("n").toLower();
    AtlasRegion region =
        xmlRegion(name, fields, "w", "h", turn == u"y" || (turn != u"n" && fields["r"].flag()));
    setXmlTrim(region, {fields["oX"].integer(0), fields["oY"].integer(0)},
               {fields["oW"].integer(0), fields["oH"].integer(0)});
    readXmlPivot(region, fields.json(), "pX", "pY",
                 region.fullSize.isEmpty() ? region.size : region.fullSize);
    return region;
}

bool isXmlFrame(XmlElement element)
{
    return element.name() == u"SubTexture" || element.name() == u"sprite";
}

void addXmlRegion(Atlas &atlas, XmlElement element)
{
    const bool isGeneric = element.name() == u"sprite";
    const Json attributes = element.attributesAsJson();
    const QString name =
        attributes[isGeneric ? "n" : "name"].text().value_or(QString::number(atlas.regions.size()));
    const JsonFields fields = JsonFields(attributes).at(attributes, framePlace(name));
    atlas.regions.append(isGeneric ? genericXmlRegion(name, fields) : sparrowRegion(name, fields));
    atlas.regions.last().fault = fields.error();
    atlas.hasMeshes = atlas.hasMeshes || element.child("triangles").text().simplified().count(u' ') > 5;
}

/// Carries pivots forward to later frames, because Adobe Animate writes a pivot only where it changes.
/// Animate numbers its frames with four digits.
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
    Atlas atlas{
        .pages = {{.image = root.attribute("imagePath"),
                   .declaredSize = {root.attribute("width").toInt(), root.attribute("height").toInt()},
                   .scale = root.attribute("scale")}}};
    // Search all descendants, because Phaser accepts frames at any depth.
    for (const XmlElement element : root.descendants()) {
        if (element.name() == u"TextureAtlas")
            return Error{
                Tr::tr("it holds a <TextureAtlas> inside another element; save each as a file of its own")};
        if (isXmlFrame(element))
            addXmlRegion(atlas, element);
        if (const Status totals = limits::checkFrameTotals(atlas.regions.size(), 0); !totals)
            return totals.error();
    }
    inheritAnimatePivots(atlas.regions);

    const std::vector<XmlElement> children = root.children();
    const auto foreign = std::ranges::find_if(children, [](XmlElement child) {
        return !isXmlFrame(child) && std::ranges::none_of(child.descendants(), isXmlFrame);
    });
    if (foreign != children.end() && atlas.regions.isEmpty()) {
        return Error{Tr::tr("it holds a <%1> element, where a Sparrow or Starling atlas has <SubTexture>")
                         .arg(foreign->name())};
    }
    if (foreign != children.end())
        atlas.rest.warnings.append(
            Tr::tr("elements that are not frames, such as <%1>, are ignored").arg(foreign->name()));
    return atlas;
}

/// True if the text starts like a Sparrow atlas. The root may have any name, as in Starling and HaxeFlixel.
bool startsLikeSparrow(const Source &start)
{
    const QString root = XmlDocument::rootNameOf(start.bytes);
    return root == u"TextureAtlas" || (!root.isEmpty() && start.bytes.contains("<SubTexture "));
}

} // namespace

Importer sparrow()
{
    return {.name = Tr::tr("a Sparrow atlas"),
            .extensions = {"xml"},
            .kind = Importer::Kind::Atlas,
            .recognises = startsLikeSparrow,
            .read = readAtlasWith<parseSparrow>};
}

} // namespace hitlab::formats
