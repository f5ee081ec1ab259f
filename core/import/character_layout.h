#pragma once

// Builds one sprite with named animations from a folder of strips, numbered frames and animated files.

#include "core/base/result.h"
#include "core/geometry/primitives.h"

#include <QImage>
#include <QStringList>

#include <optional>

namespace hitlab {

struct CharacterFile {
    /// The file's path relative to the character's folder, with '/' as the separator.
    QString path;
    /// The file's frames, in ARGB32 format. A still image has one; a GIF, APNG or Aseprite file may have
    /// several.
    QList<QImage> frames;
};

struct CharacterFrame {
    /// The frame's name: the file's path, followed by "/3" for cell 3 of a strip or frame 3 of an animated
    /// file, counted from 0. The extension is kept, or "idle/0.png" and the first cell of "idle.png" would
    /// share a name.
    QString name;
    /// Where the frame comes from: `file` is an index into the character's files, and `frame` is an index
    /// into that file's frames.
    int file = 0;
    int frame = 0;
    IntRect area;
};

struct CharacterAnimation {
    QString name;
    QList<CharacterFrame> frames;
};

struct CharacterLayout {
    /// The animations, in the natural order of their files. Their names are unique, ignoring case.
    QList<CharacterAnimation> animations;
    QStringList warnings;
    /// The cell size that most strips were sliced into. Empty if no file was sliced.
    std::optional<QSize> cell;
};

/// Arranges the files into named animations. Previews, portraits and duplicate animations are left out with a
/// warning. `cell` overrides the guessed cell size for each strip that it divides evenly. Fails if there are
/// no pictures or too many frames.
Result<CharacterLayout> layOutCharacter(const QList<CharacterFile> &files, std::optional<QSize> cell = {});

/// Whether a dropped folder is most likely one character, and not props, tiles, icons or a whole game.
bool looksLikeCharacter(const QList<CharacterFile> &files);
/// A quick check on relative paths alone. False if the pictures cannot be one character, so they need not be
/// read for looksLikeCharacter().
bool mayBeCharacter(const QStringList &paths);

} // namespace hitlab
