#pragma once

#include "core/base/xml.h"
#include "core/model/hitbox.h"
#include "core/model/tileset.h"

#include "core/formats/tiled/tiled_project.h"
#include <QDir>
#include <QSet>

// Reads the collision objects of a Tiled tile. Import and export share this code, so that an export can tell
// which hitboxes are unchanged from the file.
namespace hitlab {

/// The XML comment that marks a tileset as exported by Hitlab. Tiled drops it when the user saves the file.
inline constexpr auto ownTilesetMark = " Written by Hitlab. ";

struct TileObject {
    XmlElement element;
    Hitbox hitbox;
};

/// Maps the coordinates of a tile's objects to the tile's pixels. This is the identity unless the tileset's
/// <grid>, which may be null, is isometric.
Affine objectsToTile(XmlElement grid, QSize tileSize);

/// Reads a numeric attribute as Tiled does. A missing attribute gives 0. One that is not a number gives 0 and
/// a warning.
double tiledNumber(XmlElement element, const char *key, QStringList &warnings);

/// Returns an element's class. Tiled 1.9 stores it as "class", and all other versions as "type".
QString tiledClassOf(XmlElement element);
/// Returns the properties of a tile or a layer, merged from three sources. From lowest to highest priority,
/// these are the properties implied by its class's name, the class's default properties, and its own
/// properties.
PropertyMap classedProperties(XmlElement owner, const TiledProject &project);

/// Returns the tile's <objectgroup>, or a null handle. If there are several, it returns the last, as Tiled
/// does.
XmlElement objectGroupOf(XmlElement tile);
/// A tile that is placed as an object.
struct PlacedTile {
    /// The tile's id and flip bits, encoded as in a map cell. If `tileset` is set, the tile comes from an
    /// object template, and the id follows the template file's numbering instead of the map's.
    quint32 cell = 0;
    QString tileset;
    qint64 firstId = 0;
    Vec2 position;
    /// The object's size. Zero if the object is the same size as its tile.
    Vec2 size;
    double rotation = 0;
    PropertyMap properties;
};

struct ObjectGroup {
    /// All objects except tiles, points and text. An open line is represented as a thin strip.
    std::vector<TileObject> shapes;
    std::vector<PlacedTile> tiles;
    /// Why an object, such as an instance of a missing template, cannot be read. Empty if all can.
    QString error;
    QStringList warnings;
};

/// Reads the objects of an <objectgroup>. An object's Tiled class becomes its hitbox kind, unless the class
/// name just means solid ground. Template paths are relative to `folder`.
Result<ObjectGroup> readObjectGroup(XmlElement group, const Affine &toTile, TiledProject &project,
                                    const QDir &folder);

} // namespace hitlab
