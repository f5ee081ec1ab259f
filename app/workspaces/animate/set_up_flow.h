#pragma once

#include "app/workbench/workbench.h"
#include "core/edits/set_up.h"

namespace hitlab {

// Copies and pastes keys and whole set-ups between frames, characters and windows. A set-up is all the
// animations, tracks and properties of an asset.

/// Copies the selected keys to the clipboard, or all keys of the selected frames if no key is selected.
void copySelectedKeys(const Workbench &bench);
/// Copies the set-up of the current sprite's asset to the clipboard: all its animations, tracks and
/// properties.
void copySetUp(const Workbench &bench);
/// Pastes the keys or the set-up on the clipboard. Returns false if the clipboard holds neither.
bool pasteKeysOrSetUp(const Workbench &bench);
/// Applies copied animations, tracks and properties (a SetUp) to the current sprite's asset, and reports
/// which parts found a match in that asset. Then offers automatic tracking, to align the copied keyframes
/// with the new art.
void takeSetUp(const Workbench &bench, const SetUp &setUp);

} // namespace hitlab
