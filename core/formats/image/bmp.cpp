#include "core/formats/image/qt_image.h"
#include "core/formats/importers.h"
#include "core/import/byte_reader.h"
#include "core/mask/pixel_rows.h"

#include <climits>

#include <QtEndian>

namespace hitlab::formats {
namespace {

struct BmpHeader {
    qint64 pixelOffset = 0;
    quint32 infoBytes = 0;
    qint64 width = 0;
    qint64 height = 0;
    int bitsPerPixel = 0;
    quint32 compression = 0;
    bool runLengthEncoded = false;
    qint64 encodedBytes = 0;
    bool complete = false;
};

BmpHeader readBmpHeader(QByteArrayView file)
{
    ByteReader reader(file);
    reader.skip(10);
    BmpHeader header;
    header.pixelOffset = reader.little<quint32>();
    header.infoBytes = reader.little<quint32>();
    const bool isOs2 = header.infoBytes == 12;
    // A negative height only means that the top row comes first.
    const auto side = [&] {
        const qint64 value = isOs2 ? reader.little<qint16>() : reader.little<qint32>();
        return std::min<qint64>(std::abs(value), INT_MAX);
    };
    header.width = side();
    header.height = side();
    reader.skip(2);
    header.bitsPerPixel = reader.little<quint16>();
    if (!isOs2) {
        header.compression = reader.little<quint32>();
        header.runLengthEncoded = header.compression == 1 || header.compression == 2;
        header.encodedBytes = reader.little<quint32>();
    }
    header.complete = !reader.ranOut();
    return header;
}

bool isBmp(const Source &start)
{
    // A text file can start with "BM" too. Check the header size field as well, which is far too large when
    // the bytes are text.
    return start.bytes.startsWith("BM") && readBmpHeader(start.bytes).infoBytes <= 124;
}

QSize declaredBmpSize(const Source &start)
{
    const BmpHeader header = readBmpHeader(start.bytes);
    return {static_cast<int>(header.width), static_cast<int>(header.height)};
}

/// Returns the file with its header upgraded to version 4, because Qt ignores alpha with older headers. Empty
/// if the file needs no upgrade.
QByteArray withVersion4Header(const QByteArray &file, const BmpHeader &header)
{
    constexpr qsizetype masksAt = 54;
    constexpr quint32 bitFields = 3;
    constexpr quint32 alphaBitFields = 6;
    const bool isPlain32 = header.compression == 0 && header.bitsPerPixel == 32;
    const bool hasAlphaMask =
        header.compression == alphaBitFields || (header.compression == bitFields && header.infoBytes == 56);
    if (header.infoBytes < 40 || header.pixelOffset < masksAt || (!isPlain32 && !hasAlphaMask))
        return {};

    const QByteArray masks =
        isPlain32 ? QByteArray::fromHex("0000ff00 00ff0000 ff000000 000000ff") : file.mid(masksAt, 16);
    QByteArray longer = (file.left(masksAt) + masks).leftJustified(14 + 108, 0);
    qToLittleEndian(static_cast<quint32>(longer.size()), longer.data() + 10);
    qToLittleEndian(quint32{108}, longer.data() + 14);
    qToLittleEndian(bitFields, longer.data() + 30);
    return longer + file.mid(header.pixelOffset);
}

Result<Decoded> readBmp(const Source &source)
{
    const BmpHeader header = readBmpHeader(source.bytes);
    const qint64 rowBytes = (header.width * header.bitsPerPixel + 31) / 32 * 4;
    const qint64 present = source.bytes.size() - header.pixelOffset;
    const bool whole = header.runLengthEncoded ? present >= header.encodedBytes
                                               : rowBytes == 0 || present / rowBytes >= header.height;
    if (!header.complete || !whole)
        return cutOffError("BMP");
    const QByteArray longer = withVersion4Header(source.bytes, header);
    if (longer.isEmpty())
        return readStillImage(source, "bmp");
    Result<Decoded> decoded = readStillImage({source.path, longer}, "bmp");
    // In an uncompressed 32-bit file, each pixel's fourth byte is reserved: some programs store alpha there,
    // others zero.
    const bool isUnused = decoded && header.compression == 0
                          && std::ranges::all_of(pixelsOf(decoded->frames.first().art.image()),
                                                 [](QRgb pixel) { return qAlpha(pixel) == 0; });
    return isUnused ? readStillImage(source, "bmp") : decoded;
}

} // namespace

Importer bmp()
{
    return {.name = "BMP",
            .extensions = {"bmp"},
            .recognises = isBmp,
            .read = readBmp,
            .declaredSize = declaredBmpSize};
}

} // namespace hitlab::formats
