#include "core/formats/tiled/tile_objects.h"

#include "core/base/text.h"

namespace hitlab {

namespace {

constexpr int ellipseSides = 24;

Ring tiledPoints(XmlElement polygon, const JsonFields &place)
{
    Ring ring;
    for (const QString &pair : polygon.attribute("points").simplified().split(u' ', Qt::SkipEmptyParts)) {
        bool hasX = false;
        bool hasY = false;
        const Vec2 point{pair.section(u',', 0, 0).toDouble(&hasX), pair.section(u',', 1).toDouble(&hasY)};
        if (!hasX || !hasY || !std::isfinite(point.x + point.y)) {
            place.fail(Tr::tr("its point '%1' is not x,y").arg(pair));
            return {};
        }
        ring.push_back(point);
    }
    return ring;
}

/// About the object's own position, unturned.
std::optional<Shape> localShapeOf(XmlElement object, const JsonFields &fields, QStringList &warnings)
{
    if (fields.has("gid") || fields.has("template") || object.child("point") || object.child("polyline")
        || object.child("text"))
        return std::nullopt;
    if (const XmlElement polygon = object.child("polygon")) {
        const Ring ring = tiledPoints(polygon, fields);
        return ring.size() >= 3 ? std::optional<Shape>(Polygon{ring}) : std::nullopt;
    }
    const Box box =
        Box::between({}, {tiledNumber(object, "width", warnings), tiledNumber(object, "height", warnings)});
    const Vec2 size{box.width(), box.height()};
    if (box.isEmpty())
        return std::nullopt;
    if (object.child("capsule"))
        return placedIn(Capsule{{}, {}, 1}, {box.center(), size});
    if (!object.child("ellipse"))
        return box;
    if (size.x == size.y)
        return Circle{box.center(), size.x / 2};
    return placedIn(asPolygon(Circle{{}, 1}, ellipseSides), {box.center(), size});
}

} // namespace

Affine objectsToTile(XmlElement grid, QSize tileSize)
{
    if (grid.attribute("orientation") != u"isometric")
        return {};
    // Tiled edits them on a map of one cell, with the picture standing on that cell's bottom left corner.
    const double width = std::max(grid.attribute("width").toInt(), 1);
    const double height = std::max(grid.attribute("height").toInt(), 1);
    const double slant = width / height / 2;
    return {slant, 0.5, -slant, 0.5, width / 2, tileSize.height() - height};
}

double tiledNumber(XmlElement element, const char *key, QStringList &warnings)
{
    const QString text = element.attribute(key);
    bool isNumber = false;
    if (const double value = text.toDouble(&isNumber); isNumber && std::isfinite(value))
        return value;
    if (!text.isEmpty())
        warnings.append(Tr::tr("its %1 '%2' is not a number, so it counts as 0, as in Tiled").arg(key, text));
    return 0;
}

PropertyMap tiledProperties(XmlElement owner)
{
    PropertyMap properties;
    for (const XmlElement property : owner.child("properties").children("property")) {
        const QString name = property.attribute("name");
        const QString type = property.attribute("type");
        // Text of several lines is the element's content.
        const QString text = property.hasAttribute("value") ? property.attribute("value") : property.text();
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        if (name.isEmpty() || type == u"list")
            continue;
        if (type == u"class") {
            const PropertyMap members = tiledProperties(property);
            for (const auto &[member, value] : members.asKeyValueRange())
                properties[name + u'.' + member] = value;
        } else if (type == u"bool") {
            properties[name] = text == u"true";
        } else if (QStringList{"int", "float", "object"}.contains(type) && isNumber
                   && std::isfinite(number)) {
            properties[name] = number;
        } else {
            properties[name] = text;
        }
    }
    return properties;
}

XmlElement objectGroupOf(XmlElement tile)
{
    const std::vector<XmlElement> groups = tile.children("objectgroup");
    return groups.empty() ? XmlElement() : groups.back();
}

Result<std::vector<TileObject>> readTileObjects(XmlElement group, const Affine &toTile, QStringList &warnings)
{
    std::vector<TileObject> objects;
    UniqueNames names;
    for (const XmlElement object : group.children("object")) {
        const Json attributes = object.attributesAsJson();
        const QString label = Tr::tr("object %1").arg(object.attribute("id"));
        const JsonFields fields = JsonFields(attributes).at(attributes, label);
        QStringList blemishes;
        const Vec2 position{tiledNumber(object, "x", blemishes), tiledNumber(object, "y", blemishes)};
        const double rotation = tiledNumber(object, "rotation", blemishes);
        const std::optional<Shape> local = localShapeOf(object, fields, blemishes);
        for (const QString &blemish : std::as_const(blemishes))
            warnings.append(Error{blemish}.about(label).message);
        if (local && !fields.error()) {
            // The rotation is on screen, after an isometric projection.
            const Affine place = Affine{toTile.a, toTile.b, toTile.c, toTile.d}
                                     .then(Affine::rotation(rotation))
                                     .then(Affine::translation(toTile.map(position)));
            QString kind = fields["class"].text(fields["type"].text(""));
            kind = kind.isEmpty() ? KindTable().solidKind() : kind;
            const QString name = object.attribute("name");
            objects.push_back({object,
                               {names.claim(name.isEmpty() ? kind : name),
                                kind,
                                mapped(*local, place),
                                {},
                                tiledProperties(object)}});
            if (const Status valid = checkShape(objects.back().hitbox.shape); !valid)
                fields.fail(valid.error().message);
        }
        if (fields.error())
            return *fields.error();
    }
    return objects;
}

bool hasOtherCollision(XmlElement tile)
{
    return std::ranges::any_of(objectGroupOf(tile).children(), [](XmlElement object) {
        return object.child("polyline") || !object.attribute("template").isEmpty();
    });
}

} // namespace hitlab
