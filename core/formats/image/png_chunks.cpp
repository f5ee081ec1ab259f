#include "core/formats/image/png_chunks.h"

#include "core/base/limits.h"
#include "core/formats/image/qt_image.h"
#include "core/import/byte_reader.h"
#include "core/import/importer.h"

#include <array>
#include <zlib.h>

namespace hitlab {

Result<std::vector<PngChunk>> readPngChunks(QByteArrayView file)
{
    constexpr qsizetype headerBytes = 13;
    ByteReader reader(file);
    reader.skip(pngSignature.size());
    std::vector<PngChunk> chunks;
    while (chunks.empty() || !chunks.back().is("IEND")) {
        const QByteArrayView start = reader.rest();
        const auto length = reader.big<quint32>();
        const QByteArrayView type = reader.take(4);
        const QByteArrayView data = reader.take(length);
        reader.skip(4);
        if (reader.ranOut())
            break;
        chunks.push_back({type, data, start.chopped(reader.rest().size())});
    }
    if (chunks.empty())
        return cutOffError("PNG");
    if (!chunks.front().is("IHDR") || chunks.front().data.size() != headerBytes)
        return Error{Tr::tr("the PNG data is damaged: it does not start with a header")};
    return chunks;
}

bool arePngPixelsWhole(const QByteArray &compressed)
{
    // A pixel takes at most 8 bytes, and each row has one extra filter byte.
    constexpr qint64 mostBytes = 10 * limits::imagePixels;
    z_stream stream{};
    stream.next_in = const_cast<Bytef *>(reinterpret_cast<const Bytef *>(compressed.constData()));
    stream.avail_in = static_cast<uInt>(compressed.size());
    std::vector<Bytef> discarded(65'536);
    int status = inflateInit(&stream);
    while (status == Z_OK && static_cast<qint64>(stream.total_out) <= mostBytes) {
        stream.next_out = discarded.data();
        stream.avail_out = static_cast<uInt>(discarded.size());
        status = inflate(&stream, Z_NO_FLUSH);
    }
    inflateEnd(&stream);
    return status == Z_STREAM_END;
}

Result<QImage> decodePng(const QByteArray &file, bool followExif)
{
    const Result<std::vector<PngChunk>> chunks = readPngChunks(file);
    if (!chunks)
        return chunks.error();

    if (const PngChunk &last = chunks->back(); !last.is("IEND")) {
        QByteArray compressed;
        for (const PngChunk &chunk : *chunks)
            compressed.append(chunk.is("IDAT") ? chunk.data : QByteArrayView());
        if (!arePngPixelsWhole(compressed))
            return cutOffError("PNG");
        const QByteArray end = QByteArray::fromHex("00000000") + "IEND" + QByteArray::fromHex("AE426082");
        return decodePng(file.left(last.whole.end() - file.constData()) + end, followExif);
    }

    // Qt 6.4 garbles 16-bit RGB images that have a transparent colour. Hide that colour from Qt, and apply it
    // here instead.
    const bool isDeepRgb = chunks->front().data[8] == 16 && chunks->front().data[9] == 2;
    const auto key =
        std::ranges::find_if(*chunks, [&](const PngChunk &chunk) { return isDeepRgb && chunk.is("tRNS"); });
    const bool isKeyed = key != chunks->end();
    Result<QImage> image = decodeWithQt(
        isKeyed ? QByteArray(file).remove(key->whole.data() - file.constData(), key->whole.size()) : file,
        "png", followExif);
    if (!image)
        return image;
    if (isKeyed) {
        ByteReader channels(key->data);
        const std::array rgb{channels.big<quint16>(), channels.big<quint16>(), channels.big<quint16>()};
        const QRgba64 clear = qRgba64(rgb[0], rgb[1], rgb[2], 0xFFFF);
        image->convertTo(QImage::Format_RGBA64);
        auto *pixels = reinterpret_cast<QRgba64 *>(image->bits());
        std::replace(pixels, pixels + image->sizeInBytes() / 8, clear, qRgba64(0));
    }
    return image->convertToFormat(QImage::Format_ARGB32);
}

} // namespace hitlab
