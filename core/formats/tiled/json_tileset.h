#pragma once

#include "core/base/xml.h"

namespace hitlab {

/// Converts a tileset in any version of Tiled's JSON format to .tsx text. For a tileset embedded in a map,
/// `version` is the map's version.
Result<QByteArray> tsxFromJson(const Json &tileset, const QString &version);
/// A <tile> whose <objectgroup> has the properties and the objects of this layer of a map.
XmlDocument tileFromJsonLayer(const Json &layer);
/// A value as an XML attribute has it. Empty for null.
QString tiledText(const Json &value);

} // namespace hitlab
