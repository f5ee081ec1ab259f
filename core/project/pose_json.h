#pragma once

#include "core/base/json_fields.h"
#include "core/model/check.h"

// JSON for the values that a project and its checks both store.
namespace hitlab {

/// Adds the pose's position, and its other members where they differ from the defaults.
void appendPose(Json::Object &object, const Pose &pose);
Pose poseFromJson(const JsonFields &fields);
Json optionsToJson(const OptionValues &options);
/// Reads the collision methods' option values from the JSON member "options".
OptionValues optionsFromJson(const JsonFields &fields);

/// Reads the game's ticks per second from the JSON member "fps". Returns the default rate if that member is
/// missing.
double ticksPerSecondIn(const JsonFields &owner);

/// The member "flip": "h", "v", "hv", or empty when it is missing.
QString flipIn(const JsonFields &owner);

} // namespace hitlab
