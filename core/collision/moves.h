#pragma once

#include "core/collision/method.h"
#include "core/mask/overlap.h"

// Helpers that compute a collision method's verdicts for all moves at once. A move is a whole-pixel offset of
// sprite B.
namespace hitlab {

/// Returns the whole-pixel offsets of sprite B at which the two sprites' solid pixels collide.
PlacedMask exactMoves(const Pair &pair, const Progress &progress);
/// Wraps exactMoves() so that it can be used as Method::moves.
Result<MoveVerdicts> pixelMoves(const Pair &pair, const Trial &trial, const Progress &progress);
/// The fallback Method::moves, for a collision method that cannot decide many offsets at once. It marks every
/// offset at which the sprites' boxes are near each other, to be tested one by one.
Result<MoveVerdicts> doubtAllMoves(const Pair &pair, const Trial &trial, const Progress &progress);
/// Returns the world pixels at which the sprite's alpha is at least `threshold`. It ignores the sprite's own
/// alpha threshold and mask edits.
PlacedMask posedAlpha(const PosedSprite &sprite, int threshold);
/// Finds the offsets of `b` at which two horizontally adjacent pixels both collide.
PlacedMask wideMoves(const PlacedMask &a, const PlacedMask &b, const Progress &progress);

/// Returns the offsets of sprite B at which the two sprites' bounding boxes share a pixel.
IntRect boxMoves(const Pair &pair);
/// Returns the offsets of sprite B at which a shape inside box `a` could overlap a shape inside box `b`.
IntRect movesNear(const Box &a, const Box &b);
/// Adds to `moves` the offsets of shape `b` at which its interior overlaps that of shape `a`. Each shape is a
/// convex polygon, a point or a segment. To test circles and capsules, pass their centre points or segments,
/// and the sum of their radii as `radius`.
void addOverlappingMoves(PlacedMask &moves, const Ring &a, const Ring &b, double radius = 0);
MoveVerdicts convexMoves(const Ring &a, const Ring &b, double radius = 0);

} // namespace hitlab
