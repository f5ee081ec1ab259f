#pragma once

#include "core/import/character_layout.h"

namespace hitlab {

/// Returns the cell size of each file, chosen by comparing all strips. A file that should not be sliced gets
/// the size of its first frame. A file in no group gets an empty size. `groups` comes from
/// numberedFileGroups(). `forced` is used for each strip that it divides evenly.
QList<QSize> characterCells(const QList<CharacterFile> &files, const QList<QList<int>> &groups,
                            std::optional<QSize> forced);

} // namespace hitlab
