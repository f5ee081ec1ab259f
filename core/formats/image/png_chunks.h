#pragma once

#include "core/base/result.h"

#include <QByteArrayView>
#include <QImage>

#include <vector>

namespace hitlab {

inline constexpr QByteArrayView pngSignature("\x89PNG\r\n\x1A\n");

/// One chunk of a PNG file. It points into the file's bytes.
struct PngChunk {
    QByteArrayView type;
    QByteArrayView data;
    /// The whole chunk, including its length and checksum.
    QByteArrayView whole;

    bool is(QByteArrayView name) const { return type == name; }
};

/// Returns the chunks from IHDR to IEND. For a truncated file, it stops at the last complete chunk.
Result<std::vector<PngChunk>> readPngChunks(QByteArrayView file);

/// True if the compressed pixel stream is complete. The check does not use libpng, which would print an error
/// message for an incomplete stream.
bool arePngPixelsWhole(const QByteArray &compressed);

/// Decodes a PNG file's still image as ARGB32. A file that is truncated after its pixel data is accepted.
Result<QImage> decodePng(const QByteArray &file, bool followExif = false);

} // namespace hitlab
