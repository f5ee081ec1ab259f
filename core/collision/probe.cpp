#include "core/collision/probe.h"

#include "core/base/overloaded.h"
#include "core/collision/flash/snapshot.h"
#include "core/mask/pixel_rows.h"

namespace hitlab {

IntRect probedArea(const ProbeTarget &target)
{
    return std::visit(Overloaded{[](QPoint point) {
                                     return IntRect{point.x(), point.y(), 1, 1};
                                 },
                                 [](const IntRect &area) { return area; }},
                      target);
}

ProbeReading probe(const PosedSprite &sprite, const ProbeTarget &target, int flashThreshold)
{
    const IntRect area = probedArea(target);
    const IntRect box = sprite.pixelBox();
    const IntRect inside = area.intersected(box);

    ProbeReading reading{
        .sprite = sprite.name(), .lowestAlpha = 255, .solidPixels = sprite.mask(inside).count()};
    const PixelView pixels(sprite.image());
    qint64 sampled = 0;
    for (int y = inside.y; y < inside.bottom(); ++y) {
        sprite.sampler().forEachInRow(y, {inside.x, inside.right()}, [&](int, int u, int v) {
            reading.lowestAlpha = std::min(reading.lowestAlpha, pixels.alphaAt(u, v));
            reading.highestAlpha = std::max(reading.highestAlpha, pixels.alphaAt(u, v));
            ++sampled;
        });
    }
    if (sampled < area.area())
        reading.lowestAlpha = 0;

    if (flash::BitmapData::fits(box.width, box.height)) {
        // Draw only the probed part of the sprite, since the rest cannot affect the result.
        const flash::BitmapData bitmap = flash::snapshotOf(sprite, inside);
        reading.flashHit = std::visit(
            [&](const auto &where) { return bitmap.hitTest(inside.topLeft(), flashThreshold, where); },
            target);
    }
    return reading;
}

} // namespace hitlab
