// pygame's sprite.collide_mask. Each surface gives a mask of its pixels with alpha above 127, and the masks
// are laid over each other at the offset between the two rects.

#include "core/base/text.h"
#include "core/collision/engines/pygame_surface.h"
#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"
#include "core/mask/overlap.h"

namespace hitlab::methods {

namespace {

using PygamePixels = AlphaPixels<128>;

/// The mask that pygame's mask.from_surface returns, positioned at the surface's rect.
class PygameMask : public PygameSurface
{
public:
    PygameMask(const PosedSprite &sprite, const Trial &trial)
        : PygameSurface(sprite, trial.choice<PygameRounding>("rounding")),
          m_pixels(sprite.frame().art.derived<PygamePixels>()), m_hull(m_pixels.enclosure().hull)
    {
    }

    bool isSolidAt(QPoint world) const
    {
        const std::optional<QPoint> pixel = framePixelAt(world);
        return pixel && m_pixels.mask().testInside(pixel->x(), pixel->y());
    }
    SolidReach reach() const { return {roughPlacement().map(m_hull), 2}; }

private:
    const Silhouette &m_pixels;
    const Ring &m_hull;
};

Outcome runPygameMask(const Pair &pair, Trial &trial)
{
    const PygameMask a(pair.a(), trial);
    const PygameMask b(pair.b(), trial);
    trial.restartClock();
    Outcome outcome{
        .verdict = Verdict::Miss,
        .figure = {.marks = {boxMark(Ink::A, Box::of(a.rect())), boxMark(Ink::B, Box::of(b.rect()))}},
        .line = 1};
    trial.step([&] {
        return Step{0, Tr::tr("The mask of each surface has the pixels with alpha above 127."),
                    outcome.figure};
    });
    const SampleGrid grid{a.rect().intersected(b.rect()), {0.5, 0.5}};
    if (grid.area.isEmpty()) {
        outcome.reason = Tr::tr("The rects share no pixel, so collide_mask returns None.");
        return outcome;
    }
    const ScanResult scan = scanSamples(grid, a, b, trial, 3);
    trial.stopClock();

    outcome.work = scan.tested;
    outcome.line = scan.hit ? 3 : 4;
    if (scan.hit) {
        outcome.verdict = Verdict::Hit;
        outcome.reason = Tr::tr("Both masks are set at %1, where both surfaces have alpha above 127.")
                             .arg(pixelText(*scan.hit));
        outcome.figure.marks.push_back(boxMark(Ink::Found, grid.cellOf(*scan.hit)));
    } else {
        outcome.reason = Tr::tr("The rects share %1 px, but no pixel there has alpha above 127 in both "
                                "surfaces, so collide_mask returns None.")
                             .arg(sizeText(grid.area.width, grid.area.height));
    }
    if (trial.wantsFigure()) {
        outcome.figure.legend = Tr::tr("pygame's masks: A blue, B orange, both pink");
        paintSamples(
            outcome.figure, {grid.area.grown(2), grid.offset}, [&](QPoint at) { return a.isSolidAt(at); },
            [&](QPoint at) { return b.isSolidAt(at); });
    }
    return outcome;
}

Result<MoveVerdicts> pygameMaskMoves(const Pair &pair, const Trial &trial, const Progress &progress)
{
    const PygameMask a(pair.a(), trial);
    const PygameMask b(pair.b(), trial);
    const auto maskOf = [](const PygameMask &one) {
        return solidSamples(one.rect(), [&](QPoint at) { return one.isSolidAt(at); });
    };
    const PlacedMask byRect = collidingMoves(maskOf(a), maskOf(b), progress);
    return MoveVerdicts{solidSamples(byRect.area().grown(1), [&](QPoint move) {
        return byRect.test(b.rectAfter(move).topLeft() - b.rect().topLeft());
    })};
}

} // namespace

Method pygameMask()
{
    return {.id = "pygame-mask",
            .name = Tr::tr("pygame mask"),
            .group = MethodGroup::Engines,
            .summary = Tr::tr("pygame's collide_mask: a pixel has alpha above 127 in both turned surfaces."),
            .options = {pygameRoundingOption()},
            .run = runPygameMask,
            .pixelCost = sampleScanCost<PygamePixels>,
            .moves = pygameMaskMoves,
            .code = {Tr::tr("a, b = the masks of the turned surfaces"),
                     Tr::tr("if their rects share no pixel: return miss"),
                     Tr::tr("for each pixel p that the rects share:"),
                     Tr::tr("    if a has p and b has p: return hit"), Tr::tr("return miss")},
            .engine = GameEngine::Pygame};
}

} // namespace hitlab::methods
