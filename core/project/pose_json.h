#pragma once

#include "core/base/json_fields.h"
#include "core/model/check.h"

// Reads and writes the JSON of values, such as poses, that occur both in a project and in its saved checks.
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

/// Reads the JSON member "flip", which must be "h", "v" or "hv". Returns an empty string if the member is
/// missing.
QString flipIn(const JsonFields &owner);

} // namespace hitlab
