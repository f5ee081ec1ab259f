#pragma once

#include "core/collision/method.h"
#include "core/mask/overlap.h"

// What methods use to tell their verdicts for all moves of B at once.
namespace hitlab {

/// Where the solid pixels collide.
PlacedMask exactMoves(const Pair &pair, const Progress &progress);
/// The same as a Method's `moves`.
Result<MoveVerdicts> pixelMoves(const Pair &pair, const Trial &trial, const Progress &progress);
/// For a method that can only be tried: every move at which the boxes are near is a doubt.
Result<MoveVerdicts> doubtAllMoves(const Pair &pair, const Trial &trial, const Progress &progress);
/// The posed pixels with at least this alpha, whatever the sprite's own threshold and mask edits.
PlacedMask posedAlpha(const PosedSprite &sprite, int threshold);
/// The moves that make two pixels side by side collide.
PlacedMask wideMoves(const PlacedMask &a, const PlacedMask &b, const Progress &progress);

/// The moves at which the sprites' pixel boxes share a pixel.
IntRect boxMoves(const Pair &pair);
/// The moves at which some shape of A may overlap some shape of B.
IntRect movesNear(const Box &a, const Box &b);
/// Adds the moves at which the insides of two shapes meet. Each is convex, or a point or a segment, and
/// `radius` is by how much they are widened together.
void addOverlappingMoves(PlacedMask &moves, const Ring &a, const Ring &b, double radius = 0);
MoveVerdicts convexMoves(const Ring &a, const Ring &b, double radius = 0);

} // namespace hitlab
