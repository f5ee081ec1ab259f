#pragma once

#include "core/base/json_fields.h"
#include "core/model/kinds.h"
#include "core/model/work.h"

namespace hitlab {

// The parts of work that the project file and the clipboard share.

QRgb colorFromJson(const JsonFields &field);
Json kindToJson(const HitboxKind &kind);
HitboxKind kindFromJson(const JsonFields &item);

/// A hitbox or a point, under its track's name and kind.
Json::Object keyToJson(const Track &track, const Key &key);
KeyOrigin keyOriginIn(const JsonFields &key);

/// All but the animation's frames.
Json::Object animationToJson(const OwnAnimation &animation);
/// `frameCount` is the length of its list of frames.
OwnAnimation animationFromJson(const JsonFields &item, qsizetype frameCount);

} // namespace hitlab
