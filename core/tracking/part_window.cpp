// The aperture problem: a window that shows one flat colour, or one straight edge, fits equally well when it
// slides. So the window grows until every small shift of it makes a difference, as in Moravec's corner test.

#include "core/tracking/part_window.h"

namespace hitlab::tracking {
namespace {

/// The bounds of the art inside a box, or an empty rectangle.
IntRect artWithin(const PicturePyramid &picture, const Box &box)
{
    const Box clipped = box.intersected(Box::of(picture.art()));
    if (clipped.isEmpty())
        return {};
    const IntRect area = clipped.roundedOutward();
    IntRect found;
    for (int y = area.y; y < area.bottom(); ++y) {
        int left = area.x;
        int right = area.right();
        while (left < right && qAlpha(picture.pixel(0, left, y)) == 0)
            ++left;
        while (left < right && qAlpha(picture.pixel(0, right - 1, y)) == 0)
            --right;
        found = found.united(IntRect::fromEdges(left, y, right, y + 1));
    }
    return found;
}

Box atLeast(const Box &box, double half)
{
    return box.united(Box::between(box.center(), box.center()).grown(half));
}

} // namespace

std::optional<PartTemplate> templateUnder(const PicturePyramid &picture, const Box &hitbox)
{
    const double artSize = std::max(picture.art().width, picture.art().height);
    const bool isPoint = std::max(hitbox.width(), hitbox.height()) < std::max(5.0, artSize / 24);
    double half = isPoint ? std::max(4.0, artSize / 16.0) : std::max(3.0, artSize / 48);
    std::optional<PartTemplate> part;
    for (int attempt = 0; attempt < 6; ++attempt, half *= 1.4) {
        const IntRect art = artWithin(picture, atLeast(hitbox, half));
        if (art.isEmpty() && attempt >= 2)
            break;
        if (art.isEmpty())
            continue;
        part.emplace(picture, atLeast(Box::of(art), half));
        if (part->leastMismatchAround(picture, {part->center()}, 1.5 * toleranceOf(*part)) >= 0.08)
            break;
        half = std::max(half, part->radius());
    }
    return part;
}

} // namespace hitlab::tracking
