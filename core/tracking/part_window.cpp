// Chooses the area (window) of the art to track. A window that shows one flat colour or one straight edge
// cannot be tracked, because it looks the same when it slides (the aperture problem). So the window grows
// until every small shift changes it, as in Moravec's corner test.

#include "core/tracking/part_window.h"

namespace hitlab::tracking {
namespace {

/// A minimum size for a window (the area of art that is tracked). Its half-width is `pixels`, or the fraction
/// `share` of the art's size if that is more.
struct WindowSize {
    double pixels = 0;
    double share = 0;

    double halfFor(double artSize) const { return std::max(pixels, share * artSize); }
};

/// A hitbox smaller than this is tracked as a point, because its size says nothing about the size of the body
/// part under it.
constexpr WindowSize pointLimit{2.5, 1.0 / 48};
/// The area that is tracked around a point. It is about as large as a character's hand.
constexpr WindowSize pointWindow{4, 1.0 / 16};
/// The smallest area that is tracked for a box. It is wide enough to include both edges of a thin part.
constexpr WindowSize boxWindow{3, 1.0 / 48};
/// A pixel belongs to the colour patch under a tracked point if its colour is within this distance of the
/// colour at the point.
constexpr int patchColorGap = 60;
/// A colour patch is ignored if it reaches further from the point than this share of the art's size, because
/// it then spans several parts.
constexpr double patchReach = 0.3;
/// The patch of colour under a tracked point is used only if its shorter side is at least this fraction of
/// the width of `pointWindow`. A smaller patch is only a detail of the part.
constexpr double leastPatch = 0.7;
/// The factor by which the window's sides grow in each round. It about doubles the area.
constexpr double windowGrowth = 1.4;
constexpr int mostGrowths = 5;
/// If the window still holds no art after growing this many times, there is nothing near the hitbox to track.
constexpr int blankGrowths = 2;
/// A window is distinctive enough to track if every small shift of it gives at least this mismatch.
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

/// Flood-fills the patch of similar colour under a point, and returns its bounds. Empty if the point is
/// outside the art's bounds, or if the patch extends beyond `patchReach`.
IntRect patchUnder(const PicturePyramid &picture, Vec2 point)
{
    if (Box::of(picture.art()).distanceTo(Box::between(point, point)) > 0)
        return {};
    const QPoint seed = point.pixel();
    const QRgb color = picture.pixel(0, seed.x(), seed.y());
    const IntRect area =
        IntRect{seed.x(), seed.y(), 1, 1}.grown(static_cast<int>(patchReach * picture.artSize()));
    std::vector<bool> isSeen(area.area());
    IntRect patch;
    for (std::vector<QPoint> open{seed}; !open.empty();) {
        const QPoint at = open.back();
        open.pop_back();
        if (!area.contains(at))
            return {};
        const qint64 index = qint64{at.y() - area.y} * area.width + at.x() - area.x;
        if (isSeen[index] || colorDistance(picture.pixel(0, at.x(), at.y()), color) > patchColorGap)
            continue;
        isSeen[index] = true;
        patch = patch.united({at.x(), at.y(), 1, 1});
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            open.push_back(at + step);
    }
    return patch;
}

Box atLeast(const Box &box, double half)
{
    return box.united(Box::between(box.center(), box.center()).grown(half));
}

} // namespace

std::optional<PartTemplate> templateUnder(const PicturePyramid &picture, const Box &hitbox)
{
    const double artSize = picture.artSize();
    const bool isPoint = std::max(hitbox.width(), hitbox.height()) / 2 < pointLimit.halfFor(artSize);
    double half = (isPoint ? pointWindow : boxWindow).halfFor(artSize);
    // When tracking a point, track the whole patch of colour under it. A small area on the edge of a
    // plain-coloured part looks the same all along that edge, so the match would slide along it.
    const Box patch = isPoint ? Box::of(patchUnder(picture, hitbox.center())) : Box();
    const Box core = std::min(patch.width(), patch.height()) / 2 >= leastPatch * half ? patch : hitbox;
    std::optional<PartTemplate> part;
    for (int growths = 0; growths <= mostGrowths; ++growths, half *= windowGrowth) {
        const IntRect art = artWithin(picture, atLeast(core, half));
        if (art.isEmpty() && growths >= blankGrowths)
            break;
        if (art.isEmpty())
            continue;
        part.emplace(picture, atLeast(Box::of(art), half), hitbox.center());
        if (part->mismatchBeside(picture, {part->center()}) >= cornerMismatch)
            break;
        half = std::max(half, part->radius());
    }
    return part;
}

} // namespace hitlab::tracking
