#pragma once

#include "core/base/xml.h"
#include "core/model/hitbox.h"
#include "core/model/tileset.h"

#include <QSet>

// The collision objects of a Tiled tile. Import and export read them alike, so that an export can tell
// which hitboxes are as the file has them.
namespace hitlab {

/// A comment in a tileset that an export has made. Tiled drops it once the user saves the file.
inline constexpr auto ownTilesetMark = " Written by Hitlab. ";

struct TileObject {
    XmlElement element;
    Hitbox hitbox;
};

/// From a tile's objects to its pixels. They differ only where the tileset's <grid>, which may be null, is
/// isometric.
Affine objectsToTile(XmlElement grid, QSize tileSize);

/// A number attribute as Tiled reads it: 0 when it is missing, and 0 with a warning when it is no number.
double tiledNumber(XmlElement element, const char *key, QStringList &warnings);

/// The custom properties of a tile, an object or a layer. The members of a class are named as in
/// "stats.speed".
PropertyMap tiledProperties(XmlElement owner);

/// The tile's <objectgroup>, or a null handle. Of several, Tiled keeps the last.
XmlElement objectGroupOf(XmlElement tile);
/// The objects of an <objectgroup> that have an area: no points, lines, text or instances of templates. An
/// object's class is its kind.
Result<std::vector<TileObject>> readTileObjects(XmlElement group, const Affine &toTile,
                                                QStringList &warnings);

/// Whether the tile has a collision line or template, which Hitlab leaves alone.
bool hasOtherCollision(XmlElement tile);

} // namespace hitlab
