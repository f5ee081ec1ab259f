#pragma once

#include "core/base/json_fields.h"
#include "core/model/check.h"

// What a project and its checks write alike.
namespace hitlab {

/// Only what differs from the defaults, but always the position.
void appendPose(Json::Object &object, const Pose &pose);
Pose poseFromJson(const JsonFields &fields);
Json optionsToJson(const OptionValues &options);
/// Of the member "options".
OptionValues optionsFromJson(const JsonFields &fields);

/// Reads the member "fps", which may be missing.
double ticksPerSecondIn(const JsonFields &owner);

/// The member "flip": "h", "v", "hv", or empty when it is missing.
QString flipIn(const JsonFields &owner);

} // namespace hitlab
