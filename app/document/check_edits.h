#pragma once

#include "app/document/document.h"

namespace hitlab::edits {

/// Adding or renaming a check appends a suffix to its name if that name is taken.
Document::Change addCheck(const Check &check);
Document::Change renameCheck(qsizetype index, const QString &name);

/// Poses and selects the check's sprites, A first, and applies the check's options. Recreates deleted
/// sprites.
void showCheck(Document::State &state, const Check &check);

} // namespace hitlab::edits
