#pragma once

#include "core/collision/hitbox_pairs.h"
#include "core/collision/method.h"

namespace hitlab::methods {

// What the methods that test hitboxes share.

/// The hitbox's name in quotes, followed by its kind if that differs from the name.
QString hitboxText(const Hitbox &hitbox);
/// The outlines of all hitboxes of both sprites.
Figure hitboxesFigure(const Pair &pair);
/// Builds the step that tests one pair of hitboxes. It points to line 2 of the pseudo-code if their kinds do
/// not collide, and otherwise to line 3.
Step meetingStep(const Hitbox &a, const Hitbox &b, bool canMeet);
double hitboxesCost(const Pair &pair, const Trial &trial);
/// Finds the moves of B at which two hitboxes of colliding kinds overlap or are nearer than `gap`.
Result<MoveVerdicts> meetingMoves(const Pair &pair, double gap, const Progress &progress);

} // namespace hitlab::methods
