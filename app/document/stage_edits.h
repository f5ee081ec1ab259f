#pragma once

#include "app/document/document.h"

namespace hitlab::edits {

// Changes to the character of the Animate workspace, which is the current sprite, and to its opponent.

/// Returns 1 if the sprite faces right in its current pose, and -1 if it faces left.
int facingSignOf(const Document::State &state, const Sprite &sprite);
/// Records whether the current sprite's art faces left or right. The opponent is then moved in front of the
/// sprite and turned to face it.
Document::Change setFacing(Facing facing);
/// The current sprite's opponent, or nullptr if there is no character or no opponent.
const Sprite *currentOpponent(const Document::State &state);

/// Adds a sprite of this asset as the opponent, on the same ground line as the character and facing it.
/// Replaces any previous opponent.
Document::Change setOpponent(AssetId asset);
void removeOpponent(Document::State &state);
/// Moves the opponent to this many pixels from the character's position, measured in the direction that the
/// character faces.
Document::Change setOpponentDistance(double distance);
/// Finds the point under the middle of the character's feet in the frame shown, and makes that point the
/// pivot of all frames.
void putPivotAtFeet(Document::State &state);

} // namespace hitlab::edits
