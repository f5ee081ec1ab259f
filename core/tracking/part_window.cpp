// The aperture problem: a window that shows one flat colour, or one straight edge, fits equally well when it
// slides. So the window grows until every small shift of it makes a difference, as in Moravec's corner test.

#include "core/tracking/part_window.h"

namespace hitlab::tracking {
namespace {

/// The least half-width of a window, in pixels or as a share of the art's size, whichever is more.
struct WindowSize {
    double pixels = 0;
    double share = 0;

    double halfFor(double artSize) const { return std::max(pixels, share * artSize); }
};

/// A hitbox smaller than this says nothing about the size of its part, and counts as a point.
constexpr WindowSize pointLimit{2.5, 1.0 / 48};
/// The window around a point is about as large as a hand.
constexpr double pointShare = 0.0625;
constexpr WindowSize pointWindow{4, pointShare};
/// The window around a thin box holds both of its edges.
constexpr WindowSize boxWindow{3, 1.0 / 48};
/// Each growth doubles the window's area.
constexpr double windowGrowth = 1.4;
constexpr int mostGrowths = 5;
/// A window that is still blank after this many growths has no art near it.
constexpr int blankGrowths = 2;
/// A window is recognisable when every small shift of it has at least this mismatch.
constexpr double cornerMismatch = 0.08;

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
    const bool isPoint = std::max(hitbox.width(), hitbox.height()) / 2 < pointLimit.halfFor(artSize);
    double half = (isPoint ? pointWindow : boxWindow).halfFor(artSize);
    std::optional<PartTemplate> part;
    for (int growths = 0; growths <= mostGrowths; ++growths, half *= windowGrowth) {
        const IntRect art = artWithin(picture, atLeast(hitbox, half));
        if (art.isEmpty() && growths >= blankGrowths)
            break;
        if (art.isEmpty())
            continue;
        part.emplace(picture, atLeast(Box::of(art), half));
        if (part->mismatchBeside(picture, {part->center()}) >= cornerMismatch)
            break;
        half = std::max(half, part->radius());
    }
    return part;
}

} // namespace hitlab::tracking
