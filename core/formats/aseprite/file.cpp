#include "core/formats/aseprite/file.h"

#include "core/base/limits.h"
#include "core/formats/aseprite/user_data.h"
#include "core/import/byte_reader.h"
#include "core/import/importer.h"
#include "core/import/tags.h"

#include <array>

namespace hitlab::aseprite {
namespace {

enum class Chunk : quint16 {
    OldPalette = 0x0004,
    OldPalette6Bit = 0x0011,
    Layer = 0x2004,
    Cel = 0x2005,
    CelExtra = 0x2006,
    Tags = 0x2018,
    Palette = 0x2019,
    UserData = 0x2020,
    Slice = 0x2022,
    Tileset = 0x2023,
};

constexpr int indexedColors = 256;

Error damagedFile(const QString &cause)
{
    return {Tr::tr("the Aseprite data is damaged: %1").arg(cause)};
}

int readWord(ByteReader &reader)
{
    return reader.little<quint16>();
}

QString readString(ByteReader &reader)
{
    return QString::fromUtf8(reader.take(readWord(reader)));
}

QSize readSize(ByteReader &reader)
{
    const int width = readWord(reader);
    return {width, readWord(reader)};
}

/// Reads a point with 32-bit coordinates, clamped so that adding two of them cannot overflow an int.
QPoint readLongPoint(ByteReader &reader)
{
    const auto coordinate = [&] { return std::clamp(reader.little<qint32>(), -1'000'000, 1'000'000); };
    const int x = coordinate();
    return {x, coordinate()};
}

class FileParser
{
public:
    Result<File> parse(QByteArrayView bytes)
    {
        ByteReader reader(bytes);
        if (const Status header = readHeader(ByteReader(reader.take(128))); !header)
            return header.error();
        while (std::ssize(m_file.frames) < m_frameCount) {
            const ByteReader frame(reader.take(qint64{reader.little<quint32>()} - 4));
            if (reader.ranOut())
                return cutOffError("Aseprite");
            if (const Status read = readFrame(frame); !read)
                return read.error().about(Tr::tr("frame %1").arg(m_file.frames.size() - 1));
        }
        return std::move(m_file);
    }

private:
    Status readHeader(ByteReader reader)
    {
        reader.skip(6);
        m_frameCount = readWord(reader);
        m_file.size = readSize(reader);
        const int depth = readWord(reader);
        m_flags = reader.little<quint32>();
        m_defaultDuration = readWord(reader);
        reader.skip(8);
        m_file.transparentIndex = reader.byte();
        m_file.bytesPerPixel = depth / 8;
        if (reader.ranOut())
            return cutOffError("Aseprite");
        if (depth != 8 && depth != 16 && depth != 32)
            return damagedFile(Tr::tr("no colour mode has %1 bits").arg(depth));
        if (const Status size = limits::checkImageSize(m_file.size.width(), m_file.size.height()); !size)
            return size.error();
        return limits::checkFrameTotals(m_frameCount, m_frameCount * IntRect::of(m_file.size).area());
    }

    Status readFrame(ByteReader reader)
    {
        const int magic = readWord(reader);
        const int oldChunkCount = readWord(reader);
        const int duration = readWord(reader);
        reader.skip(2);
        const auto chunkCount = reader.little<quint32>();
        m_file.frames.push_back({duration > 0 ? duration : m_defaultDuration});
        if (magic != 0xF1FA)
            return damagedFile(Tr::tr("its header is wrong"));

        for (qint64 left = chunkCount != 0 ? qint64{chunkCount} : oldChunkCount; left > 0; --left) {
            ByteReader chunk(reader.take(qint64{reader.little<quint32>()} - 4));
            const Status read = readChunk(static_cast<Chunk>(chunk.little<quint16>()), chunk);
            if (reader.ranOut() || chunk.ranOut())
                return damagedFile(Tr::tr("a chunk ends early"));
            if (!read)
                return read.error();
        }
        m_file.frames.back().palette = m_palette;
        return Success{};
    }

    Status readChunk(Chunk type, ByteReader &reader)
    {
        const Chunk previous =
            type == Chunk::CelExtra || (type == Chunk::UserData && m_previous == Chunk::Tags)
                ? m_previous
                : std::exchange(m_previous, type);
        switch (type) {
        case Chunk::UserData:
            takeUserData(previous, reader.rest());
            break;
        case Chunk::CelExtra:
            break;
        case Chunk::Layer:
            return readLayer(reader);
        case Chunk::Cel:
            return readCel(reader);
        case Chunk::Tags:
            return readTags(reader);
        case Chunk::OldPalette:
        case Chunk::OldPalette6Bit:
            readOldPalette(reader, type == Chunk::OldPalette ? 255 : 63);
            break;
        case Chunk::Palette:
            readPalette(reader);
            break;
        case Chunk::Slice:
            readSlice(reader);
            break;
        case Chunk::Tileset:
            readTileset(reader);
            break;
        }
        // Other chunks, such as colour profiles, do not affect the pixels and are skipped.
        return Success{};
    }

