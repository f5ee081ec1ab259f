#include "core/import/png_chunks.h"

#include "core/import/byte_reader.h"
#include "core/import/importer.h"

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

} // namespace hitlab
