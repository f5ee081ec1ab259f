#pragma once

#include "core/base/xml.h"

namespace hitlab {

/// Converts a tileset in any version of Tiled's JSON format to .tsx text. For a tileset embedded in a map,
/// `version` is the map's version.
Result<QByteArray> tsxFromJson(const Json &tileset, const QString &version);
/// Converts a JSON map's layer to a <tile> element whose <objectgroup> holds the layer's properties and
/// objects.
XmlDocument tileFromJsonLayer(const Json &layer);
/// Converts a JSON value to the text of an XML attribute. Empty for null.
QString tiledText(const Json &value);

} // namespace hitlab
