// Threshold accepting (Dueck and Scheuer), a form of simulated annealing. A random move is accepted if it
// costs less than a threshold, which gradually falls to 0.

#include "core/fit/annealing.h"

#include <random>

namespace hitlab {
namespace {

/// The most sweeps in one annealing run. A sweep tries one move for each corner. Up to this limit, an outline
/// with fewer corners gets more sweeps, so that the total number of moves stays the same.
constexpr int mostSweeps = 500;
/// How many wrong pixels a move may add at the start of annealing, for each pixel of the combined length of
/// the two edges at the moved corner.
constexpr double firstThreshold = 0.015;
/// The longest move, as a share of the length of the edges at a corner.
constexpr double longestMove = 0.06;

class MoveDealer
{
public:
    /// Returns a random move, by up to `reach`, of this corner or of the edge that starts at it.
    Splice deal(const OutlineEditor &editor, int loop, int index, double reach)
    {
        const auto at = [&](int offset) { return editor.corner(loop, index + offset).at; };
        const auto heading = [&](int edge) { return (at(edge + 1) - at(edge)).normalized(); };
        Splice splice{loop, index, 1, {editor.corner(loop, index)}};
        Vec2 from = at(0);
        Vec2 to = at(1);
        switch (m_engine() % 8) {
        case 0:
        case 1:
            from = from + heading(-1) * step(reach);
            break;
        case 2:
        case 3:
            from = from + heading(0) * step(reach);
            break;
        case 4:
            from = from + Vec2{step(reach), step(reach)};
            break;
        case 5:
            // Snap the edge to a whole pixel. The art's straight edges (see Guides) lie on whole pixels, and
            // a random move would seldom land exactly there.
            if (const Vec2 whole = ((from + to) / 2 + Vec2{step(reach), step(reach)}).rounded();
                std::abs(heading(0).x) > std::abs(heading(0).y))
                from.y = to.y = whole.y;
            else
                from.x = to.x = whole.x;
            break;
        default:
            from = from + heading(-1) * step(reach);
            to = to + heading(1) * step(reach);
        }
        splice.corners[0].at = editor.snapped(from);
        if (to != at(1)) {
            splice.corners.append({editor.snapped(to), editor.corner(loop, index + 1).origin});
            splice.removed = 2;
        }
        return splice;
    }

private:
    /// A random step of either sign, more often short than long. The std distributions are avoided because
    /// they differ between libraries.
    double step(double reach)
    {
        const double even = static_cast<double>(m_engine() % 2001) / 1000 - 1;
        return reach * even * even * even + (even < 0 ? -1.0 : 1.0) / 16;
    }

    std::minstd_rand m_engine;
};

} // namespace

void annealCorners(OutlineEditor &editor, int moves)
{
    const OutlineEditor start = editor;
    MoveDealer dealer;
    const int sweeps = std::min(mostSweeps, moves / cornerCount(editor.loops()));
    double change = 0;
    for (int sweep = 1; sweep <= sweeps; ++sweep) {
        const double heat = 1 - static_cast<double>(sweep) / sweeps;
        for (int loop = 0; loop < std::ssize(editor.loops()); ++loop) {
            for (int i = 0; i < editor.size(loop); ++i) {
                const Vec2 at = editor.corner(loop, i).at;
                const double span = (editor.corner(loop, i - 1).at - at).length()
                                    + (editor.corner(loop, i + 1).at - at).length();
                change += editor.applyIfUnder(dealer.deal(editor, loop, i, span * longestMove * (0.2 + heat)),
                                              span * firstThreshold * heat * heat);
            }
        }
    }
    if (change >= 0)
        editor = start;
}

} // namespace hitlab
