#pragma once

#include "core/base/json_fields.h"
#include "core/geometry/primitives.h"

#include <QMap>

#include <variant>

namespace hitlab {

using PropertyValue = std::variant<bool, double, QString, Vec2>;
/// Values that the user attaches for the game, such as damage, by name.
using Properties = QMap<QString, PropertyValue>;

/// All of `outer` and `inner`. Where both have a name, the value in `inner` wins.
Properties overlaid(Properties outer, const Properties &inner);

/// Adds the member "properties", unless there are none.
void appendProperties(Json::Object &object, const Properties &properties);
/// Reads the member "properties", which may be missing.
Properties propertiesIn(const JsonFields &owner);

} // namespace hitlab
