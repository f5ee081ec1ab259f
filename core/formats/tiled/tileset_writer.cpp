// Writes shapes into a tileset. An object whose hitbox is unchanged is left alone. A changed object keeps its
// id and its properties.

#include "core/base/files.h"
#include "core/export/writing.h"
#include "core/formats/exporters.h"
#include "core/formats/tiled/tile_objects.h"
#include "core/formats/tiled/tiled_properties.h"
#include "core/formats/tiled/tileset_layout.h"
#include "core/split/split.h"

#include <QVersionNumber>

#include "core/base/line_diff.h"
#include "core/export/export_plan.h"
#include "core/formats/tiled/json_tiles_writer.h"
#include "core/formats/tiled/tileset_writer.h"
#include <QFileInfo>
#include <map>

namespace hitlab::exporters {

namespace {

ExportOption convexOption()
{
    return ExportOption::switchOf(
        "convex", Tr::tr("Convex pieces"),
        Tr::tr("Cut concave shapes into convex pieces, which Phaser's Matter takes as they are"));
}

/// Replaces the object's geometry.
void setTiledShape(XmlElement object, const Shape &shape)
{
    for (const char *key : {"width", "height", "rotation"})
        object.removeAttribute(key);
    for (const char *name : {"polygon", "polyline", "ellipse", "capsule"}) {
        for (const XmlElement child : object.children(name))
            child.remove();
    }

    const auto *polygon = std::get_if<Polygon>(&shape);
    const OrientedBox box = placementOf(shape);
    // Tiled rotates an object about its top left corner, so that corner is the object's position.
    const Vec2 origin = polygon ? polygon->outline.front() : box.corners().front();
    object.setAttribute("x", decimal(origin.x));
    object.setAttribute("y", decimal(origin.y));
    if (polygon) {
        QStringList points;
        for (const Vec2 point : polygon->outline)
            points += decimal(rounded(point.x) - rounded(origin.x)) + u','
                      + decimal(rounded(point.y) - rounded(origin.y));
        object.add("polygon", {{"points", points.join(u' ')}});
        return;
    }
    object.setAttribute("width", decimal(box.size.x));
    object.setAttribute("height", decimal(box.size.y));
    if (box.angle != 0)
        object.setAttribute("rotation", decimal(box.angle));
    if (std::holds_alternative<Circle>(shape))
        object.add("ellipse");
    if (std::holds_alternative<Capsule>(shape))
        object.add("capsule");
}

/// Returns, for each hitbox, the existing Tiled object that it should be written to, or nullptr. Objects with
/// an identical hitbox are paired first. The rest are paired by name, then by shape, then by hitbox kind.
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
    TileEditor(XmlElement tile, const Affine &toTile, const char *kindKey, bool wantsConvex)
        : m_tile(tile), m_toTile(toTile), m_kindKey(kindKey), m_wantsConvex(wantsConvex)
    {
    }

    /// Writes the frame's shapes into the tile. Template paths are relative to `folder`.
    Status write(const Frame &frame, const EngineFrame &shapes, TiledProject &project, const QDir &folder)
    {
        const Result<ObjectGroup> read = readObjectGroup(objectGroupOf(m_tile), m_toTile, project, folder);
        if (!read)
            return read.error();
        const std::vector<TileObject> &objects = read->shapes;
        XmlElement group = objectGroupOf(m_tile);
        if (!group)
            group = m_tile.add("objectgroup", {{"draworder", "index"}}, m_tile.child("animation"));
        for (const XmlElement child : group.children())
            m_lastId = std::max<qint64>(m_lastId, child.attribute("id").toInt());

        PropertyMap keptByTile = frame.fileProperties;
        keptByTile.removeIf(
            [&](PropertyMap::iterator one) { return frame.properties.value(one.key(), *one) != *one; });
        const std::vector<const TileObject *> matches = matchObjects(shapes.hitboxes, objects);
        for (size_t i = 0; i < matches.size(); ++i) {
            const TileObject *old = matches[i];
            const XmlElement element = old ? old->element : group.add("object");
            writeObject(element, shapes.hitboxes[i], old ? &old->hitbox : nullptr, frame, keptByTile);
        }
        for (const TileObject &object : objects) {
            // Remove the objects that were paired with no hitbox. But keep an object if the frame still has
            // its hitbox: a hitbox with no area is not exported, and so is never paired.
            if (!frame.hitboxes.contains(object.hitbox) && std::ranges::count(matches, &object) == 0)
                object.element.remove();
        }
        for (const NamedPoint &point : frame.points)
            setTiledPoint(group, point, m_toTile.inverted().map(point.position), m_lastId);
        setTiledProperties(m_tile, frame.properties, frame.fileProperties);
        // Remove an empty <objectgroup> only if the tile has no other. Tiled uses a tile's last group, so
        // removing it would bring an earlier group into use.
        if (group.isEmpty() && m_tile.children("objectgroup").size() == 1)
            group.remove();
        return Success{};
    }

private:
    bool isCutUp(const EngineHitbox &one) const { return m_wantsConvex && one.parts.size() > 1; }

