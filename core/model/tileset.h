#pragma once

#include <QList>
#include <QSet>
#include <QString>
#include <map>

namespace hitlab {

/// A Tiled tileset as it was read from its file.
struct TilesetSource {
    /// The tileset as .tsx XML, whichever format it was read from.
    QByteArray xml;
    /// The file that holds the tileset. Paths in the XML are relative to this file's folder.
    QString path;
    /// The prefix of the tileset's frame names, such as "ground/", when it is read together with a map's
    /// other tilesets.
    QString framePrefix;
    /// The tileset's name within the map at `path`. Empty if the tileset has a file of its own.
    QString embeddedName;
    /// The id that the map's cells use for this tileset's tile 0.
    qint64 firstId = 0;
    /// Identifies the tileset. It is the same whether the tileset was opened alone or through any map.
    QString identity;
    /// The frame names of the tiles whose collision shape refers to a Tiled object template that cannot be
    /// read.
    QSet<QString> tilesWithUnreadShapes;
    /// Why a picture could not be read and was replaced by blank tiles. Empty if there was no error.
    QString pictureError;

    QString frameName(int tileId) const { return framePrefix + QString::number(tileId); }
};

/// A set of tiles. Each tile is a frame, named by its tile id.
struct Tileset {
    /// The Tiled tilesets that the tiles were read from. An asset in a project has one, or none if its tiles
    /// are not from Tiled. A map that is opened on the command line has one for each of its tilesets.
    QList<TilesetSource> sources;
    /// The error for each of the map's tilesets that could not be read, keyed by the tileset's first tile id.
    std::map<qint64, QString> unread;
};

} // namespace hitlab
