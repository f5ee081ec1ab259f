#include "core/import/tiled/level.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/base/xml.h"
#include "core/fit/fit.h"
#include "core/geometry/polygon_ops.h"
#include "core/import/compositing.h"
#include "core/mask/pixel_rows.h"
#include "core/model/kinds.h"

#include <QFileInfo>
#include <QTransform>

namespace hitlab {

namespace {

constexpr quint32 cellFlipsH = 0x80000000;
constexpr quint32 cellFlipsV = 0x40000000;
constexpr quint32 cellTransposes = 0x20000000;
/// The bit under those three turns hexagonal tiles only.
constexpr quint32 cellTileBits = 0x0FFFFFFF;

/// A shape that was drawn by hand to within this many pixels of its tile's edge was meant to lie on it, and
/// would leave a crack in the level.
constexpr double tileEdgeSlack = 0.5;

/// A tile as one value of a cell shows it, counted from that cell's top left corner.
struct Stamp {
    QImage image;
    QPoint corner;
    QList<Hitbox> hitboxes;
};

Shape snappedToTile(const Shape &shape, QSize size)
{
    if (asCapsule(shape))
        return shape;
    const auto snapped = [](double value, double side) {
        return std::abs(value) < tileEdgeSlack ? 0 : std::abs(value - side) < tileEdgeSlack ? side : value;
    };
    Polygon polygon = asPolygon(shape);
    for (Vec2 &point : polygon.outline)
        point = {snapped(point.x, size.width()), snapped(point.y, size.height())};
    return polygon;
}

class LevelComposer
{
public:
    LevelComposer(const MapLayers &map, const Decoded &tiles, const Source &source)
        : m_map(map), m_tiles(tiles), m_source(source)
    {
    }

    Result<Decoded> compose()
    {
        if (const Status chosen = chooseLayers(); !chosen)
            return chosen.error();
        if (const Status made = makeStamps(); !made)
            return made.error();
        const Result<IntRect> area = pictureArea();
        if (!area)
            return area.error();

        DecodedFrame frame{QFileInfo(m_source.path).completeBaseName(), clearImage(area->size()),
                           -Vec2::of(area->topLeft())};
        frame.properties = {{"static", true}};
        QMap<QString, std::vector<Shape>> shapes;
        QStringList hidden;
        for (const TileLayer *layer : m_layers) {
            const bool isDrawn = layer->isVisible || !m_source.layers.only.isEmpty();
            const auto opacity = static_cast<int>(std::lround(layer->opacity * 255));
            forEachStamp(*layer, [&](const Stamp &stamp, Vec2 at) {
                const Vec2 inFrame = at + *frame.pivot;
                if (isDrawn && !m_source.progress.isCancelled())
                    compositeImage(frame.image, stamp.image, inFrame.rounded().pixel() + stamp.corner,
                                   opacity);
                for (const Hitbox &hitbox : stamp.hitboxes)
                    shapes[hitbox.kind].push_back(movedBy(hitbox.shape, inFrame));
                if (!isDrawn && !stamp.hitboxes.isEmpty() && !hidden.endsWith(layer->path.last()))
                    hidden += layer->path.last();
            });
        }
        if (!hidden.isEmpty())
            m_level.warnings += Tr::tr("the tiles of these hidden layers are not drawn, but collide: %1")
                                    .arg(hidden.join(u", "));
        for (const auto &[kind, placed] : shapes.asKeyValueRange()) {
            if (m_source.progress.isCancelled())
                return Progress::cancelledError();
            const std::vector<Polygon> outlines = mergedOutlines(placed);
            appendHitboxes(frame.hitboxes, kind, {outlines.begin(), outlines.end()});
        }
        for (const Hitbox &hitbox : std::as_const(frame.hitboxes)) {
            if (const Status valid = checkShape(hitbox.shape); !valid)
                return valid.error().about(Tr::tr("an outline"));
        }
        m_level.frames = {frame};
        return m_level;
    }

private:
    Status chooseLayers()
    {
        const LayerChoice &choice = m_source.layers;
        QStringList unknown = choice.only + choice.without;
        for (const TileLayer &layer : m_map.layers) {
            const QStringList names = layer.path + QStringList{layer.path.join(u'/')};
            const auto isAmong = [&](const QStringList &list) {
                return std::ranges::any_of(names, [&](const QString &name) { return list.contains(name); });
            };
            unknown.removeIf([&](const QString &name) { return names.contains(name); });
            m_level.layers.append({names.last(), true});
            if ((choice.only.isEmpty() || isAmong(choice.only)) && !isAmong(choice.without))
                m_layers.push_back(&layer);
        }
        for (const QString &name : std::as_const(unknown)) {
            if (choice.only.contains(name))
                return Error{Tr::tr("it has no tile layer '%1'").arg(name)};
            m_level.warnings += Tr::tr("it has no layer '%1' to leave out").arg(name);
        }
        if (!m_map.otherLayers.isEmpty())
            m_level.warnings += Tr::tr("only tile layers make a level, so these are left out: %1")
                                    .arg(m_map.otherLayers.mid(0, 10).join(u", "));
        return Success{};
    }

