#pragma once

#include "core/collision/method.h"
#include "core/mask/overlap.h"

// Helpers with which methods compute their verdicts for all moves of B at once. A move is a whole-pixel
// offset of B.
namespace hitlab {

/// The moves of B at which the solid pixels collide.
PlacedMask exactMoves(const Pair &pair, const Progress &progress);
/// exactMoves() in the form of a Method's `moves`.
Result<MoveVerdicts> pixelMoves(const Pair &pair, const Trial &trial, const Progress &progress);
/// Serves as `moves` for a method that has no shortcut. It marks every move at which the boxes are near each
/// other, to be tested one by one.
Result<MoveVerdicts> doubtAllMoves(const Pair &pair, const Trial &trial, const Progress &progress);
/// The posed pixels with at least this alpha, whatever the sprite's own threshold and mask edits.
PlacedMask posedAlpha(const PosedSprite &sprite, int threshold);
/// Finds the moves at which two horizontally adjacent pixels both collide.
PlacedMask wideMoves(const PlacedMask &a, const PlacedMask &b, const Progress &progress);

/// The moves at which the sprites' pixel boxes share a pixel.
IntRect boxMoves(const Pair &pair);
/// The moves at which some shape of A may overlap some shape of B.
IntRect movesNear(const Box &a, const Box &b);
/// Adds the moves at which the interiors of two shapes overlap. Each shape is convex, a point or a segment.
/// `radius` is the sum of the radii by which the two are widened.
void addOverlappingMoves(PlacedMask &moves, const Ring &a, const Ring &b, double radius = 0);
MoveVerdicts convexMoves(const Ring &a, const Ring &b, double radius = 0);

} // namespace hitlab
