#include "core/formats/tiled/level_reader.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/xml.h"
#include "core/import/compositing.h"
#include "core/mask/pixel_rows.h"
#include "core/model/physics.h"

#include "core/base/files.h"
#include "core/formats/tiled/tile_placement.h"
#include <QFileInfo>
#include <QPainter>
#include <QTransform>

namespace hitlab {

namespace {

constexpr qint64 overviewPixels = limits::imagePixels / 4;

/// A tile's picture, with the transform that flips and positions it. All map cells that show the same tile
/// with the same flips share one Stamp. A tile that is placed as an object has its own Stamp.
struct Stamp {
    QImage tile;
    Affine toCell;
    /// The tile's index in the layout.
    size_t tileIndex = 0;
    qint64 uses = 0;
    /// The custom properties of a tile that is placed as an object. For such a tile, `toCell` maps to the
    /// map's pixels instead of a cell's.
    PropertyMap properties;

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
        indexTiles();
        if (const Status made = makeStamps(); !made)
            return made.error();
        if (const Status placed = placeTileObjects(); !placed)
            return placed.error();
        const auto isEmpty = [](const LevelLayer &layer) {
            return layer.objects.isEmpty() && layer.error.isEmpty();
        };
        if (m_layout.tiles.empty() && std::ranges::all_of(m_layout.layers, isEmpty))
            return Error{Tr::tr("the map has no tile and no shape on any layer")};
        const Result<IntRect> area = pictureArea();
        if (!area)
            return area.error();

        // If the map is small enough to be drawn as a picture, put its top left corner at (0, 0). A larger
        // map keeps Tiled's coordinates. The reason is that the corner of an infinite map moves when the map
        // grows, and without a picture Hitlab could not tell how far to move the user's edits.
        const bool hasPicture{limits::checkImageSize(area->width, area->height)};
        const Vec2 origin = hasPicture ? -Vec2::of(area->topLeft()) : Vec2{};
        m_layout.area = Box::of(*area).translated(origin);
        m_layout.cell = m_map.cell;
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
            if ((choice.only.isEmpty() || isAmong(choice.only)) && !isAmong(choice.without))
                addLayer(layer);
        }
        for (const QString &name : std::as_const(unknown)) {
            if (choice.only.contains(name))
                return Error{Tr::tr("it has no layer '%1'").arg(name)};
            m_level.warnings += Tr::tr("it has no layer '%1' to leave out").arg(name);
        }
        return Success{};
    }

    void addLayer(const TileLayer &layer)
    {
        constexpr double parallaxSlack = 1e-3;
        m_layers.push_back(&layer);
        m_layout.layers.push_back({.path = layer.path,
                                   .properties = layer.properties,
                                   .holdsObjects = layer.holdsObjects,
                                   .hasParallax = (layer.parallax - Vec2{1, 1}).length() > parallaxSlack,
                                   .error = layer.objects.error});
        if (m_source.settings.layers.givesHitboxes)
            std::ranges::transform(layer.objects.shapes, std::back_inserter(m_layout.layers.back().objects),
                                   &TileObject::hitbox);
        for (const QString &warning : layer.objects.warnings)
            m_level.warnings += Error{warning}.about(Tr::tr("layer '%1'").arg(layer.path.last())).message;
    }

    /// Calls `visit` for each cell that has a tile, passing the cell's position in the map's pixels.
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

    void indexTiles()
    {
        m_layout.tilesets = m_tiles.tilesets();
        for (qsizetype index = 0; index < m_tiles.frames.size(); ++index)
            m_frameByName[m_tiles.frames[index].name] = index;
        for (int index = 0; const TilesetSource &tileset : std::as_const(m_layout.tilesets))
            m_tilesets.try_emplace(tileset.firstId, index++, XmlDocument::parse(tileset.xml));
    }

    /// A tile in the level's layout, and the root XML element of its tileset.
    struct FoundTile {
        size_t index = 0;
        XmlElement tileset;
    };

