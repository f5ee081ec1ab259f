#pragma once

#include "core/base/json_fields.h"
#include "core/model/kinds.h"
#include "core/model/work.h"

namespace hitlab {

// The parts of work that the project file and the clipboard share.

QRgb colorFromJson(const JsonFields &field);
Json kindToJson(const HitboxKind &kind);
HitboxKind kindFromJson(const JsonFields &item);

/// A key's shape or position, origin and properties.
Json::Object keyToJson(const Key &key);
/// A key of this track. A point's track has no kind.
Key keyFromJson(const JsonFields &item, const Track &track);
/// The point under this key, if the owner has it.
std::optional<Vec2> placeIn(const JsonFields &owner, const char *key);

/// Adds "duration", "offset" and "flip", as far as they are set.
void appendStep(Json::Object &object, double duration, const StepPlacement &placement);
/// The step's frame is left at 0.
AnimationStep stepFromJson(const JsonFields &item);
double durationFromJson(const JsonFields &field);
/// Adds "animation" and "repeat", as far as they are set.
void appendStepId(Json::Object &object, const StepId &id);
StepId stepIdIn(const JsonFields &owner);

/// The animation as JSON, without its steps.
Json::Object animationToJson(const OwnAnimation &animation);
OwnAnimation animationFromJson(const JsonFields &item);

/// The index of the field's text among `ids`. It fails for any other text.
int choiceFromJson(const JsonFields &field, const QStringList &ids,
                   const std::optional<QString> &fallback = {});

} // namespace hitlab
