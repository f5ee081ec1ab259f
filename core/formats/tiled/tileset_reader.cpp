#include "core/formats/tiled/tileset_reader.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/tiled/tile_objects.h"
#include "core/import/color_key.h"
#include "core/import/slicing.h"

#include "core/formats/tiled/tiled_properties.h"
#include "core/mask/pixel_rows.h"
#include <QColor>

namespace hitlab {

namespace {

class TilesetReader
{
public:
    TilesetReader(TilesetSource tileset, XmlElement root, bool hasOwnFile, TileImages &images,
                  TiledProject &project)
        : m_tileset(std::move(tileset)), m_root(root), m_sheet(root.child("image")),
          m_grid(root.child("grid")), m_finder(m_tileset.path, hasOwnFile && m_sheet), m_images(images),
          m_project(project)
    {
    }

    Result<Decoded> read()
    {

        if (const Status cut = m_sheet ? readSheet() : Success{}; !cut)
            return cut.error();
        if (const Status listed = forEachTile(m_root.children("tile"), &TilesetReader::listTile); !listed)
            return listed.error();
        // Read all pictures first, because an animation may refer to later tiles.
        for (const auto step :
             {&TilesetReader::readPicture, &TilesetReader::readShapes, &TilesetReader::readAnimation}) {
            if (const Status done = forEachTile(m_root.children("tile"), step); !done)
                return done.error();
            if (m_decoded.frames.isEmpty())
                return m_firstLoss.value_or(Error{Tr::tr("it holds no tile with an image")});
        }
        m_tileset.identity = realPath(m_tileset.path) + u'\n' + m_tileset.embeddedName;
        m_decoded.content = Tileset{{m_tileset}};
        return m_decoded;
    }

private:
    /// A tileset may have several <tile> elements with the same id. For one id, this holds the index of the
    /// element that supplies its picture, its shapes and its animation. As in Tiled, the last element that
    /// has each of these wins.
    struct Listings {
        size_t picture = 0;
        size_t shapes = 0;
        size_t animation = 0;
    };

    using Step = Status (TilesetReader::*)(XmlElement tile, int id);

    void warn(const QString &cause) { m_decoded.warnings.append(cause); }

    /// Calls `step` for each tile, and prefixes any error or warning with the tile's id.
    Status forEachTile(const std::vector<XmlElement> &tiles, Step step)
    {
        for (m_listing = 0; m_listing < tiles.size(); ++m_listing) {
            const XmlElement tile = tiles[m_listing];
            const qsizetype earlier = m_decoded.warnings.size();
            const int id = tile.attribute("id").toInt();
            if (const Status done = (this->*step)(tile, id); !done)
                return done.error().about(tilePlace(id));
            for (qsizetype i = earlier; i < m_decoded.warnings.size(); ++i)
                m_decoded.warnings[i] = Error{m_decoded.warnings[i]}.about(tilePlace(id)).message;
        }
        return Success{};
    }

    static QString tilePlace(int id) { return Tr::tr("tile %1").arg(id); }

    int pixelCount(XmlElement element, const char *key)
    {
        constexpr double far = 1e9;
        const double value = std::clamp(tiledNumber(element, key, m_decoded.warnings), -far, far);
        if (value != std::round(value))
            warn(Tr::tr("its %1 '%2' is not a whole number, and was rounded")
                     .arg(key, element.attribute(key)));
        return qRound(value);
    }

    void addFrame(int id, QImage picture, std::optional<ColorKey> key)
    {
        if (key)
            applyColorKey(picture, *key);
        m_frameOfId.insert(id, static_cast<int>(m_decoded.frames.size()));
        m_decoded.frames.append({m_tileset.frameName(id), Art(picture)});
    }

    std::optional<ColorKey> keyOf(XmlElement image)
    {
        const QString text = image.attribute("trans").trimmed();
        if (const QColor color(text.startsWith(u'#') ? text : u'#' + text); color.isValid())
            return ColorKey{color.rgb()};
        if (!text.isEmpty())
            warn(
                Tr::tr("its transparent colour '%1' is not a colour, and is ignored, as in Tiled").arg(text));
        return std::nullopt;
    }

    Result<GridSlicing> readGrid()
    {
        const QSize cell{pixelCount(m_root, "tilewidth"), pixelCount(m_root, "tileheight")};
        const int margin = pixelCount(m_root, "margin");
        const int spacing = pixelCount(m_root, "spacing");
        if (cell.isEmpty())
            return Error{Tr::tr("its tilewidth and tileheight must be whole numbers above 0")};
        if (const Status size = limits::checkImageSize(cell.width(), cell.height()); !size)
            return size.error();
        if (std::max(std::abs(margin), spacing) > limits::imageSide)
            return Error{
                Tr::tr("its margin or spacing is past the limit of %1").arg(countText(limits::imageSide))};
        if (spacing <= -std::min(cell.width(), cell.height()))
            return Error{Tr::tr("its spacing of %1 leaves no step from one tile to the next").arg(spacing)};
        return GridSlicing{cell, {margin, margin}, {spacing, spacing}};
    }