    void writeObject(XmlElement object, const EngineHitbox &one, const Hitbox *old, const Frame &frame,
                     const PropertyMap &keptByTile)
    {
        const bool isChanged = !old || *old != one.hitbox || isCutUp(one);
        // Detach a changed object from its template, because an instance cannot have a different type of
        // shape from its template.
        if (isChanged && object.hasAttribute("template")) {
            object.removeAttribute("template");
            old = nullptr;
        }
        // Do not write properties that the object inherits from its class, its template or its group.
        const auto inFile =
            old ? std::ranges::find(frame.fileHitboxes, old->name, &Hitbox::name) : frame.fileHitboxes.end();
        setTiledProperties(object, one.hitbox.properties,
                           inFile == frame.fileHitboxes.end() ? keptByTile
                                                              : overlaid(keptByTile, inFile->properties));
        if (isChanged)
            writeHitbox(object, one, old);
    }

    /// Writes the hitbox's first part into `object`, and each further part into a copy of it.
    void writeHitbox(XmlElement object, const EngineHitbox &one, const Hitbox *old)
    {
        if (!old)
            object.setAttribute("id", QString::number(++m_lastId));
        // An auto-fitted hitbox is named after its kind. Do not let such a generated name overwrite the name
        // of an existing Tiled object.
        const bool isAutomatic = one.hitbox.name.section(u'_', 0, 0) == one.hitbox.kind;
        if (!old || (old->name != one.hitbox.name && !isAutomatic))
            object.setAttribute("name", one.hitbox.name);
        if (!old || old->kind != one.hitbox.kind)
            object.setAttribute(object.hasAttribute("class") ? "class" : m_kindKey, one.hitbox.kind);
        if (old && old->shape == one.hitbox.shape && !isCutUp(one))
            return;

        for (const Shape &part : one.parts) {
            if (&part != &one.parts.front()) {
                object = object.duplicate();
                object.setAttribute("id", QString::number(++m_lastId));
            }
            setTiledShape(object, m_toTile == Affine() ? part : mapped(part, m_toTile.inverted()));
        }
    }

