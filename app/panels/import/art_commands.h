#pragma once

// Commands that read an asset's files again. Each works in the background and makes one undo step.

#include "app/workbench/workbench.h"

namespace hitlab {

/// Opens the dialog that slices the asset's sprite sheet into frames. If the art has no colour key (a
/// background colour treated as transparent), the dialog suggests one. With `guess`, it also suggests how to
/// slice a sheet that is not sliced yet.
void openSliceDialog(const Workbench &bench, AssetId id, bool guess);

/// Opens the dialog for choosing the asset's layers: the solid layers of a level, or else the layers of its
/// picture.
void openLayersDialog(const Workbench &bench, AssetId id);
/// Imports a Godot scene again, with the shapes that only a script turns on.
void showScriptShapes(const Workbench &bench, AssetId id);
/// Imports these files or folders as one character that replaces the assets in `replaced`, and shows it in
/// the Animate workspace.
void makeCharacter(const Workbench &bench, const QStringList &paths, const QList<AssetId> &replaced);

/// Adds the actions that slice, choose layers for, relink and review the art of the selected sprites.
void addArtActions(const Workbench &bench, QMenu &menu);

} // namespace hitlab