    QSize savedSheetSize(const GridSlicing &grid) const
    {
        const int columns = std::clamp(m_root.attribute("columns").toInt(), 1, limits::imageSide);
        const int rows =
            std::clamp(m_root.attribute("tilecount").toInt(), 0, limits::imageSide * columns - columns + 1)
            / columns;
        const QSize step = grid.cell + QSize(grid.spacing.x(), grid.spacing.y());
        return {grid.margin.x() + columns * step.width(),
                rows == 0 ? 0 : grid.margin.y() + rows * step.height()};
    }

    /// Loads the picture of an <image> element. With `mayBeBlank`, an unreadable picture is replaced by a
    /// blank one of the size that the file declares.
    Result<QImage> pictureOf(XmlElement image, bool mayBeBlank, QSize usualSize)
    {
        Result<QImage> picture = m_images.load(image, m_finder, m_decoded.warnings);
        QSize size(image.attribute("width").toInt(), image.attribute("height").toInt());
        size = size.isEmpty() ? usualSize : size;
        if (picture || !mayBeBlank || size.isEmpty() || !limits::checkImageSize(size.width(), size.height()))
            return picture;
        m_tileset.pictureError = picture.error().message;
        warn(Tr::tr("it keeps its shapes, but has no picture: %1").arg(picture.error().message));
        return clearImage(size);
    }

    Status readSheet()
    {
        const Result<GridSlicing> grid = readGrid();
        const Result<QImage> sheet =
            grid ? pictureOf(m_sheet, m_images.isForLevel(), savedSheetSize(*grid)) : grid.error();
        if (!sheet)
            return sheet.error();
        const QSize shape = gridShape(sheet->size(), *grid);
        const qint64 count = IntRect::of(shape).area();
        const Status totals = m_images.addFrames(count, count * IntRect::of(grid->cell).area());
        const Result<std::vector<IntRect>> cells = totals ? sliceRects(*sheet, *grid) : totals.error();
        if (!cells)
            return cells.error();

        // Older files give only the width of the image.
        const int savedWidth = std::clamp(m_sheet.attribute("width").toInt(), 0, limits::imageSide);
        const int saved = m_root.hasAttribute("columns") ? m_root.attribute("columns").toInt()
                                                         : gridShape({savedWidth, 0}, *grid).width();
        if (saved > 0 && saved != shape.width()) {
            warn(Tr::tr("its image has %1 columns of tiles, but it was saved for %2, so shapes may be on the "
                        "wrong tiles; let Tiled adjust it")
                     .arg(countText(shape.width()), countText(saved)));
        }
        const std::optional<ColorKey> key = keyOf(m_sheet);
        for (int id = 0; id < count; ++id)
            addFrame(id, sheet->copy(cells->at(id).toQt()), key);
        return Success{};
    }

    Status listTile(XmlElement tile, int id)
    {
        if (id < 0)
            return Error{Tr::tr("its id is not a whole number from 0")};
        bool isNumber = false;
        if (tile.attribute("id").toInt(&isNumber); !isNumber)
            warn(Tr::tr("its id '%1' is not a whole number, so it counts as 0, as in Tiled")
                     .arg(tile.attribute("id")));
        if (m_listings.contains(id))
            warn(Tr::tr("it is listed twice, and the later listing wins, as in Tiled"));
        Listings &listings = m_listings[id];
        if (tile.child("image"))
            listings.picture = m_listing;
        if (tile.child("objectgroup"))
            listings.shapes = m_listing;
        if (tile.child("animation"))
            listings.animation = m_listing;
        return Success{};
    }

    /// Returns the part of its image that a tile shows, in a tileset that is a collection of images.
    QRect partOf(XmlElement tile, QSize size)
    {
        const XmlElement image = tile.child("image");
        if (const QSize saved(image.attribute("width").toInt(), image.attribute("height").toInt());
            !saved.isEmpty() && saved != size) {
            warn(Tr::tr("its image is %1 px, but it was saved for %2, so its shapes may not fit")
                     .arg(sizeText(size.width(), size.height()), sizeText(saved.width(), saved.height())));
        }
        const QRect whole({}, size);
        const QPoint corner{pixelCount(tile, "x"), pixelCount(tile, "y")};
        const QRect part(corner, QSize{pixelCount(tile, "width"), pixelCount(tile, "height")});
        if (part.isEmpty() && part != QRect())
            warn(Tr::tr("its x, y, width and height enclose nothing, so it shows its whole image"));
        else if (!part.isEmpty() && !whole.contains(part))
            warn(Tr::tr("its x, y, width and height reach past its image, where it is transparent"));
        return part.isEmpty() ? whole : part;
    }

