#pragma once

// Commands that read an asset's files again. Each works in the background and makes one undo step.

#include "app/workbench/workbench.h"

namespace hitlab {

/// Art that has no key yet starts with the likely one, and with `guess` an unsliced sheet with a guess.
void openSliceDialog(const Workbench &bench, AssetId id, bool guess);

/// `suggestsHitboxes` starts it with the use of the file's hitboxes ticked.
void openLayersDialog(const Workbench &bench, AssetId id, bool suggestsHitboxes);
/// Adds the map that the asset was read from once more, as a level.
void addLevelOf(const Workbench &bench, AssetId id);
/// Replaces each list of assets, and their sprites, with one animation of their files.
void combineIntoAnimations(const Workbench &bench, const QList<QList<AssetId>> &sequences);

/// An action for each command above, and for relinking and reviewing, on the selected sprites.
void addArtActions(const Workbench &bench, QMenu &menu);

} // namespace hitlab
