#pragma once

#include "core/base/progress.h"
#include "core/import/import.h"

namespace hitlab {

/// True if the folder or a subfolder holds a Godot project, a GameMaker project or MUGEN characters.
bool isGameFolder(const QString &folder);

/// Finds the files in and below the folder that may hold hitboxes: scenes, TileSets, GameMaker sprites, MUGEN
/// characters and Tiled tilesets. They are sorted in natural order. Hidden folders and Godot's add-ons are
/// skipped.
QStringList findGameFiles(const QString &folder);

/// A summary of one of a game's files.
struct GameEntry {
    QString path;
    /// Why the file cannot be opened. Empty if it can be.
    QString error;
    int frames = 0;
    int animations = 0;
    /// The kinds of the file's hitboxes, without duplicates.
    QStringList kinds;
    /// A small, square picture of the file's art.
    QImage thumbnail;
};

/// Reads the files from findGameFiles() in parallel. Maps, and scenes without a sprite or a shape, are left
/// out.
QList<GameEntry> listGame(const QString &folder, const Progress &progress = {});

} // namespace hitlab
