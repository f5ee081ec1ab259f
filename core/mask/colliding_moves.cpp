// Finds all offsets (moves) of mask B at which it collides with mask A, as a Minkowski sum of pixel runs.
// Once B is turned by 180 degrees, adding a run of A to a run of B gives the run of offsets at which those
// two collide. Each row of the result collects these sums from every pair of rows with that vertical offset.
// Most pairs add nothing new, and are skipped after one comparison with the stretch that is already filled.

#include "core/mask/overlap.h"

#include <algorithm>
#include <bit>
#include <span>

namespace hitlab {

namespace {

using Word = BitMask::Word;

Run sumOf(Run a, Run b)
{
    return {a.begin + b.begin, a.end + b.end - 1};
}

/// A mask's rows as runs and as bits.
class RowRuns
{
public:
    RowRuns(const BitMask &mask, bool isTurned) : m_bits(isTurned ? BitMask(mask.size()) : mask), m_starts{0}
    {
        for (int y = 0; y < mask.height(); ++y) {
            const size_t first = m_runs.size();
            mask.appendRuns(isTurned ? mask.height() - 1 - y : y, m_runs);
            const std::span own = std::span(m_runs).subspan(first);
            if (isTurned) {
                std::ranges::reverse(own);
                for (Run &run : own) {
                    run = {mask.width() - run.end, mask.width() - run.begin};
                    m_bits.fill(y, run);
                }
            }
            m_starts.push_back(m_runs.size());
            m_spans.push_back(own.empty() ? Run{} : Run{own.front().begin, own.back().end});
            int pattern = y;
            for (int earlier = std::max(0, y - 8); earlier < y; ++earlier)
                pattern = std::ranges::equal(own, runs(earlier)) ? m_patterns[earlier] : pattern;
            m_patterns.push_back(pattern);
        }
    }

    int height() const { return m_bits.height(); }
    std::span<const Run> runs(int y) const
    {
        return {m_runs.data() + m_starts[y], m_runs.data() + m_starts[y + 1]};
    }
    std::span<const Word> words(int y) const
    {
        return {m_bits.row(y), static_cast<size_t>(m_bits.wordsPerRow())};
    }
    /// The columns from the row's first set pixel to its last.
    Run span(int y) const { return m_spans[y]; }
    /// Returns an id for the row's contents. Identical rows near each other share an id, as happens in
    /// stripes and dithering.
    int pattern(int y) const { return m_patterns[y]; }

private:
    BitMask m_bits;
    std::vector<Run> m_runs;
    std::vector<size_t> m_starts;
    std::vector<Run> m_spans;
    std::vector<int> m_patterns;
};

class MoveRow
{
public:
    MoveRow(BitMask &moves, int y) : m_moves(moves), m_y(y) {}
    ~MoveRow() { m_moves.fill(m_y, m_filled); }
    Q_DISABLE_COPY_MOVE(MoveRow)

    void add(const RowRuns &a, int rowA, const RowRuns &b, int rowB)
    {
        const Run spanA = a.span(rowA);
        const Run spanB = b.span(rowB);
        if (spanA.end == 0 || spanB.end == 0 || isFilled(sumOf(spanA, spanB)))
            return;
        if (a.runs(rowA).size() * b.runs(rowB).size() <= 16) {
            for (const Run one : a.runs(rowA)) {
                for (const Run other : b.runs(rowB))
                    fill(sumOf(one, other));
            }
            return;
        }
        const std::pair patterns{a.pattern(rowA), b.pattern(rowB)};
        if (std::ranges::find(m_recent, patterns) != m_recent.end())
            return;
        m_recent[m_recentCount++ % m_recent.size()] = patterns;
        if (a.runs(rowA).size() <= b.runs(rowB).size())
            addBusy(a.runs(rowA), b, rowB);
        else
            addBusy(b.runs(rowB), a, rowA);
    }

private:
    bool isFilled(Run run) const { return run.begin >= m_filled.begin && run.end <= m_filled.end; }

    void fill(Run run)
    {
        if (run.begin <= m_filled.end && run.end >= m_filled.begin)
            m_filled = {std::min(run.begin, m_filled.begin), std::max(run.end, m_filled.end)};
        else
            m_moves.fill(m_y, run.end - run.begin > m_filled.end - m_filled.begin
                                  ? std::exchange(m_filled, run)
                                  : run);
    }

    /// Adds the offsets at which `runs` collide with row `row` of `other`. Use it for a row with many short
    /// runs, where shifting and ORing the row's bits is usually quicker than handling each pair of runs.
    void addBusy(std::span<const Run> runs, const RowRuns &other, int row)
    {
        const std::span<const Word> words = other.words(row);
        for (const Run run : runs) {
            if (isFilled(sumOf(run, other.span(row))))
                continue;
            if ((run.end - run.begin) * std::ssize(words) > 8 * std::ssize(other.runs(row))) {
                for (const Run one : other.runs(row))
                    fill(sumOf(run, one));
                continue;
            }
            for (int x = run.begin; x < run.end; ++x) {
                // The last word written may belong to the next row. If so, only zeros are ORed into it.
                Word *to = m_moves.row(m_y) + (x >> 6);
                const int shift = x & 63;
                to[0] |= words[0] << shift;
                for (size_t i = 1; i < words.size(); ++i)
                    to[i] |= words[i] << shift | words[i - 1] >> 1 >> (63 - shift);
                to[words.size()] |= words.back() >> 1 >> (63 - shift);
            }
        }
        const Run whole = sumOf({runs.front().begin, runs.back().end}, other.span(row));
        m_moves.fill(m_y, m_filled);
        if (const Run found = m_moves.runAround((whole.begin + whole.end) / 2, m_y); found.end > found.begin)
            fill(found);
    }

    BitMask &m_moves;
    int m_y;
    /// A stretch of offsets that are all known to collide. It is written to the mask only when the row is
    /// finished.
    Run m_filled;
    std::array<std::pair<int, int>, 4> m_recent{{{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}}};
    size_t m_recentCount = 0;
};

} // namespace

PlacedMask collidingMoves(const PlacedMask &a, const PlacedMask &b, const Progress &progress)
{
    PlacedMask moves(overlappingMoves(a.area(), b.area()));
    if (moves.area().isEmpty())
        return moves;
    const RowRuns rowsA(a.bits, false);
    const RowRuns rowsB(b.bits, true);
    for (int y = 0; y < moves.bits.height() && !progress.isCancelled(); ++y) {
        const int first = std::max(0, y - rowsB.height() + 1);
        const int end = std::min(y + 1, rowsA.height());
        // Start with the middle rows. They are usually the widest, so the other rows then have little to add.
        const int middle = (first + end) / 2;
        MoveRow row(moves.bits, y);
        for (int rowA = middle; rowA < end; ++rowA)
            row.add(rowsA, rowA, rowsB, y - rowA);
        for (int rowA = middle - 1; rowA >= first; --rowA)
            row.add(rowsA, rowA, rowsB, y - rowA);
    }
    return moves;
}

} // namespace hitlab
