// pygame's Rect.colliderect and sprite.collide_rect. They report a hit if the two surfaces' rectangles share
// a pixel.

#include "core/base/text.h"
#include "core/collision/engines/pygame_surface.h"
#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"

namespace hitlab::methods {

namespace {

Outcome runPygameRect(const Pair &pair, Trial &trial)
{
    const auto rounding = trial.choice<PygameRounding>("rounding");
    const IntRect a = PygameSurface(pair.a(), rounding).rect();
    const IntRect b = PygameSurface(pair.b(), rounding).rect();
    const IntRect shared = a.intersected(b);
    trial.stopClock();

    const bool sharesColumns = std::max(a.x, b.x) < std::min(a.right(), b.right());
    Outcome outcome{.verdict = hitIf(!shared.isEmpty()),
                    .work = sharesColumns ? 2 : 1,
                    .figure = {.marks = {boxMark(Ink::A, Box::of(a)), boxMark(Ink::B, Box::of(b))},
                               .legend = Tr::tr("The rect of each surface")}};
    trial.step([&] {
        return Step{0, Tr::tr("Each rect is around the whole surface, transparent pixels and all."),
                    outcome.figure};
    });
    offerSpans(trial, Box::of(a), Box::of(b), sharesColumns);
    if (shared.isEmpty()) {
        const std::optional<QString> gap = gapText(Box::of(a), Box::of(b));
        outcome.line = static_cast<int>(outcome.work);
        outcome.reason = gap ? Tr::tr("The rects are %1 px apart.").arg(*gap)
                             : Tr::tr("The rects share no pixel, and to colliderect touching is a miss.");
        return outcome;
    }
    outcome.line = 3;
    outcome.figure.marks.push_back(boxMark(Ink::Found, Box::of(shared)));
    outcome.reason = (pair.a().pose().isRotated() || pair.b().pose().isRotated()
                          ? Tr::tr("The rects share %1 px. colliderect never looks at the pixels, and "
                                   "transform.rotate makes a rect larger.")
                          : Tr::tr("The rects share %1 px. colliderect never looks at the pixels, so "
                                   "transparent ones count too."))
                         .arg(sizeText(shared.width, shared.height));
    return outcome;
}

Result<MoveVerdicts> pygameRectMoves(const Pair &pair, const Trial &trial, const Progress & /*progress*/)
{
    const auto rounding = trial.choice<PygameRounding>("rounding");
    const IntRect a = PygameSurface(pair.a(), rounding).rect();
    const PygameSurface b(pair.b(), rounding);
    return MoveVerdicts{movesByAxis(
        movesNear(Box::of(a), Box::of(b.rect())),
        [&](int x) {
            const IntRect moved = b.rectAfter({x, 0});
            return std::max(a.x, moved.x) < std::min(a.right(), moved.right());
        },
        [&](int y) {
            const IntRect moved = b.rectAfter({0, y});
            return std::max(a.y, moved.y) < std::min(a.bottom(), moved.bottom());
        })};
}

} // namespace

Method pygameRect()
{
    return {.id = "pygame-rect",
            .name = Tr::tr("pygame rect"),
            .group = MethodGroup::Engines,
            .summary =
                Tr::tr("pygame's colliderect and collide_rect: the rects of the two surfaces share a pixel."),
            .workUnit = WorkUnit::Axes,
            .options = {pygameRoundingOption()},
            .run = runPygameRect,
            .moves = pygameRectMoves,
            .code = {Tr::tr("a, b = the rects of the turned surfaces"),
                     Tr::tr("if a.right <= b.left or b.right <= a.left: return miss"),
                     Tr::tr("if a.bottom <= b.top or b.bottom <= a.top: return miss"), Tr::tr("return hit")},
            .engine = GameEngine::Pygame};
}

} // namespace hitlab::methods