    /// Finds a tile by its id, and adds it to the layout on first use. Empty if no tileset has that id. If
    /// the tile's tileset cannot be read, that is recorded in `layer`.
    std::optional<FoundTile> findTile(qint64 id, LevelLayer &layer)
    {
        const auto after = m_tilesets.upper_bound(id);
        const qint64 firstId = after == m_tilesets.begin() ? -1 : std::prev(after)->first;
        const std::map<qint64, QString> &unread = std::get<Tileset>(m_tiles.content).unread;
        if (const auto lost = unread.upper_bound(id);
            lost != unread.begin() && std::prev(lost)->first > firstId) {
            layer.error = std::prev(lost)->second;
            return std::nullopt;
        }
        if (firstId < 0 || !std::prev(after)->second.second)
            return std::nullopt;
        const auto &[tileset, xml] = std::prev(after)->second;
        const auto own = static_cast<int>(id - firstId);
        const qsizetype frame = m_frameByName.value(m_layout.tilesets.at(tileset).frameName(own), -1);
        if (frame < 0)
            return std::nullopt;
        const auto [known, isNew] = m_tileOfId.try_emplace(id, m_layout.tiles.size());
        if (isNew)
            m_layout.tiles.push_back({tileset, own, m_tiles.frames[frame]});
        if (!m_source.settings.layers.givesHitboxes)
            m_layout.tiles[known->second].inFile.hitboxes.clear();
        return FoundTile{known->second, xml->root()};
    }

    Status makeStamps()
    {
        qint64 missing = 0;
        for (size_t index = 0; index < m_layers.size(); ++index) {
            std::map<quint32, qint64> uses;
            for (const CellBlock &block : m_layers[index]->blocks) {
                for (const quint32 cell : block.cells)
                    ++uses[(cell & cellTileBits) == 0 ? 0 : cell];
            }
            uses.erase(0);
            for (const auto &[cell, count] : uses) {
                const std::optional<FoundTile> found = findTile(cell & cellTileBits, m_layout.layers[index]);
                missing += !found && m_layout.layers[index].error.isEmpty() ? count : 0;
                if (!found)
                    continue;
                const Frame &tile = m_layout.tiles[found->index].inFile;
                if (const Status few = limits::checkPropertyCount(tile.properties.size()); !few)
                    return few.error().about(Tr::tr("tile %1").arg(tile.name));
                m_stamps
                    .try_emplace(cell, Stamp{tile.art.image(),
                                             tileToCell(tile.art.size(), found->tileset, cell, m_map.cell),
                                             found->index})
                    .first->second.uses += count;
            }
        }
        if (missing > 0)
            m_level.warnings += Tr::tr("%1 of its cells name a tile that no tileset has, and are left empty")
                                    .arg(countText(missing));
        return Success{};
    }

    /// The tile's global id in the map. 0 if the tile comes from a template's tileset that the map does not
    /// list.
    qint64 idInMap(const PlacedTile &object) const
    {
        const qint64 id = object.cell & cellTileBits;
        if (object.tileset.isEmpty())
            return id;
        const auto own = std::ranges::find_if(m_layout.tilesets, [&](const TilesetSource &tileset) {
            return tileset.identity == object.tileset + u'\n';
        });
        return own == m_layout.tilesets.end() ? 0 : id - object.firstId + own->firstId;
    }

    Status placeTileObjects()
    {
        for (size_t index = 0; index < m_layers.size(); ++index) {
            for (const PlacedTile &object : m_layers[index]->objects.tiles) {
                const std::optional<FoundTile> found = findTile(idInMap(object), m_layout.layers[index]);
                if (!found)
                    continue;
                LevelTile &tile = m_layout.tiles[found->index];
                const Affine toMap = tileToMap(tile.inFile.art.size(), found->tileset, object);
                if (const Status near =
                        checkShape(toMap.mapBox(Box::of(IntRect::of(tile.inFile.art.size()))));
                    !near) {
                    m_layout.layers[index].error =
                        near.error().about(Tr::tr("tile %1").arg(tile.inFile.name)).message;
                    continue;
                }
                if (const Status few =
                        limits::checkPropertyCount(tile.inFile.properties.size() + object.properties.size());
                    !few)
                    return few.error().about(Tr::tr("tile %1").arg(tile.inFile.name));
                m_tileObjects.emplace(
                    index, Stamp{tile.inFile.art.image(), toMap, found->index, 1, object.properties});
            }
        }
        return Success{};
    }

