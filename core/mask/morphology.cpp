#include "core/mask/morphology.h"

namespace hitlab {
namespace {

/// Grows or shrinks the mask by `length` pixels along `axis`, in steps that double. Growing ORs the mask with
/// copies shifted forward. Shrinking ANDs it with copies shifted back.
void smear(BitMask &mask, QPoint axis, int length, bool growing)
{
    for (int done = 0; done < length;) {
        const int step = std::min(done + 1, length - done);
        const BitMask moved =
            mask.cropped(IntRect::of(mask.size()).translated(axis * (growing ? -step : step)));
        if (growing)
            std::transform(moved.row(0), moved.row(0) + mask.wordCount(), mask.row(0), mask.row(0),
                           std::bit_or());
        else
            mask.intersectWith(moved);
        done += step;
    }
}

} // namespace

BitMask closed(const BitMask &mask, int radius)
{
    BitMask roomy = mask.cropped({0, 0, mask.width() + 2 * radius, mask.height() + 2 * radius});
    for (const bool growing : {true, false}) {
        smear(roomy, {1, 0}, 2 * radius, growing);
        smear(roomy, {0, 1}, 2 * radius, growing);
    }
    return roomy.cropped(IntRect::of(mask.size()));
}

} // namespace hitlab
