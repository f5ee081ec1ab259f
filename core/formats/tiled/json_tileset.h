#pragma once

#include "core/base/xml.h"

namespace hitlab {

/// The text of the .tsx that holds the same data as a tileset in Tiled's JSON format, of any version. A map
/// gives its embedded tilesets their `version`.
Result<QByteArray> tsxFromJson(const Json &tileset, const QString &version);
/// A <tile> whose <objectgroup> has the properties and the objects of this layer of a map.
XmlDocument tileFromJsonLayer(const Json &layer);
/// A value as an XML attribute has it. Empty for null.
QString tiledText(const Json &value);

} // namespace hitlab
