#pragma once

#include "core/import/import.h"
#include "core/model/project.h"

namespace hitlab {

// Reads what the user has dropped or chosen. It runs on a worker.

struct Arrival {
    Imported imported;
    /// How it would be sliced, if it looks like a sheet.
    Slicing guess;
    /// False for a tileset that was imported only as part of a level. Such a tileset gets no sprite.
    bool isPlaced = true;
};

struct ImportBatch {
    QList<Arrival> arrivals;
    QStringList errors;
    /// The files or the folder that may be one character, though they were not opened as one.
    QStringList possibleCharacter;
};

/// Whether a folder that looks like a character is imported as one, or always as separate art files.
enum class Folders { MayBeCharacters, AreSeparateArt };

/// A map becomes a level and its tilesets. Its outlines are merged from the tiles as `project` has them.
ImportBatch importPaths(const QStringList &paths, Folders folders, const Project &project,
                        const Progress &progress);
ImportBatch importImage(const QImage &image, const Progress &progress);

} // namespace hitlab
