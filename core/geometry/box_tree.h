#pragma once

#include "core/geometry/primitives.h"

#include <array>

namespace hitlab {

/// A bounding volume hierarchy, split at the median: finds the boxes near a place without trying them all. A
/// visitor callback receives indices into the list of boxes that the tree was built from, and can end the
/// search by returning true.
class BoxTree
{
public:
    BoxTree() = default;
    /// Use AlongALine for boxes that are already in order along a path, such as an outline's edges. The tree
    /// then skips sorting them.
    enum class Order { Any, AlongALine };
    explicit BoxTree(const std::vector<Box> &boxes, Order order = Order::Any);

    Box bounds() const { return m_nodes.empty() ? Box() : m_nodes.front().box; }

    /// Visits the boxes that overlap or touch `area`.
    template <typename Visit>
    bool anyTouching(const Box &area, Visit visit) const
    {
        for (size_t i = 0; i < m_nodes.size();) {
            const Node &node = m_nodes[i];
            const bool touches = node.box.left <= area.right && node.box.right >= area.left
                                 && node.box.top <= area.bottom && node.box.bottom >= area.top;
            if (touches && node.isLeaf() && visit(node.item))
                return true;
            i += touches ? 1 : node.size;
        }
        return false;
    }

    /// Visits each pair of boxes, one from each tree, that are at most `reach` apart once `other` is moved by
    /// `shift`. Near pairs tend to come first, and the visitor may lower `reach` (branch and bound).
    template <typename Visit>
    bool anyPairWithin(const BoxTree &other, Vec2 shift, const double &reach, Visit visit) const
    {
        if (m_nodes.empty() || other.m_nodes.empty())
            return false;
        const auto pairOf = [shift](const Node *own, const Node *theirs) {
            const Box &a = own->box;
            const Box b = theirs->box.translated(shift);
            const Vec2 gap{std::max({a.left - b.right, b.left - a.right, 0.0}),
                           std::max({a.top - b.bottom, b.top - a.bottom, 0.0})};
            return NodePair{own, theirs, dot(gap, gap)};
        };
        // The stack holds at most one waiting pair for each level of the two trees.
        std::array<NodePair, 2 * mostLevels> waiting;
        waiting[0] = pairOf(m_nodes.data(), other.m_nodes.data());
        for (size_t count = 1; count > 0;) {
            const auto [own, theirs, squaredGap] = waiting[--count];
            if (squaredGap > reach * reach)
                continue;
            if (own->isLeaf() && theirs->isLeaf()) {
                if (visit(own->item, theirs->item))
                    return true;
                continue;
            }
            const bool splitsOwn = theirs->isLeaf() || (!own->isLeaf() && own->girth() > theirs->girth());
            const NodePair one = splitsOwn ? pairOf(own->first(), theirs) : pairOf(own, theirs->first());
            const NodePair two = splitsOwn ? pairOf(own->second(), theirs) : pairOf(own, theirs->second());
            waiting[count++] = one.squaredGap <= two.squaredGap ? two : one;
            waiting[count++] = one.squaredGap <= two.squaredGap ? one : two;
        }
        return false;
    }

private:
    static constexpr size_t mostLevels = 32;

    /// Nodes are stored in pre-order: each is followed by all of its descendants.
    struct Node {
        Box box;
        int item = 0;
        /// The number of nodes in this node's subtree, including the node itself.
        int size = 1;

        bool isLeaf() const { return size == 1; }
        double girth() const { return box.width() + box.height(); }
        const Node *first() const { return this + 1; }
        const Node *second() const { return first() + first()->size; }
    };
    struct NodePair {
        const Node *own;
        const Node *theirs;
        double squaredGap;
    };

    void addBranch(std::span<Node> leaves);
    void addBranchInOrder(std::span<const Node> leaves);

    std::vector<Node> m_nodes;
};

} // namespace hitlab
