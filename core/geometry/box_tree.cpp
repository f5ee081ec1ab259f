#include "core/geometry/box_tree.h"

namespace hitlab {

BoxTree::BoxTree(const std::vector<Box> &boxes, Order order)
{
    std::vector<Node> leaves;
    leaves.reserve(boxes.size());
    for (const Box &box : boxes)
        leaves.push_back({box, static_cast<int>(leaves.size())});
    m_nodes.reserve(2 * leaves.size());
    if (!leaves.empty() && order == Order::AlongALine)
        addBranchInOrder(leaves);
    else if (!leaves.empty())
        addBranch(leaves);
}

void BoxTree::addBranchInOrder(std::span<const Node> leaves)
{
    const size_t branch = m_nodes.size();
    m_nodes.push_back(leaves.front());
    m_nodes[branch].size = 2 * static_cast<int>(leaves.size()) - 1;
    if (leaves.size() == 1)
        return;
    addBranchInOrder(leaves.first(leaves.size() / 2));
    const size_t second = m_nodes.size();
    addBranchInOrder(leaves.subspan(leaves.size() / 2));
    m_nodes[branch].box = m_nodes[branch + 1].box.united(m_nodes[second].box);
}

void BoxTree::addBranch(std::span<Node> leaves)
{
    Node branch = leaves.front();
    for (const Node &leaf : leaves)
        branch.box = branch.box.united(leaf.box);
    branch.size = 2 * static_cast<int>(leaves.size()) - 1;
    m_nodes.push_back(branch);
    if (branch.isLeaf())
        return;
    const size_t half = leaves.size() / 2;
    const double Vec2::*axis = branch.box.width() > branch.box.height() ? &Vec2::x : &Vec2::y;
    std::ranges::nth_element(leaves, leaves.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [axis](const Node &leaf) { return leaf.box.center().*axis; });
    addBranch(leaves.first(half));
    addBranch(leaves.subspan(half));
}

} // namespace hitlab
