#pragma once

#include "core/base/json_fields.h"
#include "core/geometry/primitives.h"

#include <QMap>

#include <array>
#include <variant>

namespace hitlab {

using PropertyValue = std::variant<bool, double, QString, Vec2>;
/// Values that the user attaches for the game, such as damage, by name.
using PropertyMap = QMap<QString, PropertyValue>;

/// What a property is set for, from the narrowest to the widest. Only the art's file sets those of File.
/// Animation stands for one track within one animation.
enum class PropertyScope { Key, Animation, Track, Frame, Asset, File, Kind };

/// The properties of each scope, in the order of PropertyScope.
struct PropertyLayers {
    std::array<PropertyMap, 7> layers;

    PropertyMap &operator[](PropertyScope scope) { return layers.at(static_cast<size_t>(scope)); }
    /// Each value from the narrowest scope that has one, of this scope and the wider ones.
    PropertyMap resolvedFrom(PropertyScope scope = PropertyScope::Key) const;
};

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
