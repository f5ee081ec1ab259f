#pragma once

#include <QByteArray>
#include <QSize>

namespace hitlab::mugen {

// Decoders for the compression methods of SFF sprites. Each returns one palette index per pixel, row by row,
// and fewer than requested if the data ends early.

/// Empty unless it is an 8-bit PCX.
QSize pcxSize(QByteArrayView pcx);
/// Requires a size within the limits.
QByteArray unpackPcx(QByteArrayView pcx);
QByteArray unpackRle8(QByteArrayView data, qsizetype count);
QByteArray unpackRle5(QByteArrayView data, qsizetype count);
QByteArray unpackLz5(QByteArrayView data, qsizetype count);

} // namespace hitlab::mugen
