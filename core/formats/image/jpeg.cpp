#include "core/formats/image/qt_image.h"
#include "core/formats/importers.h"
#include "core/import/byte_reader.h"

namespace hitlab::formats {
namespace {

/// True if the file has its end marker. It walks the segments, because an embedded thumbnail has an end
/// marker too.
bool reachesJpegEnd(QByteArrayView file)
{
    constexpr int markerPrefix = 0xFF;
    constexpr int endOfImage = 0xD9;
    ByteReader reader(file);
    while (!reader.atEnd()) {
        if (reader.byte() != markerPrefix)
            continue;
        int marker = reader.byte();
        while (marker == markerPrefix)
            marker = reader.byte();
        if (marker == endOfImage)
            return true;
        // Most markers are followed by a length field. The exceptions are 0x00 (an escaped 0xFF data byte),
        // 0x01, the restart markers and the start-of-image marker.
        const bool hasLength = marker > 0x01 && (marker < 0xD0 || marker > 0xD8);
        if (hasLength)
            reader.skip(reader.big<quint16>() - 2);
    }
    return false;
}

Result<Decoded> readJpeg(const Source &source)
{
    if (!reachesJpegEnd(source.bytes))
        return cutOffError("JPEG");
    return readStillImage(source, "jpeg");
}

} // namespace

Importer jpeg()
{
    return {.name = "JPEG",
            .extensions = {"jpg", "jpeg"},
            .recognises = [](const Source &start) { return start.bytes.startsWith("\xFF\xD8\xFF"); },
            .read = readJpeg,
            .declaredSize = sizeDeclaredToQt};
}

} // namespace hitlab::formats
