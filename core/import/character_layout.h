#pragma once

// One sprite with named animations, from a folder of strips, numbered frames and animated files.

#include "core/base/result.h"
#include "core/geometry/primitives.h"

#include <QImage>
#include <QStringList>

#include <optional>

namespace hitlab {

struct CharacterFile {
    /// Relative to the character's folder, with '/'.
    QString path;
    /// ARGB32. One for a still image, several for a GIF, APNG or Aseprite file.
    QList<QImage> frames;
};

struct CharacterFrame {
    /// The file's path, then "/3" for cell 3 of a strip or frame 3 of an animated file, counted from 0.
    /// The extension stays, or "idle/0.png" and the first cell of "idle.png" would share a name.
    QString name;
    /// Indices into the files, and into that file's frames.
    int file = 0;
    int frame = 0;
    IntRect area;
};

struct CharacterAnimation {
    QString name;
    QList<CharacterFrame> frames;
};

struct CharacterLayout {
    /// In the natural order of their files. Names are unique, ignoring case.
    QList<CharacterAnimation> animations;
    QStringList warnings;
    /// The cell that most strips were cut into. Empty when no file was cut.
    std::optional<QSize> cell;
};

/// Previews, portraits and second copies of animations are left out with a warning. `cell` overrides the
/// guess for the strips that it divides. Fails when there are no pictures or too many frames.
Result<CharacterLayout> layOutCharacter(const QList<CharacterFile> &files, std::optional<QSize> cell = {});

/// Whether a dropped folder is most likely one character, and not props, tiles, icons or a whole game.
bool looksLikeCharacter(const QList<CharacterFile> &files);
/// False when the pictures' relative paths show that it is not worth reading them for looksLikeCharacter.
bool mayBeCharacter(const QStringList &paths);

} // namespace hitlab