    XmlElement m_tile;
    Affine m_toTile;
    const char *m_kindKey;
    bool m_wantsConvex;
    qint64 m_lastId = 0;
};

/// Adds a <tile> for each of these ids that lacks one, keeping the tiles in id order.
void addMissingTiles(XmlElement root, std::vector<int> ids)
{
    const std::vector<XmlElement> tiles = root.children("tile");
    QSet<int> present;
    for (const XmlElement tile : tiles)
        present.insert(tile.attribute("id").toInt());
    std::erase_if(ids, [&](int id) { return present.contains(id); });
    std::ranges::sort(ids);

    const XmlElement afterTiles = root.child("wangsets");
    auto next = tiles.begin();
    for (const int id : ids) {
        next = std::find_if(next, tiles.end(),
                            [id](XmlElement tile) { return tile.attribute("id").toInt() > id; });
        root.add("tile", {{"id", QString::number(id)}}, next == tiles.end() ? afterTiles : *next);
    }
}

bool isOwnTileset(const QString &path, const QString & /*outputFolder*/)
{
    const Result<QByteArray> start = path.endsWith(u".tsx") ? readFileStart(path, 100) : QByteArray();
    return start && start->contains(ownTilesetMark);
}

Status writeTileShapes(XmlElement root, const TilesetBase &base, const ExportJob &job)
{
    const bool wantsConvex = job.options.value(convexOption().key) != 0;
    std::map<int, int> changedFrames;
    std::vector<int> ids;
    for (const auto &[id, index] : base.frameOfTile) {
        const Frame &frame = job.asset.frames[index];
        QList<Hitbox> inFile = frame.fileHitboxes;
        for (Hitbox &hitbox : inFile)
            hitbox.properties = overlaid(frame.fileProperties, hitbox.properties);
        const bool isAsInFile = frame.points.isEmpty() && frame.properties == frame.fileProperties
                                && std::ranges::equal(frame.hitboxes, inFile, isIdentical);
        if (!isAsInFile || (job.asset.tilesets.isEmpty() && !frame.properties.isEmpty())
            || (!frame.hitboxes.isEmpty() && (wantsConvex || job.asset.tilesets.isEmpty()))) {
            changedFrames[id] = index;
            ids.push_back(id);
        }
    }
    addMissingTiles(root, ids);

    // Tiled's format 1.9 names the attribute "class". All other versions name it "type".
    const char *kindKey = root.attribute("version") == u"1.9" ? "class" : "type";
    const XmlElement grid = root.child("grid");
    TiledProject project(job.folder);
    for (const XmlElement tile : root.children("tile")) {
        const auto changed = changedFrames.find(tile.attribute("id").toInt());
        if (changed == changedFrames.end())
            continue;
        const Frame &frame = job.asset.frames[changed->second];
        TileEditor editor(tile, objectsToTile(grid, frame.art.size()), kindKey, wantsConvex);
        if (const Status written = editor.write(frame, job.shapes[changed->second], project, job.folder);
            !written)
            return written.error();
    }
    return Success{};
}

void adjustTiledRules(ShapeRules &rules, const ExportJob &job)
{
    if (job.options.value(convexOption().key) != 0)
        rules.polygons = ShapeRules::Polygons::Convex;
    // Capsules were added in Tiled 1.12. Older versions would read them as rectangles.
    const auto hasCapsules = [](const TilesetSource &tileset) {
        const Result<XmlDocument> xml = XmlDocument::parse(tileset.xml);
        return xml
               && QVersionNumber::fromString(xml->root().attribute(
                      xml->root().hasAttribute("tiledversion") ? "tiledversion" : "version"))
                      >= QVersionNumber(1, 12);
    };
    if (!job.asset.tilesets.isEmpty() && std::ranges::all_of(job.asset.tilesets, hasCapsules))
        rules.capsules = ShapeRules::Capsules::Native;
}

/// True if the Matter physics engine might drop part of this outline. Matter splits a concave outline into
/// convex pieces, and discards pieces under 10 square pixels. Hitlab cannot predict the exact split, so it
/// returns true if any corner triangle, or any piece of its own split, is near that size or smaller.
bool mayLosePartsInMatter(const Ring &ring)
{
    constexpr double safeArea = 16;
    bool isConcave = false;
    double smallest = std::abs(signedArea(ring));
    for (size_t i = 0; i < ring.size(); ++i) {
        const double corner = signedArea({ring[i], ring[(i + 1) % ring.size()], ring[(i + 2) % ring.size()]})
                              * (signedArea(ring) > 0 ? 1 : -1);
        isConcave = isConcave || corner < 0;
        smallest = corner > 0 ? std::min(smallest, corner) : smallest;
    }
    const Result<std::vector<Ring>> pieces =
        isConcave && smallest >= safeArea ? splitConvex({ring}, {}, SplitEffort::Quick) : std::vector<Ring>();
    return isConcave
           && (smallest < safeArea || !pieces || std::ranges::any_of(*pieces, [](const Ring &piece) {
                   return signedArea(piece) < safeArea;
               }));
}

QStringList matterWarnings(const ExportJob &job)
{
    QStringList names;
    for (int index = 0; index < job.asset.frameCount(); ++index) {
        if (std::ranges::any_of(job.shapes[index].hitboxes, [](const EngineHitbox &one) {
                return std::ranges::any_of(one.rings(), mayLosePartsInMatter);
            }))
            names += job.asset.frames[index].name;
    }
    if (names.isEmpty())
        return {};
    return {Tr::tr("Phaser's Matter drops small parts of concave shapes, and may lose some on tiles such as "
                   "%2 (%1 in all); for Phaser, export convex pieces with --convex")
                .arg(countText(names.size()), names.mid(0, 5).join(u", "))};
}

Result<ExportOutput> makeTiled(const ExportJob &job)
{
    const Result<std::vector<TilesetBase>> bases = tilesetsFor(job);
    if (!bases)
        return bases.error();
    ExportOutput output{.warnings = matterWarnings(job)};
    for (const TilesetBase &base : *bases) {
        if (const Status written = writeTileShapes(base.document.root(), base, job); !written)
            return written.error();
        QByteArray text = base.document.toText();
        if (base.hasCrLf)
            text.replace("\n", "\r\n");
        output.files.append({base.fileName, text});
        output.files += base.images;
        output.warnings += base.warnings;
    }
    return output;
}

} // namespace

