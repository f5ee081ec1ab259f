#include "core/formats/mugen/sff.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/mugen/sff_packing.h"
#include "core/import/byte_reader.h"
#include <QBuffer>
#include <QImageReader>

namespace hitlab::mugen {

namespace {

constexpr qsizetype paletteColors = 256;
constexpr qsizetype paletteBytes = 3 * paletteColors;

/// Reads a palette from `bytes`. Colour 0 is transparent.
QList<QRgb> paletteOf(QByteArrayView bytes, qsizetype stride, bool isReversed = false)
{
    QList<QRgb> colors(paletteColors, 0xFF000000);
    ByteReader reader(bytes);
    for (qsizetype index = 0; index < paletteColors && !reader.atEnd(); ++index) {
        const int red = reader.byte();
        const int green = reader.byte();
        colors[isReversed ? paletteColors - 1 - index : index] = qRgb(red, green, reader.byte());
        reader.skip(stride - 3);
    }
    colors[0] = 0;
    return colors;
}

Result<QImage> pngSprite(QByteArrayView data, const QList<QRgb> &palette, bool isIndexed)
{
    QByteArray bytes = data.toByteArray();
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "png");
    if (const Status fits = limits::checkImageSize(reader.size().width(), reader.size().height()); !fits)
        return fits.error();
    QImage image = reader.read();
    if (image.isNull())
        return Error{Tr::tr("its PNG is damaged")};
    // Use the SFF's palette: the PNG's own is only a placeholder.
    if (isIndexed && image.format() == QImage::Format_Indexed8)
        image.setColorTable(palette);
    return image.convertToFormat(QImage::Format_ARGB32);
}

} // namespace

QByteArrayView SffFile::part(qint64 offset, qint64 length) const
{
    const qint64 begin = std::min<qint64>(offset, m_bytes.size());
    return QByteArrayView(m_bytes).sliced(begin, std::clamp<qint64>(length, 0, m_bytes.size() - begin));
}

void SffFile::add(int group, int image, Entry entry, qsizetype link)
{
    if (entry.data.isEmpty() && link < m_entries.size()) {
        const Entry &linked = m_entries[link];
        entry = {entry.axis,   linked.size, linked.format,
                 linked.depth, linked.data, entry.format < 0 ? linked.palette : entry.palette};
    }
    if (!m_indices.contains({group, image}))
        m_indices[{group, image}] = m_entries.size();
    m_entries.append(entry);
}

Status SffFile::readVersion1(const QByteArray &act)
{
    constexpr qint64 headingBytes = 32;
    ByteReader header(part(20, 8));
    const qint64 count = header.little<quint32>();
    qint64 offset = header.little<quint32>();
    for (qint64 index = 0; index < std::min<qint64>(count, limits::frames) && offset > 0; ++index) {
        ByteReader heading(part(offset, headingBytes));
        const qint64 next = heading.little<quint32>();
        const qint64 length = heading.little<quint32>();
        Entry entry{{heading.little<qint16>(), heading.little<qint16>()}};
        const int group = heading.little<quint16>();
        const int image = heading.little<quint16>();
        const int link = heading.little<quint16>();
        const bool isShared = heading.byte() != 0;
        if (heading.ranOut())
            return Error{Tr::tr("the file is cut off")};
        // Prefer the next sprite's offset to the stored length, which is often wrong.
        entry.data =
            part(offset + headingBytes, length > 0 && next > offset ? next - offset - headingBytes : length);
        const bool isCharacters = m_palettes.isEmpty() || (group == 0 && image == 0);
        if (m_palettes.isEmpty() || (!isShared && !isCharacters && entry.data.size() > paletteBytes))
            m_palettes += paletteOf(entry.data.last(std::min(paletteBytes, entry.data.size())), 3);
        entry.palette = isCharacters              ? 0
                        : isShared || length == 0 ? m_entries.last().palette
                                                  : m_palettes.size() - 1;
        add(group, image, entry, link);
        offset = next > offset ? next : 0;
    }
    if (act.size() >= paletteBytes && !m_palettes.isEmpty())
        m_palettes.first() = paletteOf(act, 3, true);
    return Success{};
}

