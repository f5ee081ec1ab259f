#pragma once

#include "tests/support/byte_writer.h"

#include <QList>
#include <QPoint>
#include <QSize>

namespace hitlab::test {

// Writes Aseprite files, chunk by chunk.

constexpr int shownLayer = 1;
constexpr int backgroundLayer = 9;
constexpr int referenceLayer = 65;

inline QByteArray aseChunk(int type, const QByteArray &data)
{
    return ByteWriter().little(4, {data.size() + 6}).little(2, {type}).raw(data);
}

inline QByteArray aseString(const QByteArray &text)
{
    return ByteWriter().little(2, {text.size()}).raw(text);
}

inline QByteArray aseLayer(int flags = shownLayer, int kind = 0, int depth = 0, int opacity = 255,
                           const QByteArray &name = "layer")
{
    return aseChunk(0x2004, ByteWriter()
                                .little(2, {flags, kind, depth, 0, 0, 0})
                                .bytes({opacity})
                                .zeros(3)
                                .raw(aseString(name))
                                .zeros(4));
}

inline ByteWriter aseCelStart(int layer, QPoint at, int kind, int opacity = 255, int zIndex = 0)
{
    return ByteWriter()
        .little(2, {layer, at.x(), at.y()})
        .bytes({opacity})
        .little(2, {kind, zIndex})
        .zeros(5);
}

/// One row of RGBA pixels: '#' red, 'g' green, anything else transparent.
inline QByteArray aseCel(int layer, const QByteArray &row, QPoint at = {}, int opacity = 255, int zIndex = 0)
{
    ByteWriter pixels;
    for (const char pixel : row)
        pixels.bytes({pixel == '#' ? 255 : 0, pixel == 'g' ? 255 : 0, 0, pixel == '.' ? 0 : 255});
    return aseChunk(
        0x2005, aseCelStart(layer, at, 2, opacity, zIndex).little(2, {row.size(), 1}).raw(deflated(pixels)));
}

inline QByteArray aseFile(QSize size, const QList<QByteArrayList> &frames, int depth = 32, int flags = 1,
                          int clearIndex = 0)
{
    QByteArray file = ByteWriter()
                          .zeros(4)
                          .little(2, {0xA5E0, frames.size(), size.width(), size.height(), depth})
                          .little(4, {flags})
                          .little(2, {100})
                          .zeros(8)
                          .bytes({clearIndex})
                          .zeros(99);
    for (qsizetype i = 0; i < frames.size(); ++i) {
        const QByteArray chunks = frames[i].join();
        file += ByteWriter()
                    .little(4, {chunks.size() + 16})
                    .little(2, {0xF1FA, frames[i].size(), 40 * i})
                    .zeros(6)
                    .raw(chunks);
    }
    return file;
}

} // namespace hitlab::test
