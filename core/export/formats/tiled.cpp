// Puts the shapes into a tileset. An object whose hitbox has not changed is left as it is, and one that has
// keeps its id and its properties.

#include "core/base/files.h"
#include "core/export/formats/formats.h"
#include "core/export/formats/tileset_layout.h"
#include "core/import/tile_objects.h"

#include <map>

namespace hitlab::exporters {

namespace {

/// Replaces the object's geometry.
void setTiledShape(XmlElement &object, const Shape &shape)
{
    for (const char *key : {"width", "height", "rotation"})
        object.removeAttribute(key);
    std::erase_if(object.children, [](const XmlElement &child) {
        return child.name == u"polygon" || child.name == u"ellipse" || child.name == u"capsule";
    });
    if (object.children.empty() && object.tail.trimmed().isEmpty())
        object.tail.clear();

    const auto *polygon = std::get_if<Polygon>(&shape);
    const OrientedBox box = placementOf(shape);
    // An object turns about its top left corner.
    const Vec2 origin = polygon ? polygon->outline.front() : box.corners().front();
    object.setAttribute("x", decimal(origin.x));
    object.setAttribute("y", decimal(origin.y));
    if (polygon) {
        QStringList points;
        for (const Vec2 point : polygon->outline)
            points += decimal(rounded(point.x) - rounded(origin.x)) + u','
                      + decimal(rounded(point.y) - rounded(origin.y));
        insertChild(object, newElement(4, "polygon", {{"points", points.join(u' ')}}));
        return;
    }
    object.setAttribute("width", decimal(box.size.x));
    object.setAttribute("height", decimal(box.size.y));
    if (box.angle != 0)
        object.setAttribute("rotation", decimal(box.angle));
    if (std::holds_alternative<Circle>(shape))
        insertChild(object, newElement(4, "ellipse"));
}

/// For each hitbox, the object that it came from or takes the place of, or nullptr: the same hitbox, else
/// the same name, else the same shape, else the same kind.
std::vector<const TileObject *> matchObjects(const std::vector<EngineHitbox> &hitboxes,
                                             const std::vector<TileObject> &objects)
{
    using Likeness = bool (*)(const Hitbox &, const Hitbox &);
    const std::array<Likeness, 4> likenesses{
        [](const Hitbox &a, const Hitbox &b) { return a == b; },
        [](const Hitbox &a, const Hitbox &b) { return a.name == b.name; },
        [](const Hitbox &a, const Hitbox &b) { return a.shape == b.shape; },
        [](const Hitbox &a, const Hitbox &b) { return a.kind == b.kind; }};
    std::vector<const TileObject *> matches(hitboxes.size());
    std::vector<bool> isTaken(objects.size());
    for (const Likeness isLike : likenesses) {
        for (size_t i = 0; i < hitboxes.size(); ++i) {
            for (size_t j = 0; j < objects.size() && !matches[i]; ++j) {
                if (!isTaken[j] && isLike(hitboxes[i].hitbox, objects[j].hitbox)) {
                    matches[i] = &objects[j];
                    isTaken[j] = true;
                }
            }
        }
    }
    return matches;
}

class TileEditor
{
public:
    TileEditor(XmlElement &tile, const Affine &toTile, QString kindKey)
        : m_tile(tile), m_toTile(toTile), m_kindKey(std::move(kindKey))
    {
    }

    Status write(const Frame &frame, const EngineFrame &shapes)
    {
        const Result<std::vector<TileObject>> objects = readTileObjects(m_tile, m_toTile);
        if (!objects)
            return objects.error();
        if (!m_tile.child("objectgroup"))
            insertChild(m_tile, newElement(2, "objectgroup", {{"draworder", "index"}}), {"animation"});
        XmlElement &group = *std::ranges::find(m_tile.children, QString("objectgroup"), &XmlElement::name);
        for (const XmlElement &child : group.children)
            m_lastId = std::max<qint64>(m_lastId, child.attribute("id").toInt());

        std::vector<std::vector<XmlElement>> replacements(group.children.size());
        for (size_t i = 0; i < group.children.size(); ++i)
            replacements[i] = {group.children[i]};
        for (const TileObject &object : *objects) {
            // One without area has no shapes, but it is still the user's.
            if (!frame.hitboxes.contains(object.hitbox))
                replacements[object.index].clear();
        }
        const std::vector<const TileObject *> matches = matchObjects(shapes.hitboxes, *objects);
        for (size_t i = 0; i < matches.size(); ++i) {
            const TileObject *old = matches[i];
            if (!old)
                replacements.push_back(objectsFor(shapes.hitboxes[i], newElement(3, "object"), nullptr));
            else if (old->hitbox != shapes.hitboxes[i].hitbox)
                replacements[old->index] =
                    objectsFor(shapes.hitboxes[i], group.children[old->index], &old->hitbox);
        }
        group.children.clear();
        for (std::vector<XmlElement> &elements : replacements) {
            for (XmlElement &element : elements)
                insertChild(group, std::move(element));
        }
        if (group.children.empty() && group.tail.trimmed().isEmpty())
            m_tile.children.erase(m_tile.children.begin() + (&group - m_tile.children.data()));
        return Success{};
    }

private:
    std::vector<XmlElement> objectsFor(const EngineHitbox &one, const XmlElement &model, const Hitbox *old)
    {
        std::vector<XmlElement> objects;
        for (const Shape &part : one.parts) {
            XmlElement &object = objects.emplace_back(model);
            if (!old || objects.size() > 1)
                object.setAttribute("id", QString::number(++m_lastId));
            // A fit names its shapes after their kind, which is no reason to lose the user's name.
            const bool isAutomatic = one.hitbox.name.section(u'_', 0, 0) == one.hitbox.kind;
            if (!old || (old->name != one.hitbox.name && !isAutomatic))
                object.setAttribute("name", one.hitbox.name);
            if (!old || old->kind != one.hitbox.kind)
                object.setAttribute(object.attributes.hasAttribute("class") ? "class" : m_kindKey,
                                    one.hitbox.kind);
            if (old && old->shape == one.hitbox.shape)
                break;
            setTiledShape(object, m_toTile == Affine() ? part : mapped(part, m_toTile.inverted()));
        }
        return objects;
    }

