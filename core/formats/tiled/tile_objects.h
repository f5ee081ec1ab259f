#pragma once

#include "core/base/xml.h"
#include "core/model/hitbox.h"
#include "core/model/tileset.h"

#include "core/formats/tiled/tiled_project.h"
#include <QDir>
#include <QSet>

// The collision objects of a Tiled tile. Import and export read them alike, so that an export can tell
// which hitboxes are as the file has them.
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

/// A number attribute as Tiled reads it: 0 when it is missing, and 0 with a warning when it is no number.
double tiledNumber(XmlElement element, const char *key, QStringList &warnings);

/// An element's class, which all versions but Tiled 1.9 call its type.
QString tiledClassOf(XmlElement element);
/// The properties of a tile or a layer. Its own override its class's defaults, which override those implied
/// by the class's name.
PropertyMap classedProperties(XmlElement owner, const TiledProject &project);

/// The tile's <objectgroup>, or a null handle. Of several, Tiled keeps the last.
XmlElement objectGroupOf(XmlElement tile);
/// A tile that is placed as an object.
struct PlacedTile {
    /// The tile's id and flip bits, as in a map cell. If `tileset` is set, the id uses the numbering of the
    /// object's template.
    quint32 cell = 0;
    QString tileset;
    qint64 firstId = 0;
    Vec2 position;
    /// Zero where the object has the size of its tile.
    Vec2 size;
    double rotation = 0;
    PropertyMap properties;
};

struct ObjectGroup {
    /// All objects but tiles, points and text. An open line is a thin strip.
    std::vector<TileObject> shapes;
    std::vector<PlacedTile> tiles;
    /// Why an object, such as an instance of a missing template, cannot be read. Empty if all can.
    QString error;
    QStringList warnings;
};

/// Reads a group's objects. An object's class becomes its hitbox kind, unless the class is a word for ground.
/// Template paths are relative to `folder`.
Result<ObjectGroup> readObjectGroup(XmlElement group, const Affine &toTile, TiledProject &project,
                                    const QDir &folder);

} // namespace hitlab
