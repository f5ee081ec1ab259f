#pragma once

#include "core/geometry/shape.h"

#include <functional>

namespace hitlab {

/// A valid polygon that straight cuts divide into faces. A node is one corner of one face, so a cut doubles
/// the nodes at its ends. A cut can also join a hole to the outline, which makes no new face.
class Subdivision
{
public:
    /// The end point of a cut. `at` is either the position of `node`, or a point on the edge that starts at
    /// `node`.
    struct Landing {
        int node = 0;
        Vec2 at;
    };

    explicit Subdivision(const Polygon &polygon);

    int nodeCount() const { return static_cast<int>(m_nodes.size()); }
    Vec2 at(int node) const { return m_nodes[node].at; }
    /// The previous and the next corner of the node's face.
    Vec2 cornerBefore(int node) const { return nextCorner(node, &Node::previous); }
    Vec2 cornerAfter(int node) const { return nextCorner(node, &Node::next); }
    bool isReflex(int node) const { return bulgeAt(node) < -onLineTolerance; }
    /// Whether this direction, of length 1, leads into the node's face.
    bool opensToward(int node, Vec2 direction) const;
    /// True if a cut from the node in this direction leaves a convex corner on both of its sides.
    bool isResolvedBy(int node, Vec2 direction) const;
    /// Returns the nodes within two grid cells of this node, except those at exactly its position. In a small
    /// polygon, those cells cover the whole polygon.
    std::vector<int> nodesAround(int node) const;
    std::vector<int> nodesAt(Vec2 point) const;

    /// Casts a ray from the node into its face, and returns the first corner or edge that it hits. Empty if
    /// rounding makes the answer uncertain.
    std::optional<Landing> cast(int node, Vec2 direction) const;
    void cut(int node, Landing landing);
    /// The faces as rings that run clockwise on screen. Every hole must have been joined to the outline.
    std::vector<Ring> faces() const;

private:
    struct Node {
        Vec2 at;
        int previous = 0;
        int next = 0;
    };

    double bulgeAt(int node) const;
    Vec2 nextCorner(int node, int Node::*step) const;
    /// The unit directions from the node along its outgoing edge, and back along its incoming edge.
    std::pair<Vec2, Vec2> wedgeOf(int node) const;
    void link(int from, int to);
    int splitEdge(int node, Vec2 point);
    void joinTouchingRings();

    QPoint cellOf(Vec2 point) const;
    void forEachCellAlong(Vec2 from, Vec2 to, const std::function<void(size_t)> &visit) const;
    void indexEdge(int node);

    std::vector<Node> m_nodes;
    /// A square grid over the polygon. Each cell lists the nodes whose edges may pass through it.
    Box m_bounds;
    int m_cellsASide = 1;
    double m_cellSize = 1;
    std::vector<std::vector<int>> m_cells;
};

} // namespace hitlab
