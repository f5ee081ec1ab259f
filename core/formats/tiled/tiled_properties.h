#pragma once

#include "core/base/xml.h"
#include "core/model/hitbox.h"

namespace hitlab::exporters {

/// Sets these among the custom properties of a tile or an object. Its others stay, and so do those that it
/// has already, itself or as `inherited` from its tile.
void setTiledProperties(XmlElement owner, PropertyMap properties, const PropertyMap &inherited = {});
/// Adds a point object to the group, or moves the one that has this name. `lastId` is the group's highest.
void setTiledPoint(XmlElement group, const NamedPoint &point, Vec2 position, qint64 &lastId);

} // namespace hitlab::exporters
