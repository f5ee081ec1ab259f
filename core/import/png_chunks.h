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
    /// With its length and checksum.
    QByteArrayView whole;

    bool is(QByteArrayView name) const { return type == name; }
};

/// The chunks from IHDR to IEND. Fails when the file ends before that.
Result<std::vector<PngChunk>> readPngChunks(QByteArrayView file);

/// The still image of a PNG file, as ARGB32.
Result<QImage> decodePng(const QByteArray &file, bool followExif = false);

} // namespace hitlab
