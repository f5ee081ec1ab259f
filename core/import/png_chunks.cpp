#include "core/import/png_chunks.h"

#include "core/import/byte_reader.h"
#include "core/import/importer.h"
#include "core/import/qt_image.h"

#include <array>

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
            return cutOffError("PNG");
        chunks.push_back({type, data, start.chopped(reader.rest().size())});
    }
    if (!chunks.front().is("IHDR") || chunks.front().data.size() != headerBytes)
        return Error{Tr::tr("the PNG data is damaged: it does not start with a header")};
    return chunks;
}

Result<QImage> decodePng(const QByteArray &file, bool followExif)
{
    const Result<std::vector<PngChunk>> chunks = readPngChunks(file);
    if (!chunks)
        return chunks.error();

    // Qt 6.4 garbles 16-bit RGB that has a transparent colour, so that colour is applied here.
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
