#pragma once

#include "core/geometry/shape.h"

// A piece is a convex ring that runs clockwise on screen.
namespace hitlab {

constexpr size_t mostPieceVertices = 8;

/// What an engine asks of a piece, in pixels.
struct PieceLimits {
    /// The least distance between any two vertices.
    double spacing = 1e-3;
    /// The least distance of each vertex from the line between its neighbours.
    double bulge = 1e-3;
};

/// The piece's least width.
double thicknessOf(const Ring &piece);
/// The number of vertices and edges that break the limits.
int countFlaws(const Ring &piece, const PieceLimits &limits);
/// 1 for a sound piece, and more for flaws, for a sliver and for too many vertices.
double costOf(const Ring &piece, const PieceLimits &limits);
/// True if the segment passes through a pixel centre. A point on a cut may fall between two pieces once an
/// engine has rounded them.
bool passesPixelCentre(Vec2 from, Vec2 to);

/// Appends the piece, cut where that lowers its cost. No part has more than mostPieceVertices.
void divideInto(std::vector<Ring> &parts, const Ring &piece, const PieceLimits &limits);
/// Joins neighbours with a whole edge in common, where that lowers their cost.
void mergeNeighbours(std::vector<Ring> &pieces, const PieceLimits &limits);

/// A piece within the limits whose outline is less than a pixel from this one's, if there is one.
std::optional<Ring> mendPiece(const Ring &piece, const PieceLimits &limits);

} // namespace hitlab
