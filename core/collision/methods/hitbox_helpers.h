#pragma once

#include "core/collision/hitbox_pairs.h"
#include "core/collision/method.h"

namespace hitlab::methods {

// What the methods that test hitboxes share.

/// The hitbox's name in quotes, followed by its kind if that differs from the name.
QString hitboxText(const Hitbox &hitbox);
/// The outlines of all hitboxes of both sprites.
Figure hitboxesFigure(const Pair &pair);
/// The step in which one pair of hitboxes is tested: line 2 of the pseudo-code if their kinds do not meet, or
/// else line 3.
Step meetingStep(const Hitbox &a, const Hitbox &b, bool canMeet);
double hitboxesCost(const Pair &pair, const Trial &trial);
/// The moves of B at which two hitboxes that can meet overlap, or come nearer than `gap`.
Result<MoveVerdicts> meetingMoves(const Pair &pair, double gap, const Progress &progress);

} // namespace hitlab::methods
