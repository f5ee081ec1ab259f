#pragma once

#include <QByteArray>
#include <QSize>

namespace hitlab::mugen {

// Decoders for the compression methods of SFF sprites. Each returns one palette index per pixel, row by row,
// and fewer than requested if the data ends early.

/// Returns the size of a PCX image. Empty unless it is an 8-bit PCX.
QSize pcxSize(QByteArrayView pcx);
/// Unpacks a PCX image. The caller must have checked its size against the limits.
QByteArray unpackPcx(QByteArrayView pcx);
QByteArray unpackRle8(QByteArrayView data, qsizetype count);
QByteArray unpackRle5(QByteArrayView data, qsizetype count);
QByteArray unpackLz5(QByteArrayView data, qsizetype count);

} // namespace hitlab::mugen