Exporter tiled()
{
    return {.id = "tiled",
            .name = Tr::tr("Tiled"),
            .summary = Tr::tr("A tileset with collision objects. An opened tileset is written as a copy that "
                              "keeps its other data; Replace Tileset in Tiled switches a map to it"),
            .rules = ShapeRules{ShapeRules::Polygons::OneRing, true, ShapeRules::Capsules::AsPolygon},
            .options = {convexOption()},
            .rewritesTilesets = true,
            .ownEndings = {".tiles"},
            .hasWritten = isOwnTileset,
            .make = makeTiled,
            .adjustRules = adjustTiledRules,
            .isForTilesets = true};
}

Result<FileEdits> writeTilesetInPlace(const Asset &asset, const KindTable &kinds)
{
    const QList<TilesetSource> tilesets = asset.art->tilesets();
    if (tilesets.size() != 1)
        return Error{Tr::tr("a level's own hitboxes are not written into its map; change its tiles")};
    const TilesetSource &tileset = tilesets.first();
    const Result<QByteArray> before = readForEditing(tileset.path);
    if (!before)
        return before.error();
    // A JSON file is edited as the XML that it was converted to.
    const bool isJson = XmlDocument::rootNameOf(*before).isEmpty();
    const QByteArray xml = isJson ? tileset.xml : *before;
    const Result<XmlDocument> document = XmlDocument::parse(xml);
    if (!document)
        return document.error();
    XmlElement root = document->root();
    for (const XmlElement embedded : document->root().children("tileset")) {
        if (embedded.attribute("firstgid").toLongLong() == tileset.firstId)
            root = embedded;
    }
    const Exporter exporter = tiled();
    ExportPlanner planner({&exporter, QFileInfo(tileset.path).path()});
    const Result<std::vector<ExportJob>> jobs =
        planner.add({{FlatAsset::of(asset, kinds), kinds, {}, Fitting::NoFrames}});
    if (jobs && jobs->empty())
        return Error{Tr::tr("its shapes cannot be written as Tiled's objects")};
    const Result<std::vector<TilesetBase>> bases = jobs ? tilesetsFor(jobs->front()) : jobs.error();
    if (const Status written = bases ? writeTileShapes(root, bases->front(), jobs->front()) : bases.error();
        !written)
        return written.error();
    // The XML library reformats what it writes. To keep the file's formatting, apply only the difference
    // between the library's output before and after the edit.
    const XmlDocument original = *XmlDocument::parse(xml);
    const Result<QByteArray> after = isJson
                                         ? withChangedTiles(*before, tileset.firstId, original.root(), root)
                                         : withChanges(*before, original.toText(), document->toText());
    if (!after)
        return after.error();
    return FileEdits{{{tileset.path, *before, *after}}};
}

} // namespace hitlab::exporters
