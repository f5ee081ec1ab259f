#pragma once

#include "core/base/json.h"
#include "core/import/byte_reader.h"

namespace hitlab {

// Values as a big-endian QDataStream of Qt 4 holds them. QDataStream itself cannot skip Qt 4's float, and
// takes memory for whatever lengths a file declares. A reader that meets something else runs out.

QString readStreamString(ByteReader &reader);
double readStreamDouble(ByteReader &reader);
/// A QVariantMap. Points, sizes and rectangles become lists of numbers.
Json readStreamMap(ByteReader &reader, int depth = 0);

} // namespace hitlab
