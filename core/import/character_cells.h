#pragma once

#include "core/import/character_layout.h"

namespace hitlab {

/// The cell size of each file, found for all the strips together. A file that is not to be cut gets the
/// size of its first frame, and a file in no group an empty size. `groups` come from numberedFileGroups;
/// `forced` is used where it divides a strip.
QList<QSize> characterCells(const QList<CharacterFile> &files, const QList<QList<int>> &groups,
                            std::optional<QSize> forced);

} // namespace hitlab