    /// Calls `visit` with the place in the map, in pixels, of each cell that has a tile.
    template <typename Visit>
    void forEachStamp(const TileLayer &layer, Visit visit) const
    {
        for (const CellBlock &block : layer.blocks) {
            for (qint64 index = 0; index < std::ssize(block.cells); ++index) {
                const auto stamp =
                    block.cells[index] == 0 ? m_stamps.end() : m_stamps.find(block.cells[index]);
                const Vec2 cell = Vec2::of(block.area.topLeft()
                                           + QPoint(static_cast<int>(index % block.area.width),
                                                    static_cast<int>(index / block.area.width)));
                if (stamp != m_stamps.end())
                    visit(stamp->second,
                          Vec2{cell.x * m_map.cell.width(), cell.y * m_map.cell.height()} + layer.offset);
            }
        }
    }

    Status makeStamps()
    {
        std::map<quint32, qint64> uses;
        for (const TileLayer *layer : m_layers) {
            for (const CellBlock &block : layer->blocks) {
                for (const quint32 cell : block.cells)
                    ++uses[cell];
            }
        }
        QHash<QString, qsizetype> frameByName;
        for (qsizetype index = 0; index < m_tiles.frames.size(); ++index)
            frameByName[m_tiles.frames[index].name] = index;
        std::map<qint64, std::pair<const TilesetSource *, Result<XmlDocument>>> tilesets;
        for (const TilesetSource &tileset : m_tiles.tilesets)
            tilesets.try_emplace(tileset.firstId, &tileset, XmlDocument::parse(tileset.xml));

        qint64 missing = 0;
        qint64 pixels = 0;
        for (const auto &[cell, count] : uses) {
            const qint64 id = cell & cellTileBits;
            const auto after = tilesets.upper_bound(id);
            const auto *owner = after == tilesets.begin() ? nullptr : &std::prev(after)->second;
            const qsizetype frame =
                owner && owner->second ? frameByName.value(
                    owner->first->frameName(static_cast<int>(id - owner->first->firstId)), -1)
                                       : -1;
            missing += id != 0 && frame < 0 ? count : 0;
            if (id == 0 || frame < 0)
                continue;
            // Each use is drawn, so the cost is in the uses.
            pixels += count
                      * std::max(IntRect::of(m_tiles.frames[frame].image.size()).area(),
                                 IntRect::of(m_map.cell).area());
            if (const Status affordable = limits::checkFrameTotals(0, pixels); !affordable)
                return affordable;
            m_stamps[cell] = stampOf(m_tiles.frames[frame], owner->second->root(), cell);
        }
        if (missing > 0)
            m_level.warnings += Tr::tr("%1 of its cells name a tile that no tileset has, and are left empty")
                                    .arg(countText(missing));
        if (m_stamps.empty())
            return Error{Tr::tr("the map has no tile on any layer")};
        fitIfNoTileHasShapes();

        qint64 corners = 0;
        for (const auto &[cell, stamp] : m_stamps) {
            for (const Hitbox &hitbox : stamp.hitboxes)
                corners += uses[cell] * std::max(vertexCount(hitbox.shape), 4);
        }
        if (corners > limits::levelCorners)
            return Error{Tr::tr("the shapes of its tiles are past the limit of %1 corners together")
                             .arg(countText(limits::levelCorners))};
        return Success{};
    }

