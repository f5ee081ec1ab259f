#pragma once

#include "core/base/xml.h"
#include "core/model/hitbox.h"

namespace hitlab {

/// The custom properties of a tile, an object or a layer. The members of a class are named as in
/// "stats.speed", and the items of a list as in "drops.0".
PropertyMap tiledProperties(XmlElement owner);

/// Converts text to a boolean or a number if the property's name implies that type. Old versions of Tiled
/// store all properties as text.
PropertyMap withUsualTypes(PropertyMap properties);

/// Adds Hitlab's equivalents of the properties that other Tiled loaders use, such as "one_way" for "oneWay".
PropertyMap withLoadersMarks(PropertyMap properties);

/// The properties implied by a tile's or a layer's class name: solid, one-way, or else just the class itself.
PropertyMap propertiesOfClass(const QString &className);

/// Writes `properties` as custom properties of a tile or an object, and keeps its other ones. A value that
/// the owner already has, directly or through `inherited`, is not written again.
void setTiledProperties(XmlElement owner, PropertyMap properties, const PropertyMap &inherited = {});
/// Adds a point object to the group, or moves the one of the same name. `lastId` is the group's highest
/// object id.
void setTiledPoint(XmlElement group, const NamedPoint &point, Vec2 position, qint64 &lastId);

} // namespace hitlab
