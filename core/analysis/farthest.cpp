// Finds the pixel that is farthest from a set of target pixels, using an exact Euclidean distance transform
// that is computed one row at a time. Within a row, the squared distance to the nearest target of one column
// is a parabola in x. The minimum over all columns' parabolas is a pixel's squared distance to its nearest
// target.

#include "core/analysis/farthest.h"

#include <algorithm>

namespace hitlab {

namespace {

class DistanceRows
{
public:
    DistanceRows(const BitMask &targets, bool value)
        : m_targets(targets), m_value(value), m_above(targets.width(), -none), m_below(targets.width(), -1)
    {
    }

    /// Advances to row `y`; rows must be visited from top to bottom. False when there is no target at all.
    bool moveTo(int y)
    {
        m_lowest.clear();
        m_current = 0;
        for (int x = 0; x < m_targets.width(); ++x) {
            while (m_below[x] < y) {
                m_above[x] = m_below[x] >= 0 ? m_below[x] : -none;
                m_below[x] = nextTarget(x, m_below[x] + 1);
            }
            if (const qint64 gap = std::min(y - m_above[x], m_below[x] - y); gap < none / 2)
                addParabola({x, gap * gap + qint64{x} * x});
        }
        return !m_lowest.empty();
    }

    /// The squared distance to the nearest target. Columns must be visited from left to right.
    qint64 squaredDistanceAt(int x)
    {
        const auto valueOf = [&](size_t i) { return m_lowest[i].key + qint64{x} * (x - 2 * m_lowest[i].x); };
        while (m_current + 1 < m_lowest.size() && valueOf(m_current + 1) <= valueOf(m_current))
            ++m_current;
        return valueOf(m_current);
    }

private:
    static constexpr int none = 1 << 28;

    struct Parabola {
        int x = 0;
        /// The parabola's value at column 0.
        qint64 key = 0;
    };

    int nextTarget(int x, int y) const
    {
        while (y < m_targets.height() && m_targets.testInside(x, y) != m_value)
            ++y;
        return y < m_targets.height() ? y : none;
    }

    void addParabola(Parabola next)
    {
        for (; m_lowest.size() >= 2; m_lowest.pop_back()) {
            const Parabola last = m_lowest.back();
            const Parabola before = m_lowest[m_lowest.size() - 2];
            if ((last.key - before.key) * (next.x - last.x) < (next.key - last.key) * (last.x - before.x))
                break;
        }
        m_lowest.push_back(next);
    }

    const BitMask &m_targets;
    bool m_value;
    /// For each column, the row of the nearest target pixel above the current row, and of the nearest one
    /// below it.
    std::vector<int> m_above;
    std::vector<int> m_below;
    std::vector<Parabola> m_lowest;
    size_t m_current = 0;
};

} // namespace

std::optional<Farthest> findFarthest(const BitMask &among, const BitMask &targets, bool value,
                                     const Progress &progress)
{
    DistanceRows rows(targets, value);
    std::optional<Farthest> farthest;
    for (int y = 0; y < among.height() && !progress.isCancelled(); ++y) {
        const std::vector<Run> runs = among.runs(y);
        if (!runs.empty() && !rows.moveTo(y))
            break;
        for (const Run run : runs) {
            for (int x = run.begin; x < run.end; ++x) {
                if (const qint64 squared = rows.squaredDistanceAt(x);
                    !farthest || squared > farthest->squaredDistance)
                    farthest = {{x, y}, squared};
            }
        }
    }
    return farthest;
}

} // namespace hitlab
