#include "core/collision/invisible_hit.h"
#include "core/base/text.h"
#include "core/mask/faint_rim.h"

namespace hitlab {

namespace {

/// Returns the sprite's alpha at a world pixel. A pixel that the user has painted into the mask counts as
/// opaque, because it is meant to collide at any alpha threshold.
int seenAlpha(const PosedSprite &sprite, const BitMask &painted, QPoint world)
{
    const QPoint pixel = sprite.sampler().framePixelAt(world).value_or(QPoint());
    return painted.test(pixel.x(), pixel.y()) ? 255 : qAlpha(sprite.image().pixel(pixel));
}

BitMask paintedPixels(const PosedSprite &sprite)
{
    const MaskEdits &edits = sprite.frame().art.maskEdits();
    BitMask painted(edits.added().isEmpty() ? QSize(0, 0) : sprite.size());
    if (painted.width() > 0)
        edits.paint(painted);
    return painted;
}

} // namespace

std::optional<InvisibleHit> findInvisibleHit(const Pair &pair)
{
    const Contact &contact = pair.contact();
    if (!contact.isHit())
        return std::nullopt;
    const BitMask paintedA = paintedPixels(pair.a());
    const BitMask paintedB = paintedPixels(pair.b());
    InvisibleHit highest;
    // The highest alpha in each sprite, counting only the colliding pixels at which that sprite is the
    // fainter of the two.
    InvisibleHit fainter;
    // Start at the middle row, where a visible pixel is most likely.
    for (int row = 0; row < contact.bounds.height; ++row) {
        const int y = contact.bounds.y + (row + contact.bounds.height / 2) % contact.bounds.height;
        for (const Run run : contact.pixels.runs(y - contact.overlap.y)) {
            for (int x = contact.overlap.x + run.begin; x < contact.overlap.x + run.end; ++x) {
                const int a = seenAlpha(pair.a(), paintedA, {x, y});
                const int b = seenAlpha(pair.b(), paintedB, {x, y});
                if (std::min(a, b) >= FaintRim::visibleAlpha)
                    return std::nullopt;
                highest = {std::max(highest.alphaA, a), std::max(highest.alphaB, b)};
                int &blamed = a <= b ? fainter.alphaA : fainter.alphaB;
                blamed = std::max(blamed, std::min(a, b));
            }
        }
    }
    if (std::min(highest.alphaA, highest.alphaB) >= FaintRim::visibleAlpha)
        return fainter;
    return highest.alphaA <= highest.alphaB ? InvisibleHit{highest.alphaA, 0}
                                            : InvisibleHit{0, highest.alphaB};
}

QString invisibleHitText(const Pair &pair, const InvisibleHit &hit)
{
    const QString pixels = pixelsText(pair.contact().count);
    if (hit.alphaA > 0 && hit.alphaB > 0)
        return Tr::tr("This hit of %1 is invisible: the alpha there is at most %2 of 255 in %3, or %4 in %5. "
                      "Alpha thresholds of %6 and %7 end it.")
            .arg(pixels, countText(hit.alphaA), pair.a().name(), countText(hit.alphaB), pair.b().name(),
                 countText(hit.alphaA + 1), countText(hit.alphaB + 1));
    const int alpha = std::max(hit.alphaA, hit.alphaB);
    return Tr::tr("This hit of %1 is invisible: %2 has an alpha of at most %3 of 255 there. An alpha "
                  "threshold of %4 ends it.")
        .arg(pixels, (hit.alphaA > 0 ? pair.a() : pair.b()).name(), countText(alpha), countText(alpha + 1));
}

} // namespace hitlab
