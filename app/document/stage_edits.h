#pragma once

#include "app/document/document.h"

namespace hitlab::edits {

// Changes to the character of the Animate workspace, which is the current sprite, and to its opponent.

/// 1 if the sprite looks to the right as it is posed, and -1 if to the left.
int facingSignOf(const Document::State &state, const Sprite &sprite);
/// Says which way the current sprite looks in its art. Its opponent goes to that side, and turns to it.
Document::Change setFacing(Facing facing);
/// nullptr without a character or an opponent.
const Sprite *currentOpponent(const Document::State &state);

/// Stands a sprite of this asset on the character's ground, facing it, in place of any other opponent.
Document::Change setOpponent(AssetId asset);
void removeOpponent(Document::State &state);
/// Pixels from the character's position to the opponent's, in the way that the character faces.
Document::Change setOpponentDistance(double distance);
/// For all frames, under the middle of the feet on the frame on show.
void putPivotAtFeet(Document::State &state);

} // namespace hitlab::edits
