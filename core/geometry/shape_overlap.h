#pragma once

#include "core/geometry/box_tree.h"
#include "core/geometry/shape.h"

#include <optional>

namespace hitlab {

/// A shape whose edges are stored in a BoxTree, so that an overlap test examines only the edges near the
/// other shape.
class IndexedShape
{
public:
    struct Edge {
        Vec2 from;
        Vec2 to;

        Edge translated(Vec2 by) const { return {from + by, to + by}; }
    };

    explicit IndexedShape(const Shape &shape);

    Box bounds() const { return m_tree.bounds().grown(m_radius); }
    /// Returns a point inside both shapes once `other` is moved by `shift`. Empty if they are apart or only
    /// touch.
    std::optional<Vec2> findOverlap(const IndexedShape &other, Vec2 shift = {}) const;
    /// The distance to another shape, which must not overlap this one.
    double gapTo(const IndexedShape &other) const;

private:
    class SlabScan;

    bool contains(Vec2 point) const;
    /// The nearest points of the two shapes' edges, if they are nearer than `reach`.
    std::optional<Edge> shortestLink(const IndexedShape &other, Vec2 shift, double reach) const;

    /// The shape's edges. A circle or capsule has just one, its centre segment, which `m_radius` widens.
    std::vector<Edge> m_edges;
    double m_radius = 0;
    bool m_isRound = false;
    /// The highest corner of each ring.
    std::vector<Vec2> m_ringTops;
    BoxTree m_tree;
};

/// Returns a point inside both shapes, which may be concave and have holes. Empty if they are apart or only
/// touch.
std::optional<Vec2> findOverlap(const Shape &a, const Shape &b);

/// The distance between two shapes, which must not overlap.
double gapBetween(const Shape &a, const Shape &b);

} // namespace hitlab
