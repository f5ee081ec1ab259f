#pragma once

#include "core/base/json_fields.h"
#include "core/geometry/primitives.h"

#include <QMap>

#include <array>
#include <variant>

namespace hitlab {

using PropertyValue = std::variant<bool, double, QString, Vec2>;
/// Named values that the user attaches for the game to read, such as damage.
using PropertyMap = QMap<QString, PropertyValue>;

/// The places where a property can be set, from the narrowest to the widest. A narrower scope overrides a
/// wider one. File means that the art's file sets the property. Animation means that it is set on one track
/// within one animation.
enum class PropertyScope { Key, Animation, Track, Frame, Asset, File, Kind };

/// The properties of each scope, in the order of PropertyScope.
struct PropertyLayers {
    std::array<PropertyMap, 7> layers;

    PropertyMap &operator[](PropertyScope scope) { return layers.at(static_cast<size_t>(scope)); }
    /// Merges `scope` and all wider scopes. Each property takes its value from the narrowest of them that
    /// sets it.
    PropertyMap resolvedFrom(PropertyScope scope = PropertyScope::Key) const;
};

/// Merges two property maps. If both have a property of the same name, the value in `inner` wins.
PropertyMap overlaid(PropertyMap outer, const PropertyMap &inner);

/// A value as text, such as "true", "8" or "3, -2". A string is quoted if it would otherwise be read as
/// another type.
QString propertyText(const PropertyValue &value);
/// The inverse of propertyText(). Text that is not a boolean, a number or a pair becomes a string.
PropertyValue parseProperty(const QString &text);

Json propertiesToJson(const PropertyMap &properties);
/// Adds the JSON member "properties" to `object`, unless `properties` is empty.
void appendProperties(Json::Object &object, const PropertyMap &properties);
/// Reads the member "properties", which may be missing.
PropertyMap propertiesIn(const JsonFields &owner);

} // namespace hitlab
