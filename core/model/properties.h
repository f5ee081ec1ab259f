#pragma once

#include "core/base/json_fields.h"
#include "core/geometry/primitives.h"

#include <QMap>

#include <variant>

namespace hitlab {

using PropertyValue = std::variant<bool, double, QString, Vec2>;
/// Values that the user attaches for the game, such as damage, by name.
using PropertyMap = QMap<QString, PropertyValue>;

/// All of `outer` and `inner`. Where both have a name, the value in `inner` wins.
PropertyMap overlaid(PropertyMap outer, const PropertyMap &inner);

/// "true", "8", "3, -2", or the text; in quotes if it would otherwise read as one of the others.
QString propertyText(const PropertyValue &value);
/// The inverse. What is none of the others is text.
PropertyValue parseProperty(const QString &text);

Json propertiesToJson(const PropertyMap &properties);
/// Adds the member "properties", unless there are none.
void appendProperties(Json::Object &object, const PropertyMap &properties);
/// Reads the member "properties", which may be missing.
PropertyMap propertiesIn(const JsonFields &owner);

} // namespace hitlab
