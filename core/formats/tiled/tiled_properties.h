#pragma once

#include "core/base/xml.h"
#include "core/model/hitbox.h"

namespace hitlab {

/// The custom properties of a tile, an object or a layer. The members of a class are named as in
/// "stats.speed", and the items of a list as in "drops.0".
PropertyMap tiledProperties(XmlElement owner);

/// Turns text into a flag or a number where the property's name calls for one, since old versions of Tiled
/// have only text.
PropertyMap withUsualTypes(PropertyMap properties);

/// Adds Hitlab's own properties for what other loaders' say, such as "one_way" for "oneWay".
PropertyMap withLoadersMarks(PropertyMap properties);

/// What the class of a tile or a layer says: that it is solid, that it is one-way, or else the class itself.
PropertyMap propertiesOfClass(const QString &className);

/// Sets these among the custom properties of a tile or an object. Its others stay, and so do those that it
/// has already, itself or as `inherited` from its tile.
void setTiledProperties(XmlElement owner, PropertyMap properties, const PropertyMap &inherited = {});
/// Adds a point object to the group, or moves the one that has this name. `lastId` is the group's highest.
void setTiledPoint(XmlElement group, const NamedPoint &point, Vec2 position, qint64 &lastId);

} // namespace hitlab
