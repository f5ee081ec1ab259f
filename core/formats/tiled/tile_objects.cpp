#include "core/formats/tiled/tile_objects.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/tiled/tiled_properties.h"
#include "core/geometry/polygon_ops.h"
#include "core/model/physics.h"
#include "core/model/solid_marks.h"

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

/// An object, with the template that it is an instance of, if any.
struct Instance {
    XmlElement own;
    XmlElement inherited;

    /// The element to read this attribute from: the object if it has the attribute, or else its template.
    XmlElement with(const char *key) const { return own.hasAttribute(key) ? own : inherited; }
    double number(const char *key, QStringList &warnings) const
    {
        return tiledNumber(with(key), key, warnings);
    }
    /// The element whose children say what shape the object has.
    XmlElement shaped() const
    {
        const auto isShape = [](XmlElement child) { return child.name() != u"properties"; };
        return !inherited || std::ranges::any_of(own.children(), isShape) ? own : inherited;
    }
    QString className() const
    {
        return tiledClassOf(own).isEmpty() ? tiledClassOf(inherited) : tiledClassOf(own);
    }
};

/// Turns an open line into a thin polygon whose upper edge is that line, for code that can handle only shapes
/// with an area.
std::optional<Shape> stripUnder(const Ring &line)
{
    constexpr double thickness = 2;
    const double side = line.back().x < line.front().x ? -thickness : thickness;
    std::vector<Shape> parts;
    std::optional<Vec2> before;
    for (size_t index = 1; index < line.size(); ++index) {
        const Vec2 from = line[index - 1];
        const Vec2 along = (line[index] - from).normalized();
        const Vec2 down = Vec2{-along.y, along.x} * side;
        parts.emplace_back(Polygon{{from, line[index], line[index] + down, from + down}});
        if (before && std::abs(cross(*before, down)) > 0.1)
            parts.emplace_back(Polygon{{from, from + *before, from + down}});
        before = down;
    }
    // Merge the segments' rectangles into one polygon. They are always connected: they overlap on the inside
    // of a bend, and a triangle fills the gap on the outside.
    const std::vector<Polygon> strips = mergedOutlines(parts);
    const auto largest = std::ranges::max_element(
        strips, {}, [](const Polygon &strip) { return std::abs(signedArea(strip.outline)); });
    return largest == strips.end() ? std::nullopt : std::optional<Shape>(*largest);
}

