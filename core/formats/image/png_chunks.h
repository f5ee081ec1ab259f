#pragma once

#include "core/base/result.h"

#include <QByteArrayView>
#include <QImage>

#include <vector>

namespace hitlab {

inline constexpr QByteArrayView pngSignature("\x89PNG\r\n\x1A\n");

/// A view into the file's bytes.
struct PngChunk {
    QByteArrayView type;
    QByteArrayView data;
    /// The whole chunk, including its length and checksum.
    QByteArrayView whole;

    bool is(QByteArrayView name) const { return type == name; }
};

/// The chunks from IHDR to IEND, or to the last whole one of a file that is cut off.
Result<std::vector<PngChunk>> readPngChunks(QByteArrayView file);

/// True if the compressed pixel stream is complete. Checking through libpng would print an error message.
bool arePngPixelsWhole(const QByteArray &compressed);

/// The still image of a PNG file, as ARGB32. The file may be cut off after its pixels.
Result<QImage> decodePng(const QByteArray &file, bool followExif = false);

} // namespace hitlab