    Status readPicture(XmlElement tile, int id)
    {
        const XmlElement element = tile.child("image");
        if (m_sheet || !element || m_listings[id].picture != m_listing)
            return Success{};
        const Result<QImage> image =
            pictureOf(element, m_images.isForLevel() || objectGroupOf(tile).child("object"), {});
        if (!image) {
            m_firstLoss = m_firstLoss.value_or(image.error().about(tilePlace(id)));
            warn(Tr::tr("it is left out: %1").arg(image.error().message));
            return m_images.checkTotals();
        }
        const QRect part = partOf(tile, image->size());
        Status fits = limits::checkImageSize(part.width(), part.height());
        if (fits)
            fits = m_images.addFrames(1, IntRect::of(part.size()).area());
        if (fits)
            addFrame(id, part == image->rect() ? *image : image->copy(part), keyOf(element));
        return fits;
    }

    Status readShapes(XmlElement tile, int id)
    {
        if (m_frameOfId.contains(id))
            m_decoded.frames[m_frameOfId[id]].properties.insert(classedProperties(tile, m_project));
        const XmlElement group = objectGroupOf(tile);
        if (!group.child("object") || m_listings[id].shapes != m_listing)
            return Success{};
        // Tiled keeps the data of tiles that are no longer in the tileset's image. A Tiled export keeps that
        // data too.
        if (!m_frameOfId.contains(id)) {
            warn(Tr::tr("it has shapes but no picture, so only a Tiled export keeps them"));
            return Success{};
        }
        Frame &frame = m_decoded.frames[m_frameOfId[id]];
        const Result<ObjectGroup> objects = readObjectGroup(group, objectsToTile(m_grid, frame.art.size()),
                                                            m_project, QFileInfo(m_tileset.path).dir());
        if (!objects)
            return objects.error();
        m_decoded.warnings += objects->warnings;
        for (const TileObject &object : objects->shapes) {
            Hitbox &hitbox = frame.hitboxes.emplace_back(object.hitbox);
            hitbox.properties = overlaid(classedProperties(group, m_project), hitbox.properties);
            hitbox.line.clear();
        }
        if (group.attribute("offsetx").toDouble() != 0 || group.attribute("offsety").toDouble() != 0)
            warn(Tr::tr("the offsetx and offsety of its objects' layer are ignored, as on a map in Tiled"));
        if (!objects->error.isEmpty()) {
            warn(objects->error);
            m_tileset.tilesWithUnreadShapes += frame.name;
        }
        return Success{};
    }

    Status readAnimation(XmlElement tile, int id)
    {
        if (!m_frameOfId.contains(id) || m_listings[id].animation != m_listing)
            return Success{};
        Animation animation{"tile " + m_tileset.frameName(id)};
        for (const XmlElement step : tile.child("animation").children()) {
            bool isNumber = false;
            const int shown = m_frameOfId.value(step.attribute("tileid").toInt(&isNumber), -1);
            if (shown < 0 || !isNumber) {
                warn(Tr::tr("its animation skips the tile '%1', which has no picture")
                         .arg(step.attribute("tileid")));
                continue;
            }
            const int duration =
                qRound(std::clamp(tiledNumber(step, "duration", m_decoded.warnings), 0.0, double{INT_MAX}));
            int &usual = m_decoded.frames[shown].duration;
            usual = usual == 0 ? duration : usual;
            animation.steps.append(AnimationStep{shown, duration == usual ? 0.0 : duration});
        }
        if (!animation.steps.isEmpty())
            m_decoded.animations.append(animation);
        return Success{};
    }

    TilesetSource m_tileset;
    XmlElement m_root;
    /// The tileset's <image> and <grid> elements. Either may be null.
    XmlElement m_sheet;
    XmlElement m_grid;
    PageFinder m_finder;
    TileImages &m_images;
    TiledProject &m_project;
    Decoded m_decoded;
    QHash<int, int> m_frameOfId;
    QHash<int, Listings> m_listings;
    /// The index of the <tile> element that is being read.
    size_t m_listing = 0;
    /// The error of the first tile that was skipped because it has no picture.
    std::optional<Error> m_firstLoss;
};

} // namespace

Result<Decoded> readTileset(const TilesetSource &tileset, bool hasOwnFile, TileImages &images,
                            TiledProject &project)
{
    const Result<XmlDocument> xml = XmlDocument::parse(tileset.xml);
    return xml ? TilesetReader(tileset, xml->root(), hasOwnFile, images, project).read() : xml.error();
}

} // namespace hitlab
