#pragma once

#include "core/base/json_fields.h"
#include "core/model/check.h"

#include <functional>

namespace hitlab {

/// A callback that adds to a JSON object the members that identify which frame a check's sprite shows.
using FrameWriter = std::function<void(Json::Object &, const CheckedSprite &)>;
/// The inverse of FrameWriter: a callback that reads a frame reference from JSON and returns the frame's id.
/// It returns 0 if the sprite's asset has no such frame.
using FrameFinder = std::function<FrameId(const JsonFields &)>;

Json checkToJson(const Check &check, const FrameWriter &writeFrame);
Check checkFromJson(const JsonFields &fields, const FrameFinder &findFrame);

} // namespace hitlab
