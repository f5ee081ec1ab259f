#pragma once

#include "core/geometry/shape.h"

// A piece is a convex ring that runs clockwise on screen.
namespace hitlab {

constexpr size_t mostPieceVertices = 8;

/// A physics engine's minimum sizes for a convex piece, in pixels.
struct PieceLimits {
    /// The least distance between any two vertices.
    double spacing = 1e-3;
    /// The least distance of each vertex from the line between its neighbours.
    double bulge = 1e-3;
};

/// The piece's least width.
double thicknessOf(const Ring &piece);
/// Counts the violations of the limits: vertices that are too flat, and pairs of vertices that are too close.
int countFlaws(const Ring &piece, const PieceLimits &limits);
/// Rates a piece; lower is better. A good piece costs about 1. Violating the limits, being a sliver or having
/// too many vertices adds to the cost.
double costOf(const Ring &piece, const PieceLimits &limits);
/// True if the segment passes through a pixel centre. Such cuts are avoided, because an engine's rounding can
/// leave a point on a cut outside both pieces.
bool passesPixelCentre(Vec2 from, Vec2 to);

/// Appends the piece to `parts`, after cutting it wherever that lowers its cost. No part has more than
/// mostPieceVertices vertices.
void divideInto(std::vector<Ring> &parts, const Ring &piece, const PieceLimits &limits);
/// Merges neighbouring pieces that share a whole edge, wherever the merged piece has a lower costOf().
void mergeNeighbours(std::vector<Ring> &pieces, const PieceLimits &limits);

/// Adjusts the piece to meet the limits, moving its outline by less than a pixel. Empty if that is not
/// possible.
std::optional<Ring> mendPiece(const Ring &piece, const PieceLimits &limits);

} // namespace hitlab
