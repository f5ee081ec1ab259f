#include "core/mask/silhouette.h"

#include "core/geometry/enclosing.h"

namespace hitlab {

Enclosure enclose(const BitMask &mask)
{
    // Only the first and last pixel of a row can be on the hull.
    std::vector<Vec2> corners;
    for (int y = 0; y < mask.height(); ++y) {
        const std::vector<Run> runs = mask.runs(y);
        if (runs.empty())
            continue;
        const Ring row = Box::of(IntRect::fromEdges(runs.front().begin, y, runs.back().end, y + 1)).corners();
        corners.insert(corners.end(), row.begin(), row.end());
    }
    const Ring hull = convexHull(std::move(corners));
    return {hull, smallestRectangle(hull), smallestCircle(hull)};
}

Silhouette::Silhouette(BitMask mask)
    : m_mask(std::move(mask)), m_solidCount(m_mask.count()), m_solidBox(m_mask.bounds())
{
}

const Enclosure &Silhouette::enclosure() const
{
    std::call_once(m_enclosed, [this] { m_enclosure = enclose(m_mask); });
    return m_enclosure;
}

} // namespace hitlab
