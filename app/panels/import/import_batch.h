#pragma once

#include "core/import/import.h"
#include "core/model/project.h"

namespace hitlab {

// Imports the files that the user has dropped or chosen. This code runs on a worker thread.

struct Arrival {
    Imported imported;
    /// The suggested slicing, if the image looks like a sprite sheet.
    Slicing guess;
    /// False for a tileset that was imported only as part of a level. Such a tileset gets no sprite.
    bool isPlaced = true;
};

struct ImportBatch {
    QList<Arrival> arrivals;
    QStringList errors;
    /// Files, or a folder, that were imported as separate assets but may be the animations of one character.
    QStringList possibleCharacter;
};

/// Whether a folder that looks like a character is imported as one, or always as separate art files.
enum class Folders { MayBeCharacters, AreSeparateArt };

/// Imports the files and folders. A map becomes a level plus its tilesets. The level's outlines are merged
/// using any tile shapes already in `project`.
ImportBatch importPaths(const QStringList &paths, Folders folders, const Project &project,
                        const Progress &progress);
ImportBatch importImage(const QImage &image, const Progress &progress);

} // namespace hitlab