Status SffFile::readVersion2()
{
    ByteReader header(part(36, 32));
    std::array<qint64, 7> fields{};
    std::ranges::generate(fields, [&] { return header.little<quint32>(); });
    const auto [spritesAt, spriteCount, palettesAt, paletteCount, literalAt, literalLength, translatedAt] =
        fields;
    if (std::max(spriteCount, paletteCount) > limits::frames)
        return Error{Tr::tr("it is past the limit of %1 sprites or palettes").arg(countText(limits::frames))};
    ByteReader palettes(part(palettesAt, 16 * paletteCount));
    for (qint64 index = 0; index < paletteCount && !palettes.ranOut(); ++index) {
        palettes.skip(6);
        const int link = palettes.little<quint16>();
        const qint64 offset = palettes.little<quint32>();
        const qint64 length = palettes.little<quint32>();
        m_palettes += length == 0 && link < m_palettes.size()
                          ? m_palettes.at(link)
                          : paletteOf(part(literalAt + offset, length), 4);
    }
    ByteReader sprites(part(spritesAt, 28 * spriteCount));
    for (qint64 index = 0; index < spriteCount && !sprites.ranOut(); ++index) {
        const int group = sprites.little<quint16>();
        const int image = sprites.little<quint16>();
        Entry entry;
        entry.size = {sprites.little<quint16>(), sprites.little<quint16>()};
        entry.axis = {sprites.little<qint16>(), sprites.little<qint16>()};
        const int link = sprites.little<quint16>();
        entry.format = sprites.byte();
        entry.depth = sprites.byte();
        const qint64 offset = sprites.little<quint32>();
        const qint64 length = sprites.little<quint32>();
        entry.palette = sprites.little<quint16>();
        entry.data = part(((sprites.little<quint16>() & 1) != 0 ? translatedAt : literalAt) + offset, length);
        add(group, image, entry, link);
    }
    if (header.ranOut() || palettes.ranOut() || sprites.ranOut())
        return Error{Tr::tr("the file is cut off")};
    return Success{};
}

Result<SffFile> SffFile::open(const QByteArray &bytes, const QByteArray &act)
{
    if (!bytes.startsWith("ElecbyteSpr") || bytes.size() < 32)
        return Error{Tr::tr("it is no SFF file")};
    SffFile file;
    file.m_bytes = bytes;
    const Status read = bytes[15] >= 2 ? file.readVersion2() : file.readVersion1(act);
    return read ? Result<SffFile>(file) : read.error();
}

Result<SffSprite> SffFile::sprite(int group, int image) const
{
    enum Format { Pcx = -1, Raw = 0, Rle8 = 2, Rle5 = 3, Lz5 = 4, Png8 = 10, Png24 = 11, Png32 = 12 };
    const Entry &entry = m_entries[m_indices[{group, image}]];
    const QList<QRgb> palette = m_palettes.value(entry.palette, paletteOf({}, 3));
    // Skip the first four bytes of compressed data, which hold its uncompressed length.
    const QByteArrayView packed = entry.data.sliced(std::min<qsizetype>(4, entry.data.size()));
    if (entry.format >= Png8 && entry.format <= Png32) {
        const Result<QImage> png = pngSprite(packed, palette, entry.format == Png8);
        return png ? Result<SffSprite>({*png, entry.axis}) : png.error();
    }
    const QSize size = entry.format == Pcx ? pcxSize(entry.data) : entry.size;
    if (const Status fits = size.isEmpty() ? Error{Tr::tr("it has no pixels")}
                                           : limits::checkImageSize(size.width(), size.height());
        !fits)
        return fits.error();
    const qsizetype channels = entry.format == Raw ? std::clamp(entry.depth / 8, 1, 4) : 1;
    const qsizetype count = qsizetype{size.width()} * size.height() * channels;
    const QByteArray pixels = entry.format == Pcx    ? unpackPcx(entry.data)
                              : entry.format == Raw  ? entry.data.toByteArray()
                              : entry.format == Rle8 ? unpackRle8(packed, count)
                              : entry.format == Rle5 ? unpackRle5(packed, count)
                              : entry.format == Lz5  ? unpackLz5(packed, count)
                                                     : QByteArray();
    if (pixels.size() < count)
        return Error{Tr::tr("its pixels are damaged, or packed in an unknown way")};
    const std::array formats{QImage::Format_Indexed8, QImage::Format_RGB16, QImage::Format_RGB888,
                             QImage::Format_RGBA8888};
    QImage result(reinterpret_cast<const uchar *>(pixels.constData()), size.width(), size.height(),
                  size.width() * channels, formats.at(channels - 1));
    if (channels == 1)
        result.setColorTable(palette);
    return SffSprite{result.convertToFormat(QImage::Format_ARGB32), entry.axis};
}

} // namespace hitlab::mugen
