// Phaser's Arcade physics. A body is an upright box or a circle that moves and scales with its sprite. It
// ignores the sprite's rotation and pixels.

#include "core/base/text.h"
#include "core/collision/engines/phaser_body.h"
#include "core/collision/engines/sample_scan.h"
#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"

namespace hitlab::methods {

namespace {

/// Circles that only touch do not overlap.
bool circlesOverlap(const Circle &a, const Circle &b)
{
    return (a.center - b.center).length() < a.radius + b.radius;
}

Outcome circleBodiesOutcome(const Circle &a, const Circle &b, Trial &trial)
{
    const bool hit = circlesOverlap(a, b);
    trial.stopClock();
    const Outcome outcome{
        .verdict = hitIf(hit),
        .reason = Tr::tr("The centres of the bodies are %1 px apart, and their radii add up to %2.")
                      .arg(numberText((a.center - b.center).length()), numberText(a.radius + b.radius)),
        .work = 1,
        .figure = {.marks = {{Ink::A, a}, {Ink::B, b}, {Ink::Guide, LineMark{a.center, b.center}}},
                   .focus = a.box().united(b.box()),
                   .legend = Tr::tr("The Arcade body of each sprite")},
        .line = hit ? 4 : 3};
    trial.step([&] {
        return Step{0, Tr::tr("Phaser rounds each radius down to whole pixels."), outcome.figure};
    });
    return outcome;
}

Outcome runPhaserArcade(const Pair &pair, Trial &trial)
{
    const auto kind = trial.choice<PhaserBodyKind>("body");
    const PhaserBody bodyA(pair.a(), kind);
    const PhaserBody bodyB(pair.b(), kind);
    trial.restartClock();
    if (kind == PhaserBodyKind::Circle)
        return circleBodiesOutcome(bodyA.circle(), bodyB.circle(), trial);
    const Box a = bodyA.box();
    const Box b = bodyB.box();
    const bool sharesX = a.right > b.left && b.right > a.left;
    const bool hit = sharesX && a.bottom > b.top && b.bottom > a.top;
    trial.stopClock();

    Outcome outcome{.verdict = hitIf(hit),
                    .work = sharesX ? 2 : 1,
                    .figure = {.marks = {boxMark(Ink::A, a), boxMark(Ink::B, b)},
                               .focus = pair.box().united(a).united(b),
                               .legend = Tr::tr("The Arcade body of each sprite")}};
    outcome.line = hit ? 4 : static_cast<int>(outcome.work);
    trial.step([&] {
        return Step{0, Tr::tr("Each body is an upright box, however its sprite is turned."), outcome.figure};
    });
    offerSpans(trial, a, b, sharesX);
    if (hit) {
        const Box shared = a.intersected(b);
        outcome.figure.marks.push_back(boxMark(Ink::Found, shared));
        outcome.reason =
            (kind == PhaserBodyKind::Frame
                 ? Tr::tr("The Arcade bodies overlap by %1 x %2 px. Unless you call setSize, a body is the "
                          "whole frame, transparent pixels and all.")
                 : Tr::tr("The Arcade bodies overlap by %1 x %2 px, and Arcade never looks at the pixels."))
                .arg(numberText(shared.width()), numberText(shared.height()));
    } else {
        const std::optional<QString> gap = gapText(a, b);
        outcome.reason = gap ? Tr::tr("The Arcade bodies are %1 px apart.").arg(*gap)
                             : Tr::tr("The Arcade bodies only touch, which is no overlap.");
    }
    if (pair.a().pose().isRotated() || pair.b().pose().isRotated())
        outcome.reason += u' ' + Tr::tr("A body does not turn with its sprite.");
    return outcome;
}

Result<MoveVerdicts> phaserArcadeMoves(const Pair &pair, const Trial &trial, const Progress & /*progress*/)
{
    const auto kind = trial.choice<PhaserBodyKind>("body");
    const PhaserBody a(pair.a(), kind);
    const PhaserBody b(pair.b(), kind);
    if (kind == PhaserBodyKind::Circle)
        return MoveVerdicts{solidSamples(movesNear(a.circle().box(), b.circle().box()), [&](QPoint move) {
            return circlesOverlap(a.circle(), b.circle(move));
        })};
    const Box still = a.box();
    return MoveVerdicts{movesByAxis(
        movesNear(still, b.box()),
        [&](int x) {
            return still.right > b.box({x, 0}).left && b.box({x, 0}).right > still.left;
        },
        [&](int y) {
            return still.bottom > b.box({0, y}).top && b.box({0, y}).bottom > still.top;
        })};
}

} // namespace

Method phaserArcade()
{
    return {.id = "phaser-arcade",
            .name = Tr::tr("Phaser Arcade"),
            .group = MethodGroup::Engines,
            .summary =
                Tr::tr("Phaser's physics.overlap: two Arcade bodies, which never turn with their sprites."),
            .workUnit = WorkUnit::Axes,
            .options = {{.id = "body",
                         .label = Tr::tr("Body"),
                         .summary = Tr::tr(
                             "The default body, or one set to the solid pixels with setSize or setCircle"),
                         .maximum = 2,
                         .choiceIds = {"frame", "trimmed", "circle"},
                         .choiceLabels = {Tr::tr("Whole frame"), Tr::tr("Trimmed box"), Tr::tr("Circle")},
                         .isGameSetting = true}},
            .run = runPhaserArcade,
            .moves = phaserArcadeMoves,
            .code = {Tr::tr("a, b = the bodies, scaled but not turned"),
                     Tr::tr("if a.right <= b.left or b.right <= a.left: return miss"),
                     Tr::tr("if a.bottom <= b.top or b.bottom <= a.top: return miss"),
                     Tr::tr("if circles and distance >= the radii's sum: return miss"), Tr::tr("return hit")},
            .engine = GameEngine::Phaser};
}

} // namespace hitlab::methods
