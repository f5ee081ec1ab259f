#pragma once

#include <QByteArray>
#include <QSet>
#include <QString>

namespace hitlab {

/// A Tiled tileset that some of an asset's frames were read from.
struct TilesetSource {
    /// The tileset as a .tsx has it, whichever format it came in.
    QByteArray xml;
    /// The file that holds the tileset. The paths in the XML lead from its folder.
    QString path;
    /// Leads the names of the tileset's frames, as in "ground/". Empty unless it is one of a map's several
    /// tilesets.
    QString framePrefix;
    /// The number by which the cells of its map name its tile 0.
    qint64 firstId = 0;
    /// The frame names of the tiles that have a collision line or template, which Hitlab leaves alone.
    QSet<QString> tilesWithOtherCollision;

    QString frameName(int tileId) const { return framePrefix + QString::number(tileId); }
};

} // namespace hitlab
