#pragma once

#include "core/base/json_fields.h"
#include "core/model/kinds.h"
#include "core/model/work.h"

namespace hitlab {

// JSON for the parts of the user's edits that both the project file and the clipboard store.

QRgb colorFromJson(const JsonFields &field);
Json kindToJson(const HitboxKind &kind);
HitboxKind kindFromJson(const JsonFields &item);

/// Converts a keyframe to JSON: its shape or position, its origin and its properties.
Json::Object keyToJson(const Key &key);
/// Reads a keyframe of this track. A track without a kind holds a point rather than a hitbox.
Key keyFromJson(const JsonFields &item, const Track &track);
/// Reads the point stored in `owner` under `key`. Empty if there is no such member.
std::optional<Vec2> placeIn(const JsonFields &owner, const char *key);

/// Adds a step's "duration", "offset" and "flip" to `object`, omitting any that is not set.
void appendStep(Json::Object &object, double duration, const StepPlacement &placement);
/// Reads an animation step, except for its frame, which is left at 0.
AnimationStep stepFromJson(const JsonFields &item);
double durationFromJson(const JsonFields &field);
/// Adds "animation" and "repeat" to `object`, omitting either if it is not set.
void appendStepId(Json::Object &object, const StepId &id);
StepId stepIdIn(const JsonFields &owner);

/// The animation as JSON, without its steps.
Json::Object animationToJson(const OwnAnimation &animation);
OwnAnimation animationFromJson(const JsonFields &item);

/// Reads a text field that must be one of `ids`, and returns its index there. Any other text is recorded as
/// an error on the field.
int choiceFromJson(const JsonFields &field, const QStringList &ids,
                   const std::optional<QString> &fallback = {});

} // namespace hitlab
