#pragma once

#include "core/import/character_layout.h"

namespace hitlab {

/// Returns, for each file, the size of the cells (frames) to slice it into. The sizes are chosen by comparing
/// all the character's sprite strips. `groups` lists the files to examine, grouped by numberedFileGroups();
/// any other file gets an empty size. A file that should not be sliced gets the size of its first frame.
/// `forced` is a cell size set by the user, and applies to each strip that it divides evenly.
QList<QSize> characterCells(const QList<CharacterFile> &files, const QList<QList<int>> &groups,
                            std::optional<QSize> forced);

} // namespace hitlab
