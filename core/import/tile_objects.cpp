#include "core/import/tile_objects.h"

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
std::optional<Shape> localShapeOf(XmlElement object, const JsonFields &fields)
{
    if (fields.has("gid") || fields.has("template") || object.child("point") || object.child("polyline")
        || object.child("text"))
        return std::nullopt;
    if (const XmlElement polygon = object.child("polygon")) {
        const Ring ring = tiledPoints(polygon, fields);
        return ring.size() >= 3 ? std::optional<Shape>(Polygon{ring}) : std::nullopt;
    }
    const Box box = Box::between({}, {fields["width"].number(0), fields["height"].number(0)});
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

Result<std::vector<TileObject>> readTileObjects(XmlElement tile, const Affine &toTile)
{
    std::vector<TileObject> objects;
    UniqueNames names;
    for (const XmlElement object : tile.child("objectgroup").children("object")) {
        const Json attributes = object.attributesAsJson();
        const JsonFields fields =
            JsonFields(attributes).at(attributes, Tr::tr("object %1").arg(object.attribute("id")));
        const Vec2 position{fields["x"].number(0), fields["y"].number(0)};
        const double rotation = fields["rotation"].number(0);
        const std::optional<Shape> local = localShapeOf(object, fields);
        if (local && !fields.error()) {
            // The rotation is on screen, after an isometric projection.
            const Affine place = Affine{toTile.a, toTile.b, toTile.c, toTile.d}
                                     .then(Affine::rotation(rotation))
                                     .then(Affine::translation(toTile.map(position)));
            QString kind = fields["class"].text(fields["type"].text(""));
            kind = kind.isEmpty() ? KindTable().solidKind() : kind;
            const QString name = object.attribute("name");
            objects.push_back(
                {object, {names.claim(name.isEmpty() ? kind : name), kind, mapped(*local, place)}});
            if (const Status valid = checkShape(objects.back().hitbox.shape); !valid)
                fields.fail(valid.error().message);
        }
        if (fields.error())
            return *fields.error();
    }
    return objects;
}

QSet<QString> tilesWithOtherCollision(const QByteArray &tileset)
{
    const auto isOther = [](XmlElement object) {
        return object.child("polyline") || !object.attribute("template").isEmpty();
    };
    QSet<QString> ids;
    if (const Result<XmlDocument> xml = XmlDocument::parse(tileset)) {
        for (const XmlElement tile : xml->root().children("tile")) {
            if (std::ranges::any_of(tile.child("objectgroup").children(), isOther))
                ids.insert(QString::number(tile.attribute("id").toInt()));
        }
    }
    return ids;
}

} // namespace hitlab
