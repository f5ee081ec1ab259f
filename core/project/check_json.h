#pragma once

#include "core/base/json_fields.h"
#include "core/model/check.h"

#include <functional>

namespace hitlab {

/// Adds the members that name the sprite's frame.
using FrameWriter = std::function<void(Json::Object &, const CheckedSprite &)>;
/// Finds the frame that a check's sprite names. Returns 0 if its asset has no such frame.
using FrameFinder = std::function<FrameId(const JsonFields &)>;

Json checkToJson(const Check &check, const FrameWriter &writeFrame);
Check checkFromJson(const JsonFields &fields, const FrameFinder &findFrame);

} // namespace hitlab
