#include "core/mask/morphology.h"

namespace hitlab {
namespace {

/// Dilates (if `growing`) or erodes the mask by `length` pixels along `axis`. Dilating ORs the mask with a
/// copy of itself shifted forward, and eroding ANDs it with a copy shifted back. The shift doubles each time,
/// so few passes are needed.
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
