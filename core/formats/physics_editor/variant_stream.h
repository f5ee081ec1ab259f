#pragma once

#include "core/base/json.h"
#include "core/import/byte_reader.h"

namespace hitlab {

// Reads values from a big-endian Qt 4 QDataStream. QDataStream itself cannot skip Qt 4's float, and allocates
// whatever lengths a file declares. On unexpected data, the ByteReader is marked as having run out.

QString readStreamString(ByteReader &reader);
double readStreamDouble(ByteReader &reader);
/// Reads a QVariantMap as a JSON object. Points, sizes and rectangles become lists of numbers.
Json readStreamMap(ByteReader &reader, int depth = 0);

} // namespace hitlab
