#include "core/formats/image/apng.h"
#include "core/formats/image/png_chunks.h"
#include "core/formats/importers.h"
#include "core/import/byte_reader.h"

#include <climits>

namespace hitlab::formats {
namespace {

/// Reads the size from the header directly, because libpng reports a side above a million pixels as damage.
QSize declaredPngSize(const Source &start)
{
    ByteReader reader(start.bytes);
    reader.skip(pngSignature.size() + 4);
    if (reader.take(4) != QByteArrayView("IHDR"))
        return {};
    const auto side = [&] { return static_cast<int>(std::min<quint32>(reader.big<quint32>(), INT_MAX)); };
    const int width = side();
    return {width, side()};
}

Result<Decoded> readPng(const Source &source)
{
    const Result<std::vector<PngChunk>> chunks = readPngChunks(source.bytes);
    if (!chunks)
        return chunks.error();
    if (isAnimatedPng(*chunks))
        return readAnimatedPng(source, *chunks);
    const Result<QImage> image = decodePng(source.bytes, !source.isPage);
    if (!image)
        return image.error();
    Decoded decoded = Decoded::stillImage(source, *image);
    if (!chunks->back().is("IEND"))
        decoded.warnings.append(Tr::tr("the file is cut off after its pixels, which are all there"));
    return decoded;
}

} // namespace

Importer png()
{
    return {.name = "PNG",
            .extensions = {"png", "apng"},
            .recognises = [](const Source &start) { return start.bytes.startsWith(pngSignature); },
            .read = readPng,
            .declaredSize = declaredPngSize};
}

} // namespace hitlab::formats
