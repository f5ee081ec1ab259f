#include "core/formats/tiled/map_reader.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/text_encoding.h"
#include "core/formats/tiled/tileset_reader.h"

#include <QRegularExpression>

namespace hitlab {

namespace {

/// A short, plain name for the tileset. It becomes part of frame names and of an exported file's name.
QString shortNameOf(const ListedTileset &listed)
{
    static const QRegularExpression unsafe(R"([/\\:*?"<>|\x00-\x1F])");
    const QString file = QString(listed.source).replace(u'\\', u'/').section(u'/', -1);
    const QString name = file.isEmpty() ? listed.name : QFileInfo(file).completeBaseName();
    const QList<uint> letters = name.toUcs4().mid(0, 40);
    const std::u32string kept(letters.begin(), letters.end());
    return name.isEmpty() ? QStringLiteral("tileset") : QString::fromStdU32String(kept).replace(unsafe, "_");
}

class MapReader
{
public:
    MapReader(const QString &path, TileImages &images, TiledProject &project)
        : m_path(path), m_finder(path, false), m_images(images), m_project(project)
    {
    }

    Result<Decoded> read(const QList<ListedTileset> &tilesets)
    {
        std::optional<Error> firstLoss;
        std::map<qint64, QString> unread;
        UniqueNames names(Qt::CaseInsensitive);
        for (const ListedTileset &listed : tilesets) {
            // Reserve a name for every listed tileset, even one whose file is missing. The other tilesets
            // then keep their names, and so do their frames.
            const QString name = names.claim(shortNameOf(listed));
            const QString prefix = tilesets.size() == 1 ? QString() : name + u'/';
            const QString place =
                Tr::tr("its tileset '%1'").arg(listed.source.isEmpty() ? listed.name : listed.source);
            const Result<Decoded> tiles =
                listed.source.isEmpty()
                    ? readTileset({listed.xml, m_path, prefix, name}, false, m_images, m_project)
                    : readExternal(listed.source, prefix);
            if (const Status totals = m_images.checkTotals(); !totals)
                return totals.error();
            if (tiles) {
                append(*tiles, place);
                m_sources.last().firstId = listed.firstId;
                continue;
            }
            firstLoss = firstLoss.value_or(tiles.error().about(place));
            unread[listed.firstId] = tiles.error().about(place).message;
            m_all.warnings.append(Tr::tr("%1 is left out: %2").arg(place, tiles.error().message));
        }
        if (m_all.frames.isEmpty() && !m_images.isForLevel())
            return firstLoss.value_or(Error{Tr::tr("the map has no tileset")});
        m_all.content = Tileset{m_sources, unread};
        return m_all;
    }

private:
    Result<Decoded> readExternal(const QString &written, const QString &prefix)
    {
        QStringList detours;
        const Result<QString> path = m_finder.find(written, detours);
        // Check that the file found has the expected extension. If the tileset's file is missing, PageFinder
        // may return an image with the same base name.
        if (!path
            || QFileInfo(*path).suffix().compare(QFileInfo(written.trimmed()).suffix(), Qt::CaseInsensitive)
                   != 0)
            return Error{Tr::tr("there is no such file")};
        if (m_all.pages.contains(*path))
            return Error{Tr::tr("the map has listed that file before")};
        m_all.pages.append(*path);

        const Result<QByteArray> bytes = readFile(*path, limits::metadataBytes);
        if (!bytes)
            return bytes.error();
        const DecodedText text = decodeText(*bytes);
        const Status merged = checkNoMergeConflict(text.utf8);
        const Result<TiledFile> file = merged ? parseTiledFile(text.utf8) : merged.error();
        if (!file)
            return file.error();
        if (file->isMap)
            return Error{Tr::tr("it is a map, not a tileset")};
        Result<Decoded> tiles =
            readTileset({file->tilesets.first().xml, *path, prefix}, true, m_images, m_project);
        if (tiles && !text.isValid)
            tiles->warnings.prepend(invalidTextWarning());
        if (tiles && !detours.isEmpty())
            tiles->warnings.prepend(
                Tr::tr("it is not there; using %1").arg(QFileInfo(m_path).dir().relativeFilePath(*path)));
        return tiles;
    }

    void append(const Decoded &tiles, const QString &place)
    {
        for (Animation animation : tiles.animations) {
            for (AnimationStep &step : animation.steps)
                step.frame += static_cast<int>(m_all.frames.size());
            m_all.animations.append(animation);
        }
        m_all.frames += tiles.frames;
        m_sources += tiles.tilesets();
        for (const QString &warning : tiles.warnings)
            m_all.warnings.append(Error{warning}.about(place).message);
    }

    QString m_path;
    PageFinder m_finder;
    TileImages &m_images;
    TiledProject &m_project;
    QList<TilesetSource> m_sources;
    Decoded m_all;
};

} // namespace

Result<Decoded> readMapTilesets(const QString &path, const QList<ListedTileset> &tilesets, TileImages &images,
                                TiledProject &project)
{
    return MapReader(path, images, project).read(tilesets);
}

Result<Decoded> readEmbeddedTileset(const QString &path, const QList<ListedTileset> &tilesets,
                                    const QString &wanted, TileImages &images, TiledProject &project)
{
    UniqueNames names(Qt::CaseInsensitive);
    QMap<QString, ListedTileset> embedded;
    for (const ListedTileset &listed : tilesets) {
        if (const QString name = names.claim(shortNameOf(listed)); listed.source.isEmpty())
            embedded[name] = listed;
    }
    // If the map has only one tileset, use it whatever its name, since it may have been renamed.
    const QString name = tilesets.size() == 1 && embedded.size() == 1 ? embedded.firstKey() : wanted;
    if (!embedded.contains(name))
        return Error{Tr::tr("it has no embedded tileset '%1'").arg(wanted)};
    return readTileset({embedded[name].xml, path, {}, name, embedded[name].firstId}, false, images, project);
}

} // namespace hitlab