    bool isDrawn(const TileLayer &layer) const
    {
        return layer.isVisible || !m_source.settings.layers.only.isEmpty();
    }

    void placeTiles(Vec2 origin)
    {
        for (int index = 0; index < std::ssize(m_layers); ++index) {
            QHash<const Stamp *, size_t> stances;
            forEachStamp(*m_layers[index], [&](const Stamp &stamp, Vec2 at) {
                LevelTile &tile = m_layout.tiles[stamp.tileIndex];
                if (!stances.contains(&stamp)) {
                    stances[&stamp] = tile.stances.size();
                    tile.stances.push_back({index, stamp.toCell});
                }
                tile.stances[stances[&stamp]].cells.push_back(at + origin);
            });
            for (Hitbox &object : m_layout.layers[index].objects)
                object = mapped(object, Affine::translation(origin));
        }
        for (const auto &[layer, stamp] : m_tileObjects)
            m_layout.tiles[stamp.tileIndex].stances.push_back(
                {static_cast<int>(layer), stamp.toCell, {origin}, stamp.properties});
    }

    /// Draws the layer's tile objects. `toCanvas` maps the map's pixels to the canvas.
    Status drawTileObjects(QImage &canvas, size_t layer, const Affine &toCanvas, qint64 &pixels) const
    {
        const auto [first, last] = m_tileObjects.equal_range(layer);
        if (first == last || !isDrawn(*m_layers[layer]))
            return Success{};
        QPainter painter(&canvas);
        painter.setOpacity(m_layers[layer]->opacity);
        for (auto object = first; object != last; ++object) {
            const Stamp &stamp = object->second;
            const Affine place = stamp.toCell.then(toCanvas);
            pixels += place.mapBox(Box::of(IntRect::of(stamp.tile.size())))
                          .roundedOutward()
                          .intersected(IntRect::of(canvas.size()))
                          .area();
            if (const Status affordable = limits::checkFrameTotals(0, pixels); !affordable)
                return affordable;
            painter.setTransform({place.a, place.b, place.c, place.d, place.tx, place.ty});
            painter.drawImage(0, 0, stamp.tile);
        }
        return Success{};
    }

    /// Draws the frame's picture. If the map exceeds the image limits, the frame gets one blank pixel and a
    /// scaled-down overview is drawn instead.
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
            // A tile is drawn once per use, so count its pixels for each use.
            const Box box = stamp.inCell();
            pixels += stamp.uses
                      * std::llround(std::min<double>(box.width() * box.height() * scale * scale, INT_MAX));
            if (const Status affordable = limits::checkFrameTotals(0, pixels); !affordable)
                return affordable;
            pictures[&stamp] = stamp.picture(scale);
        }
        QImage canvas = clearImage((size * scale).expandedTo({1, 1}));
        const Affine toCanvas =
            Affine::translation(frame.pivot() - m_layout.area.topLeft()).then(Affine::scaling(scale, scale));
        for (size_t index = 0; const TileLayer *layer : m_layers) {
            if (const Status drawn = drawTileObjects(canvas, index++, toCanvas, pixels); !drawn)
                return drawn;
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

    /// Returns the map's rectangle. For an infinite map, returns the rectangle around its tiles.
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
            for (const TileObject &object : layer->objects.shapes)
                used = used.value_or(boundsOf(object.hitbox.shape)).united(boundsOf(object.hitbox.shape));
        }
        for (const auto &[layer, stamp] : m_tileObjects)
            used = m_map.size ? *used : used.value_or(stamp.inCell()).united(stamp.inCell());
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
    /// The tile objects, by the index of their layer.
    std::multimap<size_t, Stamp> m_tileObjects;
    /// Each tileset's index and XML, keyed by the global id of its first tile.
    std::map<qint64, std::pair<int, Result<XmlDocument>>> m_tilesets;
    QHash<QString, qsizetype> m_frameByName;
    std::map<qint64, size_t> m_tileOfId;
    Level m_layout;
    Decoded m_level{{.pages = m_tiles.pages}, m_tiles.warnings};
};

} // namespace

Result<Decoded> composeLevel(const MapLayers &map, const Decoded &tiles, const Source &source)
{
    return LevelComposer(map, tiles, source).compose();
}

} // namespace hitlab