    /// Tiled transposes first, and then flips. A tile stands on the bottom left corner of its cell.
    Stamp stampOf(const DecodedFrame &tile, XmlElement tileset, quint32 cell) const
    {
        const bool transposes = (cell & cellTransposes) != 0;
        const Vec2 own = transposes ? Vec2::of(QPoint(tile.image.height(), tile.image.width()))
                                    : Vec2::of(QPoint(tile.image.width(), tile.image.height()));
        Vec2 size = tileset.attribute("tilerendersize") == u"grid"
                        ? Vec2::of(QPoint(m_map.cell.width(), m_map.cell.height()))
                        : own;
        const XmlElement shift = tileset.child("tileoffset");
        const auto shiftIn = [&](const char *axis) {
            return std::clamp(shift.attribute(axis).toInt(), -limits::imageSide, limits::imageSide);
        };
        Vec2 corner = Vec2::of(QPoint(shiftIn("x"), shiftIn("y"))) + Vec2{0, m_map.cell.height() - size.y};
        if (tileset.attribute("fillmode") == u"preserve-aspect-fit") {
            const Vec2 fitted = own * std::min(size.x / own.x, size.y / own.y);
            corner = corner + (size - fitted) / 2;
            size = fitted;
        }

        const bool flipsH = (cell & cellFlipsH) != 0;
        const bool flipsV = (cell & cellFlipsV) != 0;
        const Affine turn = (transposes ? Affine{0, 1, 1, 0} : Affine())
                                .then(Affine::scaling((flipsH ? -size.x : size.x) / own.x,
                                                      (flipsV ? -size.y : size.y) / own.y));
        const Affine toCell =
            turn.then(Affine::translation(corner + Vec2{flipsH ? size.x : 0, flipsV ? size.y : 0}));
        Stamp stamp{tile.image.transformed(QTransform(turn.a, turn.b, turn.c, turn.d, 0, 0))
                        .convertToFormat(QImage::Format_ARGB32),
                    corner.rounded().pixel(), tile.hitboxes};
        for (Hitbox &hitbox : stamp.hitboxes)
            hitbox.shape = mapped(snappedToTile(hitbox.shape, tile.image.size()), toCell);
        return stamp;
    }

    /// Where any tile has shapes, those without are empty on purpose.
    void fitIfNoTileHasShapes()
    {
        if (!std::ranges::all_of(m_tiles.frames, &QList<Hitbox>::isEmpty, &DecodedFrame::hitboxes))
            return;
        m_level.warnings += Tr::tr("no tile has a shape, so each gets an automatic one");
        std::vector<Stamp *> stamps;
        for (auto &[cell, stamp] : m_stamps)
            stamps.push_back(&stamp);
        forEachInParallel(static_cast<int>(stamps.size()), m_source.progress.silent(), [&](int index) {
            Stamp &stamp = *stamps[index];
            for (const Shape &shape :
                 fitShapes(BitMask::fromAlpha(stamp.image, 1), {}, m_source.progress.silent()))
                stamp.hitboxes.append({{}, KindTable().solidKind(), movedBy(shape, Vec2::of(stamp.corner))});
        });
    }

    /// The map's own rectangle, or for an infinite one that of its tiles.
    Result<IntRect> pictureArea() const
    {
        std::optional<Box> used;
        if (m_map.size)
            used = Box{0, 0, 1.0 * m_map.size->width() * m_map.cell.width(),
                       1.0 * m_map.size->height() * m_map.cell.height()};
        for (const TileLayer *layer : m_map.size ? std::vector<const TileLayer *>() : m_layers) {
            forEachStamp(*layer, [&](const Stamp &stamp, Vec2 at) {
                const Box own = Box::between(
                    at + Vec2::of(stamp.corner),
                    at + Vec2::of(stamp.corner + QPoint(stamp.image.width(), stamp.image.height())));
                used = used.value_or(own).united(own);
            });
        }
        const Box box = used.value_or(Box{});
        if (const Status size = limits::checkImageSize(std::llround(box.width()) + (m_map.size ? 0 : 1),
                                                       std::llround(box.height()) + (m_map.size ? 0 : 1));
            !size)
            return size.error().about(Tr::tr("the level's picture"));
        if (std::max(std::abs(box.left), std::abs(box.top)) > limits::position)
            return Error{Tr::tr("its tiles lie past the limit of %1 px from its origin")
                             .arg(countText(static_cast<qint64>(limits::position)))};
        return box.roundedOutward();
    }

    const MapLayers &m_map;
    const Decoded &m_tiles;
    const Source &m_source;
    std::vector<const TileLayer *> m_layers;
    std::map<quint32, Stamp> m_stamps;
    Decoded m_level{.pages = m_tiles.pages, .warnings = m_tiles.warnings, .areBodies = true, .isMap = true};
};

} // namespace

Result<Decoded> composeLevel(const MapLayers &map, const Decoded &tiles, const Source &source)
{
    return LevelComposer(map, tiles, source).compose();
}

} // namespace hitlab
