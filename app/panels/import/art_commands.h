#pragma once

// Commands that read an asset's files again. Each works in the background and makes one undo step.

#include "app/workbench/workbench.h"

namespace hitlab {

/// Art that has no key yet starts with the likely one, and with `guess` an unsliced sheet with a guess.
void openSliceDialog(const Workbench &bench, AssetId id, bool guess);

/// `suggestsHitboxes` starts it with the use of the file's hitboxes ticked.
void openLayersDialog(const Workbench &bench, AssetId id);
/// Makes one character of these files or folders, in place of the assets `replaced`, and shows it in Animate.
void makeCharacter(const Workbench &bench, const QStringList &paths, const QList<AssetId> &replaced);

/// An action for each command above, and for relinking and reviewing, on the selected sprites.
void addArtActions(const Workbench &bench, QMenu &menu);

} // namespace hitlab