    /// A user data chunk belongs to the chunk before it. The tags chunk is followed by one such chunk for
    /// each tag.
    void takeUserData(Chunk owner, QByteArrayView chunk)
    {
        if (owner == Chunk::Layer)
            m_file.layers.back().userData = chunk;
        else if (owner == Chunk::Cel && m_file.frames.back().cels.contains(m_lastCelLayer))
            m_file.frames.back().cels.at(m_lastCelLayer).userData = chunk;
        else if (owner == Chunk::Slice)
            m_file.slices.last().properties = readUserData(ByteReader(chunk));
        else if (const qsizetype tag = owner == Chunk::Tags && !m_tagsAwaitingData.isEmpty()
                                           ? m_tagsAwaitingData.takeFirst()
                                           : -1;
                 tag >= 0)
            m_file.tags[tag].properties = readUserData(ByteReader(chunk));
    }

    Status readLayer(ByteReader &reader)
    {
        const int flags = readWord(reader);
        const int kind = readWord(reader);
        Layer layer{.kind = static_cast<Layer::Kind>(kind),
                    .isBackground = (flags & 8) != 0,
                    .depth = readWord(reader)};
        reader.skip(4);
        const int blend = readWord(reader);
        const int opacity = reader.byte();
        reader.skip(3);
        layer.name = readString(reader);
        if (layer.kind == Layer::Kind::Tilemap)
            layer.tileset = reader.little<quint32>();
        if (kind > 2)
            return Error{Tr::tr("the layer '%1' is of a kind that Hitlab does not know").arg(layer.name)};
        if (layer.depth > limits::metadataDepth)
            return Error{
                Tr::tr("the layers are nested past the limit of %1 levels").arg(limits::metadataDepth)};

        // The header says whether these fields are valid: bit 0 for opacity, bit 1 for groups.
        const bool isGroup = layer.kind == Layer::Kind::Group;
        if ((!isGroup || (m_flags & 2) != 0) && !layer.isBackground) {
            layer.blend = blend <= static_cast<int>(LayerBlend::Divide) ? static_cast<LayerBlend>(blend)
                                                                        : LayerBlend::Normal;
            layer.opacity = (m_flags & 1) != 0 ? opacity : 255;
        }

        layer.parent = static_cast<int>(m_file.layers.size()) - 1;
        while (layer.parent >= 0
               && (m_file.layers[layer.parent].depth >= layer.depth
                   || m_file.layers[layer.parent].kind != Layer::Kind::Group))
            layer.parent = m_file.layers[layer.parent].parent;
        layer.isVisible = (flags & 1) != 0;
        layer.isReference = (flags & 64) != 0;
        layer.shown =
            layer.isVisible && !layer.isReference && (layer.parent < 0 || m_file.layers[layer.parent].shown);
        m_file.layers.push_back(layer);
        return Success{};
    }

    Status readCel(ByteReader &reader)
    {
        enum Kind { Raw, Linked, Compressed, Tilemap };
        const int layer = readWord(reader);
        Cel cel;
        cel.position.setX(reader.little<qint16>());
        cel.position.setY(reader.little<qint16>());
        cel.opacity = reader.byte();
        const int kind = readWord(reader);
        cel.zIndex = reader.little<qint16>();
        reader.skip(5);
        if (layer >= std::ssize(m_file.layers) || m_file.layers[layer].kind == Layer::Kind::Group)
            return damagedFile(Tr::tr("a cel belongs to no layer"));
        if (kind > Tilemap)
            return Error{Tr::tr("a cel is of a kind that Hitlab does not know")};

        if (kind == Linked) {
            const size_t frame = readWord(reader);
            if (frame >= m_file.frames.size() || !m_file.frames[frame].cels.contains(layer))
                return damagedFile(Tr::tr("a cel links to one in frame %1 that does not exist").arg(frame));
            const Cel &original = m_file.frames[frame].cels.at(layer);
            std::tie(cel.size, cel.data, cel.tiles, cel.userData) =
                std::tie(original.size, original.data, original.tiles, original.userData);
        } else {
            cel.size = readSize(reader);
            if (kind == Tilemap) {
                cel.tiles = TileBits{readWord(reader) / 8, reader.little<quint32>(), reader.little<quint32>(),
                                     reader.little<quint32>(), reader.little<quint32>()};
                reader.skip(10);
                if (cel.tiles->bytesPerTile < 1 || cel.tiles->bytesPerTile > 4)
                    return damagedFile(Tr::tr("a tilemap's tiles are of an impossible size"));
            }
            cel.data = {reader.rest(), kind != Raw};
        }
        m_file.frames.back().cels[layer] = cel;
        m_lastCelLayer = layer;
        return Success{};
    }

