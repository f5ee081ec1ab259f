#pragma once

// Commands that read an asset's files again. Each works in the background and makes one undo step.

#include "app/workbench/workbench.h"

namespace hitlab {

/// Opens the slicing dialog for the asset. If the art has no colour key, the dialog suggests one. With
/// `guess`, an unsliced sheet starts with a guessed slicing.
void openSliceDialog(const Workbench &bench, AssetId id, bool guess);

/// Opens the dialog for choosing the asset's layers: the solid layers of a level, or else the layers of its
/// picture.
void openLayersDialog(const Workbench &bench, AssetId id);
/// Makes one character of these files or folders, in place of the assets `replaced`, and shows it in Animate.
void makeCharacter(const Workbench &bench, const QStringList &paths, const QList<AssetId> &replaced);

/// An action for each command above, and for relinking and reviewing, on the selected sprites.
void addArtActions(const Workbench &bench, QMenu &menu);

} // namespace hitlab
