#pragma once

#include "app/document/document.h"

namespace hitlab::edits {

// Changes to the character of the Animate workspace, which is the current sprite, and to its opponent.

/// 1 if the sprite looks to the right as it is posed, and -1 if to the left.
int facingSignOf(const Document::State &state, const Sprite &sprite);
/// Sets which way the current sprite faces in its art. Its opponent moves to that side and turns to face it.
Document::Change setFacing(Facing facing);
/// The current sprite's opponent, or nullptr if there is no character or no opponent.
const Sprite *currentOpponent(const Document::State &state);

/// Stands a sprite of this asset on the character's ground, facing it, in place of any other opponent.
Document::Change setOpponent(AssetId asset);
void removeOpponent(Document::State &state);
/// Pixels from the character's position to the opponent's, in the way that the character faces.
Document::Change setOpponentDistance(double distance);
/// Sets the pivot of all frames to the point under the middle of the feet in the frame shown.
void putPivotAtFeet(Document::State &state);

} // namespace hitlab::edits
