#include "core/mask/overlap.h"

#include "core/mask/word_kernels.h"

#include <algorithm>

namespace hitlab {

namespace {

/// Returns the rows in which the two masks overlap, in the form that the SIMD loops in word_kernels.h take.
/// Those loops shift the bits of the mask that is further left to line up with the other mask.
kernels::SharedRows sharedRowsOf(const BitMask &a, const BitMask &b, QPoint offset)
{
    const bool isBRight = offset.x() >= 0;
    const BitMask &left = isBRight ? a : b;
    const BitMask &right = isBRight ? b : a;
    const QPoint corner = isBRight ? offset : -offset;
    const int width = std::min(left.width() - corner.x(), right.width());
    const int top = std::max(corner.y(), 0);
    const int rows = std::min(left.height(), corner.y() + right.height()) - top;
    if (width <= 0 || rows <= 0)
        return {};
    const int skipped = corner.x() >> 6;
    return {.left = left.row(top) + skipped,
            .right = right.row(top - corner.y()),
            .leftStride = left.wordsPerRow(),
            .rightStride = right.wordsPerRow(),
            .leftWords = left.wordsPerRow() - skipped,
            .words = (width + 63) >> 6,
            .rows = rows,
            .shift = corner.x() & 63};
}

} // namespace

bool masksOverlap(const BitMask &a, const BitMask &b, QPoint offset)
{
    const kernels::SharedRows shared = sharedRowsOf(a, b, offset);
    // Test the first 64-bit word of the overlap before scanning it all, because mostly solid sprites often
    // collide there already.
    return shared.rows > 0
           && ((*shared.left >> shared.shift & *shared.right) != 0 || kernels::anyShared(shared));
}

qint64 countOverlap(const BitMask &a, const BitMask &b, QPoint offset)
{
    return kernels::countShared(sharedRowsOf(a, b, offset));
}

IntRect overlappingMoves(const IntRect &a, const IntRect &b)
{
    if (a.isEmpty() || b.isEmpty())
        return {};
    return IntRect::fromEdges(a.x - b.right() + 1, a.y - b.bottom() + 1, a.right() - b.x, a.bottom() - b.y);
}

} // namespace hitlab
