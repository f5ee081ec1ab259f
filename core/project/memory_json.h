#pragma once

#include "core/base/json_fields.h"
#include "core/model/frame.h"

// Converts FrameMemory to and from JSON. A project file stores it to recognise frames after the art changes.

namespace hitlab {

/// Converts a frame's fingerprint to an entry of the asset's "pictures" in the project file. The entry is an
/// array: the picture's hash, the frame's width and height, the x, y, width and height of the visible pixels,
/// and FrameMemory::tags if there are any.
Json pictureToJson(const FrameMemory &memory);
FrameMemory pictureFromJson(const QString &name, const JsonFields &fields);

/// Returns the JSON members "name" and "size", plus "picture" (the fingerprint) and "sketch" (a thumbnail) if
/// they are known.
Json::Object memoryToJson(const FrameMemory &memory);
FrameMemory memoryFromJson(const JsonFields &fields);

/// Reads a size from [width, height].
QSize sizeFromJson(const JsonFields &field);

} // namespace hitlab
