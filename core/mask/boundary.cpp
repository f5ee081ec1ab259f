#include "core/mask/boundary.h"

#include "core/mask/word_kernels.h"

#include <algorithm>
#include <bit>

namespace hitlab {

std::optional<Boundary> Boundary::of(const BitMask &mask)
{
    using Word = BitMask::Word;
    Boundary boundary;
    boundary.m_size = mask.size();
    const auto append = [](std::vector<std::int32_t> &xs, std::vector<std::int32_t> &ys, Word bits, int x,
                           int y) {
        for (; bits != 0; bits &= bits - 1) {
            xs.push_back(x + std::countr_zero(bits));
            ys.push_back(y);
        }
    };
    const auto wordAt = [&](int y, int i) {
        return y >= 0 && y < mask.height() && i >= 0 && i < mask.wordsPerRow() ? mask.row(y)[i] : Word{0};
    };
    Edges &upright = boundary.m_upright;
    Edges &level = boundary.m_level;
    const qint64 most = IntRect::of(mask.size()).area() / 4 + 64;
    for (int y = 0; y <= mask.height(); ++y) {
        for (int i = 0; i <= mask.wordsPerRow(); ++i) {
            const Word word = wordAt(y, i);
            append(upright.across, upright.along, word ^ (word << 1 | wordAt(y, i - 1) >> 63), 64 * i, y);
            append(level.along, level.across, word ^ wordAt(y - 1, i), 64 * i, y);
        }
        if (std::ssize(upright.along) + std::ssize(level.along) > most)
            return std::nullopt;
    }
    for (Edges *edges : {&upright, &level}) {
        edges->count = edges->along.size();
        for (std::vector<std::int32_t> *list : {&edges->along, &edges->across})
            list->resize(edges->count + 8, list->empty() ? 0 : list->back());
    }
    return boundary;
}

std::optional<BitMask> Boundary::posed(const Sampler &sampler, const IntRect &window) const
{
    const Affine toFrame = sampler.stepsToFrame();
    const Affine toSteps = toFrame.inverted();
    const double crossings = static_cast<double>(m_upright.count) * std::ceil(std::abs(toSteps.c))
                             + static_cast<double>(m_level.count) * std::ceil(std::abs(toSteps.a));
    if (sampler.bounds().isEmpty() || crossings > static_cast<double>(window.area())
        || window.grown(BitMask::wordBits).area() > INT_MAX)
        return std::nullopt;

    // Compute how near an edge a pixel centre may be before rounding could put it on the wrong side. This
    // margin is in world pixels, and is many times the rounding error of a frame coordinate.
    const double stretch =
        std::max(std::abs(toFrame.a) + std::abs(toFrame.c), std::abs(toFrame.b) + std::abs(toFrame.d));
    const double largest =
        m_size.width() + m_size.height() + stretch * (sampler.bounds().width + sampler.bounds().height);
    const bool isUpright = toFrame.c == 0 || toFrame.d == 0;
    const double slowest = isUpright
                               ? std::min(std::abs(toFrame.a + toFrame.b), std::abs(toFrame.c + toFrame.d))
                               : std::min(std::abs(toFrame.c), std::abs(toFrame.d));
    BitMask posed(window.size());
    const QPoint corner = window.topLeft() - sampler.anchor();
    kernels::EdgeScan scan{.columnPerU = toSteps.a,
                           .columnPerV = toSteps.c,
                           .columnAtOrigin = toSteps.tx,
                           .doubt = 0x1p-50 * largest / slowest,
                           .left = corner.x(),
                           .top = corner.y(),
                           .width = window.width,
                           .height = window.height,
                           .wordsPerRow = posed.wordsPerRow()};
    const auto toggle = [&](const Edges &edges, bool areUpright, double perColumn, double perRow,
                            double atAnchor) {
        scan.areUpright = areUpright;
        scan.perColumn = perColumn;
        scan.perRow = perRow;
        scan.atAnchor = atAnchor;
        return kernels::toggleCrossings(scan, edges.across.data(), edges.along.data(), edges.count,
                                        posed.row(0));
    };
    if (!toggle(m_upright, true, toFrame.a, toFrame.c, toFrame.tx)
        || !toggle(m_level, false, toFrame.b, toFrame.d, toFrame.ty))
        return std::nullopt;

    kernels::toggleDownward(posed.row(0), posed.wordsPerRow(), window.height);
    return posed;
}

} // namespace hitlab
