#include "core/formats/tiled/level_reader.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/xml.h"
#include "core/import/compositing.h"
#include "core/level/solid_layers.h"
#include "core/mask/pixel_rows.h"
#include "core/model/physics.h"

#include <QFileInfo>
#include <QTransform>

namespace hitlab {

namespace {

constexpr quint32 cellFlipsH = 0x80000000;
constexpr quint32 cellFlipsV = 0x40000000;
constexpr quint32 cellTransposes = 0x20000000;
/// The bit under those three turns hexagonal tiles only.
constexpr quint32 cellTileBits = 0x0FFFFFFF;

constexpr qint64 overviewPixels = limits::imagePixels / 4;

/// A tile as one value of a cell shows it.
struct Stamp {
    QImage tile;
    Affine toCell;
    /// Its place in the layout.
    size_t tileIndex = 0;
    qint64 uses = 0;

    Box inCell() const { return toCell.mapBox(Box::of(IntRect::of(tile.size()))); }
    QImage picture(double scale) const
    {
        const Affine turn = toCell.then(Affine::scaling(scale, scale));
        return tile
            .transformed(QTransform(turn.a, turn.b, turn.c, turn.d, 0, 0),
                         scale < 1 ? Qt::SmoothTransformation : Qt::FastTransformation)
            .convertToFormat(QImage::Format_ARGB32);
    }
};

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