/// The object's shape relative to its own position, before rotation. For an open line it fills `line`
/// instead.
std::optional<Shape> localShapeOf(const Instance &instance, const JsonFields &fields, Ring &line,
                                  QStringList &warnings)
{
    const XmlElement object = instance.shaped();
    if (object.child("point") || object.child("text"))
        return std::nullopt;
    if (const XmlElement polygon = object.child("polygon")) {
        const Ring ring = tiledPoints(polygon, fields);
        return ring.size() >= 3 ? std::optional<Shape>(Polygon{ring}) : std::nullopt;
    }
    if (const XmlElement polyline = object.child("polyline")) {
        // A polyline counts as closed if it ends within this many pixels of its start.
        constexpr double closingGap = 1;
        Ring ring = tiledPoints(polyline, fields);
        ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
        if (ring.size() > 3 && (ring.back() - ring.front()).length() <= closingGap)
            return Polygon{{ring.begin(), ring.end() - 1}};
        line = ring.size() >= 2 ? ring : Ring();
        return std::nullopt;
    }
    const Box box =
        Box::between({}, {instance.number("width", warnings), instance.number("height", warnings)});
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

bool namesGround(NameHint hint)
{
    return hint != NameHint::None && hint != NameHint::Trigger;
}

class ObjectGroupReader
{
public:
    ObjectGroupReader(const Affine &toTile, TiledProject &project, const QDir &folder)
        : m_toTile(toTile), m_project(project), m_folder(folder)
    {
    }

    Result<ObjectGroup> read(XmlElement group)
    {
        for (const XmlElement object : group.children("object")) {
            const QString label = Tr::tr("object %1").arg(object.attribute("id"));
            const QString file = object.attribute("template").replace(u'\\', u'/');
            const Result<TiledTemplate> model =
                file.isEmpty() ? TiledTemplate()
                               : m_project.templateAt(QDir::cleanPath(m_folder.absoluteFilePath(file)));
            if (!model) {
                m_group.error = model.error().about(label).message;
                continue;
            }
            QStringList blemishes;
            if (const Status added = add({object, model->object}, *model, blemishes); !added)
                return added.error().about(label);
            for (const QString &blemish : std::as_const(blemishes))
                m_group.warnings.append(Error{blemish}.about(label).message);
        }
        return m_group;
    }

private:
    Status add(const Instance &object, const TiledTemplate &model, QStringList &blemishes)
    {
        const QString className = object.className();
        const PropertyMap properties = withLoadersMarks(
            overlaid(m_project.defaultsOf(className),
                     overlaid(tiledProperties(object.inherited), tiledProperties(object.own))));
        const Vec2 position = m_toTile.map(
            Vec2{tiledNumber(object.own, "x", blemishes), tiledNumber(object.own, "y", blemishes)});
        const double rotation = object.number("rotation", blemishes);
        if (const quint32 cell = object.with("gid").attribute("gid").toUInt(); cell != 0) {
            // If the object has no class, guess from its name whether it is a character, such as "Player 2".
            // Many games mark characters only by name.
            const QString role =
                className.isEmpty() ? characterInName(object.with("name").attribute("name")) : className;
            m_group.tiles.push_back({cell,
                                     object.own.hasAttribute("gid") ? QString() : model.tileset,
                                     model.firstId,
                                     position,
                                     {object.number("width", blemishes), object.number("height", blemishes)},
                                     rotation,
                                     overlaid(propertiesOfClass(role), properties)});
            return Success{};
        }

        const Json none;
        const JsonFields fields(none);
        Ring line;
        std::optional<Shape> shape = localShapeOf(object, fields, line, blemishes);
        if (fields.error())
            return *fields.error();
        // Apply the object's rotation after any isometric projection, because it is measured on screen.
        const Affine place = Affine{m_toTile.a, m_toTile.b, m_toTile.c, m_toTile.d}
                                 .then(Affine::rotation(rotation))
                                 .then(Affine::translation(position));
        line = place.map(line);
        if (!line.empty()
            && std::ranges::any_of(line, [](Vec2 point) { return !(point.length() < 2 * limits::position); }))
            return checkShape(Box::around(line).grown(1));
        if (shape)
            shape = mapped(*shape, place);
        else if (!line.empty())
            shape = stripUnder(line);
        if (!shape)
            return Success{};
        m_group.shapes.push_back(
            {object.own, hitboxOf(object.with("name").attribute("name"), className,
                                  {.shape = *shape, .properties = properties, .line = line})});
        return checkShape(*shape);
    }

    Hitbox hitboxOf(const QString &name, const QString &className, Hitbox hitbox)
    {
        const QString ground = KindTable().solidKind();
        const NameHint hint = hintOfClass(className);
        hitbox.kind = className.isEmpty() ? ground : className;
        hitbox.name = m_names.claim(name.isEmpty() ? hitbox.kind : name);
        if (namesGround(hint) || (!KindTable().has(hitbox.kind) && solidMark(hitbox.properties) == true)
            || isOneWay(hitbox))
            hitbox.kind = ground;
        if (hitbox.kind == ground && className != ground)
            hitbox.properties = overlaid(hint == NameHint::Ground ? PropertyMap{{"collides", true}}
                                                                  : propertiesOfClass(className),
                                         hitbox.properties);
        // Many games treat the class "platform" specially, most often as one-way, so it must not merge with
        // the walls.
        if (hint == NameHint::Obstacle && className.contains(u"platform", Qt::CaseInsensitive))
            hitbox.properties[classProperty] = className;
        return hitbox;
    }

    Affine m_toTile;
    TiledProject &m_project;
    QDir m_folder;
    UniqueNames m_names;
    ObjectGroup m_group;
};

} // namespace

Affine objectsToTile(XmlElement grid, QSize tileSize)
{
    if (grid.attribute("orientation") != u"isometric")
        return {};
    // Tiled's collision editor shows a tile on a map of a single cell, with the tile's picture aligned to the
    // cell's bottom left corner. The objects' coordinates are relative to that map.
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

QString tiledClassOf(XmlElement element)
{
    return element.attribute(element.attribute("class").isEmpty() ? "type" : "class");
}

PropertyMap classedProperties(XmlElement owner, const TiledProject &project)
{
    const QString className = tiledClassOf(owner);
    const PropertyMap given =
        withLoadersMarks(overlaid(project.defaultsOf(className), tiledProperties(owner)));
    return overlaid(propertiesOfClass(className), given);
}

XmlElement objectGroupOf(XmlElement tile)
{
    const std::vector<XmlElement> groups = tile.children("objectgroup");
    return groups.empty() ? XmlElement() : groups.back();
}

Result<ObjectGroup> readObjectGroup(XmlElement group, const Affine &toTile, TiledProject &project,
                                    const QDir &folder)
{
    return ObjectGroupReader(toTile, project, folder).read(group);
}

} // namespace hitlab
