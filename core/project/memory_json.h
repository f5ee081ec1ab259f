#pragma once

#include "core/base/json_fields.h"
#include "core/model/frame.h"

// Converts FrameMemory to and from JSON. A project file stores it to recognise frames after the art changes.

namespace hitlab {

/// Returns an entry for an asset's "pictures": [hash, width, height, x, y, w, h], followed by any tags.
Json pictureToJson(const FrameMemory &memory);
FrameMemory pictureFromJson(const QString &name, const JsonFields &fields);

/// Returns the JSON members "name" and "size", plus "picture" (the fingerprint) and "sketch" (a thumbnail) if
/// they are known.
Json::Object memoryToJson(const FrameMemory &memory);
FrameMemory memoryFromJson(const JsonFields &fields);

/// Reads a size from [width, height].
QSize sizeFromJson(const JsonFields &field);

} // namespace hitlab
