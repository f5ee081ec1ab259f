#include "core/import/byte_reader.h"
#include "core/import/formats/formats.h"
#include "core/import/qt_image.h"

#include <climits>

namespace hitlab::formats {
namespace {

struct BmpHeader {
    qint64 pixelOffset = 0;
    quint32 infoBytes = 0;
    qint64 width = 0;
    qint64 height = 0;
    int bitsPerPixel = 0;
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
        const auto compression = reader.little<quint32>();
        header.runLengthEncoded = compression == 1 || compression == 2;
        header.encodedBytes = reader.little<quint32>();
    }
    header.complete = !reader.ranOut();
    return header;
}

bool isBmp(const Source &start)
{
    // Text can start with "BM" too, but then the header's size is far too large.
    return start.bytes.startsWith("BM") && readBmpHeader(start.bytes).infoBytes <= 124;
}

QSize declaredBmpSize(const Source &start)
{
    const BmpHeader header = readBmpHeader(start.bytes);
    return {static_cast<int>(header.width), static_cast<int>(header.height)};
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
    return readStillImage(source, "bmp");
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
