#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QList>

namespace hitlab {

/// A tileset as a Tiled file lists it.
struct ListedTileset {
    QString name;
    /// The file that holds a map's external tileset, as the map names it. Empty for other tilesets.
    QString source;
    /// The tileset as .tsx text. Not set for a map's external tileset.
    QByteArray xml;
    /// The global id that a map's cells use for this tileset's tile 0.
    qint64 firstId = 0;
};

struct TiledFile {
    bool isMap = false;
    /// A file that is not a map has exactly one tileset.
    QList<ListedTileset> tilesets;
};

/// Finds the tilesets in the text of a .tsx, .tsj, .tmx or .tmj. It opens no other file.
Result<TiledFile> parseTiledFile(const QByteArray &utf8);

/// Whether text that starts like this is a Tiled map.
bool startsLikeTiledMap(const QByteArray &utf8);
/// Whether text that starts like this is a Tiled tileset. A JSON map may also match, so test for a map first.
bool startsLikeTileset(const QByteArray &utf8);

} // namespace hitlab
