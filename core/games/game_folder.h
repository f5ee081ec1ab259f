#pragma once

#include "core/base/progress.h"
#include "core/import/import.h"

namespace hitlab {

/// True for a folder that holds a project of Godot or GameMaker, or MUGEN characters, in it or below it.
bool isGameFolder(const QString &folder);

/// The files in and below the folder that may hold hitboxes: scenes, TileSets, GameMaker sprites, MUGEN
/// characters and Tiled tilesets. In natural order. Hidden folders and Godot's add-ons are passed over.
QStringList findGameFiles(const QString &folder);

/// What one of a game's files holds.
struct GameEntry {
    QString path;
    /// Why it does not open; empty if it does.
    QString error;
    int frames = 0;
    int animations = 0;
    /// The kinds of the file's hitboxes, without duplicates.
    QStringList kinds;
    /// A small picture of it.
    QImage thumbnail;
};

/// Reads the files from findGameFiles() in parallel. Maps, and scenes without a sprite or a shape, are left
/// out.
QList<GameEntry> listGame(const QString &folder, const Progress &progress = {});

} // namespace hitlab
