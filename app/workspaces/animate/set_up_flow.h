#pragma once

#include "app/workbench/workbench.h"
#include "core/edits/set_up.h"

namespace hitlab {

// Keys and whole set-ups on their way to other frames, other characters and other windows.

/// The selected keys, or without any all keys of the selected frames.
void copySelectedKeys(const Workbench &bench);
/// All animations, tracks and properties of the current sprite's asset.
void copySetUp(const Workbench &bench);
/// False when the clipboard has neither keys nor a set-up.
bool pasteKeysOrSetUp(const Workbench &bench);
/// Puts it on the current sprite's asset, says what matched, and offers to follow the new art.
void takeSetUp(const Workbench &bench, const SetUp &setUp);

} // namespace hitlab