    XmlElement &m_tile;
    Affine m_toTile;
    QString m_kindKey;
    qint64 m_lastId = 0;
};

/// Gives each of these ids a <tile>, in its place by id.
void addMissingTiles(XmlElement &root, std::vector<int> ids)
{
    QSet<int> present;
    for (const XmlElement &child : root.children) {
        if (child.name == u"tile")
            present.insert(child.attribute("id").toInt());
    }
    std::erase_if(ids, [&](int id) { return present.contains(id); });
    std::ranges::sort(ids);
    auto next = ids.begin();
    const auto addBelow = [&](qint64 end) {
        for (; next != ids.end() && *next < end; ++next)
            insertChild(root, newElement(1, "tile", {{"id", QString::number(*next)}}));
    };
    for (XmlElement &child : std::exchange(root.children, {})) {
        if (child.name == u"tile" || child.name == u"wangsets")
            addBelow(child.name == u"tile" ? child.attribute("id").toInt() : LLONG_MAX);
        root.children.push_back(std::move(child));
    }
    addBelow(LLONG_MAX);
}

bool isOwnTileset(const QString &path, const QString & /*outputFolder*/)
{
    const Result<QByteArray> start = path.endsWith(u".tsx") ? readFileStart(path, 100) : QByteArray();
    return start && start->contains(ownTilesetMark);
}

Result<ExportOutput> makeTiled(const ExportJob &job)
{
    Result<TilesetBase> base = tilesetFor(job);
    if (!base)
        return base.error();
    XmlElement &root = base->document.children.front();
    std::map<int, int> changedFrames;
    std::vector<int> ids;
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        const Frame &frame = job.asset.frames[index];
        if (job.asset.tileset.isEmpty() ? !frame.hitboxes.isEmpty() : frame.hasOwnHitboxes()) {
            changedFrames[base->tileIds[index]] = index;
            ids.push_back(base->tileIds[index]);
        }
    }
    addMissingTiles(root, ids);

    // Only format 1.9 calls an object's type its class.
    const QString kindKey = root.attribute("version") == u"1.9" ? "class" : "type";
    const XmlElement *grid = root.child("grid");
    for (XmlElement &tile : root.children) {
        const auto changed = changedFrames.find(tile.name == u"tile" ? tile.attribute("id").toInt() : -1);
        if (changed == changedFrames.end())
            continue;
        const Frame &frame = job.asset.frames[changed->second];
        TileEditor editor(tile, objectsToTile(grid, frame.art.size()), kindKey);
        if (const Status written = editor.write(frame, job.shapes[changed->second]); !written)
            return written.error();
    }
    QByteArray text = xmlDocumentText(base->document);
    if (job.asset.tileset.contains("\r\n"))
        text.replace("\n", "\r\n");
    ExportOutput output = oneFile(job, ".tsx", text);
    output.files += base->images;
    return output;
}

} // namespace

Exporter tiled()
{
    return {.id = "tiled",
            .name = Tr::tr("Tiled"),
            .summary = Tr::tr("A tileset with collision objects. An opened .tsx is written as a copy that "
                              "keeps its other data; Replace Tileset in Tiled switches a map to it"),
            .rules = ShapeRules{ShapeRules::Polygons::OneRing, true, ShapeRules::Capsules::AsPolygon},
            .rewritesTilesets = true,
            .ownEndings = {".tiles"},
            .hasWritten = isOwnTileset,
            .make = makeTiled};
}

} // namespace hitlab::exporters
