#pragma once

// Commands that read an asset's files again. Each works in the background and makes one undo step.

#include "app/workbench/workbench.h"

namespace hitlab {

/// A notice of what needs review, then of `warnings`, with a button that opens the review. It has no lines
/// when all is well.
Notice artNotice(const Workbench &bench, const QStringList &warnings);

/// Art that has no key yet starts with the likely one, and with `guess` an unsliced sheet with a guess.
void openSliceDialog(const Workbench &bench, AssetId id, bool guess);

/// `suggestsHitboxes` starts it with the use of the file's hitboxes ticked.
void openLayersDialog(const Workbench &bench, AssetId id, bool suggestsHitboxes);
/// Adds the map that the asset was read from once more, as a level.
void addLevelOf(const Workbench &bench, AssetId id);
/// Replaces each list of assets, and their sprites, with one animation of their files.
void combineIntoAnimations(const Workbench &bench, const QList<QList<AssetId>> &sequences);

/// Asks for the asset's file in its new place, and keeps its hitboxes. Other missing art that moved
/// with it is found too.
void relinkArt(const Workbench &bench, AssetId id);

/// An action for each command above, on the selected sprites.
void addArtActions(const Workbench &bench, QMenu &menu);

} // namespace hitlab
