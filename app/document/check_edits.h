#pragma once

#include "app/document/document.h"

namespace hitlab::edits {

/// addCheck() and renameCheck() keep the names of the project's saved checks unique, by appending a number to
/// a name that is already taken.
Document::Change addCheck(const Check &check);
Document::Change renameCheck(qsizetype index, const QString &name);

/// Recreates a saved check on the canvas: restores its sprites' poses, selects them with A first, and applies
/// its collision method options. Sprites that were deleted are added again.
void showCheck(Document::State &state, const Check &check);

} // namespace hitlab::edits
