#pragma once

#include <QList>
#include <QSet>
#include <QString>
#include <map>

namespace hitlab {

/// A Tiled tileset as its file has it.
struct TilesetSource {
    /// The tileset as a .tsx has it, whichever format it came in.
    QByteArray xml;
    /// The file that holds the tileset. The paths in the XML lead from its folder.
    QString path;
    /// Leads the names of the tileset's frames, as in "ground/", when it is read with other tilesets of a
    /// map.
    QString framePrefix;
    /// Its name within the map at `path`. Empty for a tileset that has a file of its own.
    QString embeddedName;
    /// The number by which the cells of its map name its tile 0.
    qint64 firstId = 0;
    /// The same for a tileset however it was opened: alone, or through any map.
    QString identity;
    /// The frame names of the tiles that have a shape whose template cannot be read.
    QSet<QString> tilesWithUnreadShapes;
    /// Why a picture cannot be read, where blank tiles stand in for it; else empty.
    QString pictureError;

    QString frameName(int tileId) const { return framePrefix + QString::number(tileId); }
};

/// Tiles, each a frame that is named by its id.
struct Tileset {
    /// An asset of a project has one, or none if its tiles are not from Tiled. A map that is opened on the
    /// command line gives all of its tilesets.
    QList<TilesetSource> sources;
    /// Why each of a map's other tilesets cannot be read, by its first id.
    std::map<qint64, QString> unread;
};

} // namespace hitlab
