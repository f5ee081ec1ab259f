#pragma once

#include "core/base/json_fields.h"
#include "core/model/frame.h"

// How a project file remembers frames.

namespace hitlab {

/// [hash, width, height, x, y, w, h], then any tags: an entry of an asset's "pictures".
Json pictureToJson(const FrameMemory &memory);
FrameMemory pictureFromJson(const QString &name, const JsonFields &fields);

/// The members "name" and "size", and "picture" and "sketch" as far as they are known.
Json::Object memoryToJson(const FrameMemory &memory);
FrameMemory memoryFromJson(const JsonFields &fields);

/// From [width, height].
QSize sizeFromJson(const JsonFields &field);

} // namespace hitlab
