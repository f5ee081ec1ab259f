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
    /// The other tilesets, as a .tsx has them.
    QByteArray xml;
    /// The number by which a map's cells name its tile 0.
    qint64 firstId = 0;
};

struct TiledFile {
    bool isMap = false;
    /// A file that is no map has exactly one.
    QList<ListedTileset> tilesets;
};

/// Finds the tilesets in the text of a .tsx, .tsj, .tmx or .tmj. It opens no other file.
Result<TiledFile> parseTiledFile(const QByteArray &utf8);

/// Whether text that starts like this is a Tiled map.
bool startsLikeTiledMap(const QByteArray &utf8);
/// Whether it is a Tiled tileset. A map in JSON may pass for one, so ask about maps first.
bool startsLikeTileset(const QByteArray &utf8);

} // namespace hitlab
