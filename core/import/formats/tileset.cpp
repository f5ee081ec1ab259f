// Tiled's .tsx: one sheet, or an image for each tile. A frame is named by its tile's id.

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/import/color_key.h"
#include "core/import/formats/formats.h"
#include "core/import/page_finder.h"
#include "core/import/slicing.h"
#include "core/import/tile_objects.h"

#include <QDir>

namespace hitlab::formats {

namespace {

class TilesetReader
{
public:
    TilesetReader(const Source &source, XmlElement root)
        : m_source(source), m_root(root), m_sheet(root.child("image")), m_grid(root.child("grid")),
          m_finder(source.path, bool(m_sheet))
    {
    }

    Result<Decoded> read()
    {
        if (const Status cut = m_sheet ? readSheet(m_sheet) : Success{}; !cut)
            return cut.error();
        // An animation may show tiles that come later, so the pictures go first.
        for (const auto step : {&TilesetReader::readPicture, &TilesetReader::readTile}) {
            for (const XmlElement tile : m_root.children("tile")) {
                if (const Status done = (this->*step)(tile); !done)
                    return done.error().about(Tr::tr("tile %1").arg(tile.attribute("id")));
            }
        }
        m_decoded.pages.removeDuplicates();
        m_decoded.tileset = m_source.bytes;
        return m_decoded;
    }

private:
    /// -1 for anything but an id.
    static int idIn(XmlElement element, const char *key)
    {
        bool isNumber = false;
        const int id = element.attribute(key).toInt(&isNumber);
        return isNumber && id >= 0 ? id : -1;
    }

    Result<QImage> loadImage(XmlElement element)
    {
        if (element.child("data"))
            return Error{Tr::tr("its image is stored inside the tileset; save it as a file")};
        // The tiles of a collection often are parts of one image.
        if (m_lastImage.isNull() || element.attribute("source") != m_lastSource) {
            m_lastSource = element.attribute("source");
            const Result<QString> path = m_finder.find(m_lastSource, m_decoded.warnings);
            if (!path)
                return path.error();
            const Result<Decoded> page = decodeFile(*path, true, m_source.progress);
            if (!page)
                return page.error().about(Tr::tr("its image %1").arg(m_lastSource));
            m_decoded.pages.append(*path);
            m_lastImage = page->frames.first().image;
        }
        QImage image = m_lastImage;
        if (const Result<QRgb> key = parseColorKey(element.attribute("trans")))
            applyColorKey(image, {*key});
        return image;
    }

    void addFrame(int id, const QImage &image)
    {
        m_frameOfId.insert(id, static_cast<int>(m_decoded.frames.size()));
        m_decoded.frames.append({QString::number(id), image});
    }

    Status readSheet(XmlElement element)
    {
        const Json attributes = m_root.attributesAsJson();
        const JsonFields fields(attributes);
        const int margin = fields["margin"].integerIn(0, limits::imageSide, 0);
        const int spacing = fields["spacing"].integerIn(0, limits::imageSide, 0);
        const GridSlicing grid{{fields["tilewidth"].integerIn(1, limits::imageSide),
                                fields["tileheight"].integerIn(1, limits::imageSide)},
                               {margin, margin},
                               {spacing, spacing}};
        if (fields.error())
            return *fields.error();
        const Result<QImage> sheet = loadImage(element);
        const Result<QList<QImage>> cells = sheet ? sliceImages(*sheet, grid) : sheet.error();
        if (!cells)
            return cells.error();
        const int columns = gridShape(sheet->size(), grid).width();
        if (const int saved = m_root.attribute("columns").toInt(); saved > 0 && saved != columns) {
            m_decoded.warnings.append(
                Tr::tr("its image has %1 columns of tiles, but it was saved for %2, so shapes may be on the "
                       "wrong tiles; let Tiled adjust it")
                    .arg(countText(columns), countText(saved)));
        }
        for (int id = 0; id < cells->size(); ++id)
            addFrame(id, cells->at(id));
        return Success{};
    }

    Status readPicture(XmlElement tile)
    {
        const int id = idIn(tile, "id");
        if (id < 0)
            return Error{Tr::tr("its id is not a whole number from 0")};
        if (m_seenIds.contains(id))
            return Error{Tr::tr("it is listed twice")};
        m_seenIds.insert(id);
        if (m_sheet || !tile.child("image"))
            return Success{};
        const Result<QImage> image =
            m_source.progress.isCancelled() ? Progress::cancelledError() : loadImage(tile.child("image"));
        if (!image)
            return image.error();

        const Json attributes = tile.attributesAsJson();
        const JsonFields fields(attributes);
        const QPoint corner(fields["x"].integerIn(0, image->width() - 1, 0),
                            fields["y"].integerIn(0, image->height() - 1, 0));
        const QSize room = image->size() - QSize(corner.x(), corner.y());
        const QSize size(fields["width"].integerIn(1, room.width(), room.width()),
                         fields["height"].integerIn(1, room.height(), room.height()));
        if (fields.error())
            return *fields.error();
        m_pixels += IntRect::of(size).area();
        if (const Status totals = limits::checkFrameTotals(m_decoded.frames.size() + 1, m_pixels); !totals)
            return totals.error();
        addFrame(id, image->copy({corner, size}));
        return Success{};
    }

    Status readTile(XmlElement tile)
    {
        // Tiled keeps the data of tiles that its image no longer has, and so does an export.
        const int index = m_frameOfId.value(idIn(tile, "id"), -1);
        if (index < 0)
            return Success{};
        const Result<std::vector<TileObject>> objects =
            readTileObjects(tile, objectsToTile(m_grid, m_decoded.frames[index].image.size()));
        if (!objects)
            return objects.error();
        for (const TileObject &object : *objects) {
            m_decoded.frames[index].hitboxes.append(object.hitbox);
            m_kinds.insert(object.hitbox.kind);
        }
        if (constexpr int most = limits::hitboxKinds / 2; m_kinds.size() > most)
            return Error{Tr::tr("the classes of the objects are past the limit of %1").arg(most)};
        if (const XmlElement steps = tile.child("animation"))
            readAnimation(steps, m_decoded.frames[index].name);
        return Success{};
    }

    void readAnimation(XmlElement steps, const QString &tileName)
    {
        Animation animation{"tile " + tileName};
        for (const XmlElement step : steps.children()) {
            if (const int shown = m_frameOfId.value(idIn(step, "tileid"), -1); shown >= 0) {
                animation.frames.append(shown);
                m_decoded.frames[shown].duration = std::max(step.attribute("duration").toInt(), 0);
            }
        }
        if (!animation.frames.isEmpty())
            m_decoded.animations.append(animation);
    }

    const Source &m_source;
    XmlElement m_root;
    /// Either may be null.
    XmlElement m_sheet;
    XmlElement m_grid;
    PageFinder m_finder;
    Decoded m_decoded;
    QHash<int, int> m_frameOfId;
    QSet<int> m_seenIds;
    QSet<QString> m_kinds;
    qint64 m_pixels = 0;
    QString m_lastSource;
    QImage m_lastImage;
};

Result<Decoded> readTileset(const Source &source)
{
    const Result<XmlDocument> xml = XmlDocument::parse(source.bytes);
    return xml ? TilesetReader(source, xml->root()).read() : xml.error();
}

} // namespace

Importer tileset()
{
    return {
        .name = Tr::tr("a Tiled tileset"),
        .extensions = {"tsx"},
        .kind = Importer::Kind::Atlas,
        .recognises = [](const Source &start) { return XmlDocument::rootNameOf(start.bytes) == "tileset"; },
        .read = readTileset};
}

} // namespace hitlab::formats