        // Without a picture there is none for the user's work to move with when an infinite map grows.
        const bool hasPicture{limits::checkImageSize(area->width, area->height)};
        const Vec2 origin = hasPicture ? -Vec2::of(area->topLeft()) : Vec2{};
        m_layout.area = Box::of(*area).translated(origin);
        m_layout.cell = m_map.cell;
        m_layout.tilesets = m_tiles.tilesets();
        m_layout.hasTileShapes =
            !std::ranges::all_of(m_tiles.frames, &QList<Hitbox>::isEmpty, &Frame::hitboxes);
        Frame frame{.name = QFileInfo(m_source.path).completeBaseName(),
                    .givenPivot = origin,
                    .properties = {{"static", true}},
                    .extraMask = groundMask};
        placeTiles(origin);
        if (const Status drawn = draw(frame, hasPicture); !drawn)
            return drawn.error();
        m_level.frames = {frame};
        m_level.content = std::make_shared<const Level>(std::move(m_layout));
        return m_level;
    }

private:
    Status chooseLayers()
    {
        const LayerChoice &choice = m_source.settings.layers;
        QStringList unknown = choice.only + choice.without;
        for (const TileLayer &layer : m_map.layers) {
            const QStringList names = layer.path + QStringList{layer.path.join(u'/')};
            const auto isAmong = [&](const QStringList &list) {
                return std::ranges::any_of(names, [&](const QString &name) { return list.contains(name); });
            };
            unknown.removeIf([&](const QString &name) { return names.contains(name); });
            if (!layer.holdsObjects || !layer.objects.isEmpty() || !layer.warnings.isEmpty())
                m_level.layers.append(
                    {names.last(), true, layer.holdsObjects ? KindTable().solidKind() : QString()});
            const bool isUsual = choice.only.isEmpty() && (!layer.holdsObjects || choice.givesHitboxes);
            if ((isUsual || isAmong(choice.only)) && !isAmong(choice.without))
                m_layers.push_back(&layer);
        }
        for (const QString &name : std::as_const(unknown)) {
            if (choice.only.contains(name))
                return Error{Tr::tr("it has no layer '%1'").arg(name)};
            m_level.warnings += Tr::tr("it has no layer '%1' to leave out").arg(name);
        }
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
        const QList<TilesetSource> sources = m_tiles.tilesets();
        for (const TilesetSource &tileset : sources)
            tilesets.try_emplace(tileset.firstId, &tileset, XmlDocument::parse(tileset.xml));

        qint64 missing = 0;
        std::map<qint64, size_t> tileOfId;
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
            const Frame &tile = m_tiles.frames[frame];
            if (const Status few = limits::checkPropertyCount(tile.properties.size()); !few)
                return few.error().about(Tr::tr("tile %1").arg(tile.name));
            const auto [known, isNew] = tileOfId.try_emplace(id, m_layout.tiles.size());
            if (isNew)
                m_layout.tiles.push_back({static_cast<int>(owner->first - sources.constData()),
                                          static_cast<int>(id - owner->first->firstId), tile});
            m_stamps[cell] = {tile.art.image(), tileToCell(tile.art.size(), owner->second->root(), cell),
                              known->second, count};
        }
        if (missing > 0)
            m_level.warnings += Tr::tr("%1 of its cells name a tile that no tileset has, and are left empty")
                                    .arg(countText(missing));
        if (m_stamps.empty() && std::ranges::all_of(m_layers, &QList<Hitbox>::isEmpty, &TileLayer::objects))
            return Error{Tr::tr("the map has no tile on any layer")};
        return Success{};
    }

    bool isDrawn(const TileLayer &layer) const
    {
        return layer.isVisible || !m_source.settings.layers.only.isEmpty();
    }

    void placeTiles(Vec2 origin)
    {
        QStringList hidden;
        for (const TileLayer *layer : m_layers) {
            const auto index = static_cast<int>(m_layout.layers.size());
            m_layout.layers.push_back({layer->path, layer->properties, layer->objects});
            QHash<const Stamp *, size_t> stances;
            bool collides = false;
            forEachStamp(*layer, [&](const Stamp &stamp, Vec2 at) {
                LevelTile &tile = m_layout.tiles[stamp.tileIndex];
                if (!stances.contains(&stamp)) {
                    stances[&stamp] = tile.stances.size();
                    tile.stances.push_back({index, stamp.toCell});
                }
                tile.stances[stances[&stamp]].cells.push_back(at + origin);
                collides = collides || !tile.inFile.hitboxes.isEmpty();
            });
            if (collides && !isDrawn(*layer) && mayCollide(layer->properties))
                hidden += layer->path.last();
            for (Hitbox &object : m_layout.layers.back().objects)
                object.shape = movedBy(object.shape, origin);
            for (const QString &warning : layer->warnings)
                m_level.warnings +=
                    Error{warning}.about(Tr::tr("layer '%1'").arg(layer->path.last())).message;
        }
        if (!hidden.isEmpty())
            m_level.warnings += Tr::tr("the tiles of these hidden layers are not drawn, but collide: %1")
                                    .arg(hidden.join(u", "));
    }

    /// The frame's picture; or past the limits on one, a blank pixel and the overview.
    Status draw(Frame &frame, bool hasPicture)
    {
        const QSize size = m_layout.area.roundedOutward().size();

        double scale = 1;
        while (!hasPicture
               && (scale == 1
                   || static_cast<double>(IntRect::of(size).area()) * scale * scale > overviewPixels
                   || std::max(size.width(), size.height()) * scale > limits::imageSide))
            scale /= 2;

        std::map<const Stamp *, QImage> pictures;
        qint64 pixels = 0;
        for (const auto &[cell, stamp] : m_stamps) {
            // Each use is drawn, so the cost is in the uses.
            const Box box = stamp.inCell();
            pixels += stamp.uses
                      * std::llround(std::min<double>(box.width() * box.height() * scale * scale, INT_MAX));
            if (const Status affordable = limits::checkFrameTotals(0, pixels); !affordable)
                return affordable;
            pictures[&stamp] = stamp.picture(scale);
        }
        QImage canvas = clearImage((size * scale).expandedTo({1, 1}));
        for (const TileLayer *layer : m_layers) {
            const auto opacity = static_cast<int>(std::lround(layer->opacity * 255));
            forEachStamp(*layer, [&](const Stamp &stamp, Vec2 at) {
                const Vec2 corner = (at + frame.pivot() - m_layout.area.topLeft()).rounded()
                                    + stamp.inCell().topLeft().rounded();
                if (isDrawn(*layer) && !m_source.progress.isCancelled())
                    compositeImage(canvas, pictures[&stamp], (corner * scale).pixel(), opacity);
            });
        }
        frame.art = Art(hasPicture ? canvas : clearImage({1, 1}));
        if (!hasPicture) {
            m_layout.overview = canvas.convertToFormat(QImage::Format_ARGB32_Premultiplied);
            m_level.warnings +=
                Tr::tr("at %1 px it is too large for a picture, so the level has its outlines but no pixels")
                    .arg(sizeText(size.width(), size.height()));
        }
        return m_source.progress.isCancelled() ? Status(Progress::cancelledError()) : Success{};
    }

    /// Tiled transposes first, and then flips. A tile stands on the bottom left corner of its cell.
    Affine tileToCell(QSize tile, XmlElement tileset, quint32 cell) const
    {
        const bool transposes = (cell & cellTransposes) != 0;
        const Vec2 own = transposes ? Vec2::of(QPoint(tile.height(), tile.width()))
                                    : Vec2::of(QPoint(tile.width(), tile.height()));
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
        return turn.then(Affine::translation(corner + Vec2{flipsH ? size.x : 0, flipsV ? size.y : 0}));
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
                const Box own = Affine::translation(at).mapBox(stamp.inCell());
                used = used.value_or(own).united(own);
            });
            for (const Hitbox &object : layer->objects)
                used = used.value_or(boundsOf(object.shape)).united(boundsOf(object.shape));
        }
        const Box box = used.value_or(Box{0, 0, 1, 1});
        if (std::max(box.width(), box.height()) > limits::hitboxReach)
            return Error{Tr::tr("the level is past the limit of %1 px a side")
                             .arg(countText(static_cast<qint64>(limits::hitboxReach)))};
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
    Level m_layout;
    Decoded m_level{{.pages = m_tiles.pages}, m_tiles.warnings};
};

} // namespace

Result<Decoded> composeLevel(const MapLayers &map, const Decoded &tiles, const Source &source)
{
    return LevelComposer(map, tiles, source).compose();
}

} // namespace hitlab