    Status readTags(ByteReader &reader)
    {
        const int count = readWord(reader);
        reader.skip(8);
        for (int i = 0; i < count && !reader.ranOut(); ++i) {
            const int from = readWord(reader);
            const int to = readWord(reader);
            const int direction = reader.byte();
            const int repeat = readWord(reader);
            reader.skip(10);
            const Tag tag{readString(reader), from, to,
                          direction <= 3 ? static_cast<Direction>(direction) : Direction::Forward, repeat};
            const qsizetype index = m_file.tags.size();
            if (const Status added = m_tags.add(tag, m_frameCount, m_file.tags, m_file.warnings); !added)
                return added.error();
            m_tagsAwaitingData.append(m_file.tags.size() > index ? index : -1);
        }
        return Success{};
    }

    void readOldPalette(ByteReader &reader, int brightest)
    {
        const auto channel = [&] { return std::min(reader.byte() * 255 / brightest, 255); };
        int index = 0;
        for (int packets = m_hasNewPalette ? 0 : readWord(reader); packets > 0 && index < indexedColors;
             --packets) {
            index += reader.byte();
            const int count = reader.byte();
            for (int left = count == 0 ? indexedColors : count; left > 0; --left, ++index) {
                const std::array rgb{channel(), channel(), channel()};
                if (index < indexedColors)
                    m_palette[index] = qRgb(rgb[0], rgb[1], rgb[2]);
            }
        }
    }

    void readPalette(ByteReader &reader)
    {
        m_hasNewPalette = true;
        reader.skip(4);
        const qint64 first = reader.little<quint32>();
        const qint64 last = std::min<qint64>(reader.little<quint32>(), indexedColors - 1);
        reader.skip(8);
        for (qint64 index = first; index <= last; ++index) {
            const bool hasName = (readWord(reader) & 1) != 0;
            const std::array rgba{reader.byte(), reader.byte(), reader.byte(), reader.byte()};
            m_palette[index] = qRgba(rgba[0], rgba[1], rgba[2], rgba[3]);
            if (hasName)
                reader.skip(readWord(reader));
        }
    }

    void readSlice(ByteReader &reader)
    {
        const auto keys = reader.little<quint32>();
        const auto flags = reader.little<quint32>();
        reader.skip(4);
        Slice slice{readString(reader)};
        for (quint32 i = 0; i < keys && !reader.ranOut(); ++i) {
            const auto frame = static_cast<int>(std::min<quint32>(reader.little<quint32>(), limits::frames));
            const QPoint corner = readLongPoint(reader);
            const QPoint size = readLongPoint(reader);
            reader.skip((flags & 1) != 0 ? 16 : 0); // Skip the centre rectangle of a nine-patch.
            slice.keys[frame] = {{corner.x(), corner.y(), size.x(), size.y()}};
            if ((flags & 2) != 0)
                slice.keys[frame].pivot = Vec2::of(corner + readLongPoint(reader));
        }
        m_file.slices.append(slice);
    }

    void readTileset(ByteReader &reader)
    {
        const auto id = reader.little<quint32>();
        const auto flags = reader.little<quint32>();
        Tileset tileset{.count = reader.little<quint32>(), .zeroIsEmpty = (flags & 4) != 0};
        tileset.tileSize = readSize(reader);
        reader.skip(16);
        reader.skip(readWord(reader));
        reader.skip((flags & 1) != 0 ? 8 : 0); // Skip the link to an external file.
        if ((flags & 2) != 0)
            tileset.pixels = Packed{reader.take(reader.little<quint32>())};
        m_file.tilesets[id] = tileset;
    }

    File m_file;
    int m_frameCount = 0;
    int m_defaultDuration = 0;
    quint32 m_flags = 0;
    QList<QRgb> m_palette = QList<QRgb>(indexedColors, 0);
    bool m_hasNewPalette = false;
    TagBudget m_tags;
    /// The tags whose user data chunks are still to be read, as indices into the file's tags. -1 stands for a
    /// tag that was not imported.
    QList<qsizetype> m_tagsAwaitingData;
    Chunk m_previous{};
    int m_lastCelLayer = 0;
};

} // namespace

Result<File> parse(QByteArrayView bytes)
{
    return FileParser().parse(bytes);
}

} // namespace hitlab::aseprite
