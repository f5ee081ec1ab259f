#pragma once

#include "core/collision/hitbox_pairs.h"
#include "core/collision/method.h"

namespace hitlab::methods {

// Code shared by the collision methods that test hitboxes.

/// The hitbox's name in quotes, followed by its kind if that differs from the name.
QString hitboxText(const Hitbox &hitbox);
/// Builds a diagram of the outlines of both sprites' hitboxes.
Figure hitboxesFigure(const Pair &pair);
/// Builds the step that tests one pair of hitboxes. It points to line 2 of the pseudo-code if their kinds do
/// not collide, and otherwise to line 3.
Step meetingStep(const Hitbox &a, const Hitbox &b, bool canMeet);
double hitboxesCost(const Pair &pair, const Trial &trial);
/// Finds the whole-pixel offsets of sprite B at which a hitbox of A and a hitbox of B overlap or are nearer
/// than `gap`. Only hitboxes whose kinds collide are compared.
Result<MoveVerdicts> meetingMoves(const Pair &pair, double gap, const Progress &progress);

} // namespace hitlab::methods
