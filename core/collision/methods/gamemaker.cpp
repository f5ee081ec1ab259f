// GameMaker's collision test, as its HTML5 runner implements it: A's collision event with B, or B's
// place_meeting with A. Two Rectangle masks are tested by their bounding boxes alone. All other masks are
// tested at pixel centres.

#include "core/base/text.h"
#include "core/collision/engines/gamemaker_instance.h"
#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"
#include "core/geometry/separation.h"

namespace hitlab::methods {

namespace {

using MaskReading = GameMakerInstance::Reading;

QStringList maskLabels()
{
    return {Tr::tr("Rectangle"), Tr::tr("Rotated rectangle"), Tr::tr("Ellipse"), Tr::tr("Diamond"),
            Tr::tr("Precise")};
}

bool holdsPixelCentre(double from, double to)
{
    return from < to && std::floor(from + 0.5) != std::floor(to + 0.5);
}

/// Returns the pixels that GameMaker scans for this box. The scan starts at the centre of the pixel that
/// holds the box's top left corner.
IntRect pixelsToScan(const Box &box)
{
    const QPoint first = box.topLeft().pixel();
    return IntRect::fromEdges(first.x(), first.y(), static_cast<int>(std::ceil(box.right - 0.5)),
                              static_cast<int>(std::ceil(box.bottom - 0.5)));
}

void beginScan(GameMakerInstance &a, GameMakerInstance &b, const IntRect &area)
{
    const bool isTurned = a.isTurned() || b.isTurned();
    a.beginScan(area, isTurned ? MaskReading::Turned : MaskReading::Upright);
    b.beginScan(area, isTurned ? MaskReading::TurnedAsOther : MaskReading::Upright);
}

bool areBothRectangles(const GameMakerInstance &a, const GameMakerInstance &b)
{
    return a.mask() == GameMakerMask::Rectangle && b.mask() == GameMakerMask::Rectangle;
}

bool isEitherRotatedRectangle(const GameMakerInstance &a, const GameMakerInstance &b)
{
    return a.mask() == GameMakerMask::RotatedRectangle || b.mask() == GameMakerMask::RotatedRectangle;
}

void judgeRectangles(Outcome &outcome, const Box &shared, bool isTurned)
{
    const bool hit =
        holdsPixelCentre(shared.left, shared.right) && holdsPixelCentre(shared.top, shared.bottom);
    outcome.verdict = hitIf(hit);
    outcome.line = hit ? 2 : 6;
    outcome.reason =
        (!hit       ? Tr::tr("The bounding boxes overlap by only %1 x %2 px, which holds no pixel's centre.")
         : isTurned ? Tr::tr("The bounding boxes overlap by %1 x %2 px. A Rectangle mask stays upright, so "
                             "it grows when its instance turns.")
                    : Tr::tr("The bounding boxes overlap by %1 x %2 px. A Rectangle mask is all of the box "
                             "around the pixels with any alpha."))
            .arg(numberText(shared.width()), numberText(shared.height()));
    outcome.figure.marks.push_back(boxMark(Ink::Found, shared));
}

Outcome runGameMaker(const Pair &pair, Trial &trial)
{
    const auto mask = trial.choice<GameMakerMask>("mask");
    GameMakerInstance a(pair.a(), mask);
    GameMakerInstance b(pair.b(), mask);
    trial.restartClock();
    Outcome outcome{.verdict = Verdict::Miss, .work = 1, .line = 1};
    if (a.isEmpty() || b.isEmpty()) {
        outcome.reason = Tr::tr("%1 is all transparent, so its mask is empty.")
                             .arg((a.isEmpty() ? pair.a() : pair.b()).name());
        return outcome;
    }
    const auto labelOf = [](const GameMakerInstance &one) {
        return maskLabels().at(static_cast<int>(one.mask()));
    };
    const QString kind = a.mask() == b.mask() ? labelOf(a) : Tr::tr("%1 and %2").arg(labelOf(a), labelOf(b));
    outcome.figure = {.marks = {{Ink::A, OutlineMark{a.outline()}}, {Ink::B, OutlineMark{b.outline()}}},
                      .focus = pair.box(),
                      .legend = Tr::tr("The collision masks: A blue, B orange")};
    trial.step([&] {
        return Step{0, Tr::tr("Each mask lies in the box around its sprite's pixels with alpha above 0."),
                    outcome.figure};
    });
    const Box shared = a.box().intersected(b.box());
    if (shared.isEmpty()) {
        const std::optional<QString> gap = gapText(a.box(), b.box());
        outcome.reason = gap ? Tr::tr("The bounding boxes are %1 px apart.").arg(*gap)
                             : Tr::tr("The bounding boxes only touch, which is no collision.");
        return outcome;
    }
    if (areBothRectangles(a, b)) {
        trial.stopClock();
        judgeRectangles(outcome, shared, a.isTurned() || b.isTurned());
        return outcome;
    }
    if (isEitherRotatedRectangle(a, b) && !separate(a.corners(), b.corners()).overlapping) {
        outcome.line = 3;
        outcome.reason = Tr::tr("The bounding boxes overlap, but the rotated rectangles are %1 px apart.")
                             .arg(numberText(distanceBetween(a.corners(), b.corners())));
        return outcome;
    }
    const SampleGrid grid{pixelsToScan(shared), {0.5, 0.5}};
    beginScan(a, b, grid.area);
    const ScanResult scan = scanSamples(grid, a, b, trial, 5);
    trial.stopClock();

    outcome.work = scan.tested;
    outcome.line = scan.hit ? 5 : 6;
    if (scan.hit) {
        outcome.verdict = Verdict::Hit;
        outcome.reason = Tr::tr("With both positions rounded, both %1 masks cover the pixel %2.")
                             .arg(kind, pixelText(*scan.hit));
        if (a.mask() == GameMakerMask::Precise && b.mask() == GameMakerMask::Precise)
            outcome.reason += faintPixelText(pair, a.alphaAt(*scan.hit), b.alphaAt(*scan.hit));
        outcome.figure.marks.push_back(boxMark(Ink::Found, grid.cellOf(*scan.hit)));
    } else {
        outcome.reason = Tr::tr("The bounding boxes overlap by %1 x %2 px, but with both positions rounded "
                                "no pixel there is in both %3 masks.")
                             .arg(numberText(shared.width()), numberText(shared.height()), kind);
    }
    if (trial.wantsFigure())
        paintSamples(
            outcome.figure, {grid.area.grown(2), grid.offset}, [&](QPoint at) { return a.isSolidAt(at); },
            [&](QPoint at) { return b.isSolidAt(at); });
    return outcome;
}

/// Finds the sample points at which the instance's mask is solid. GameMaker's rounding may displace the mask
/// by `shift` in x, in y or in both, so a point counts as surely solid only if it is solid with and without
/// each of those displacements.
RoundedSamples samplesOf(const GameMakerInstance &instance, Vec2 shift)
{
    constexpr double slack = 0.01;
    const auto shiftedBy = [&](Vec2 by) {
        return roundedSamples(pixelsToScan(instance.box().grown(slack)),
                              [&](Vec2 at) { return instance.isSolidNear(at - by); });
    };
    RoundedSamples samples = shiftedBy({});
    for (const Vec2 by : {Vec2{shift.x, 0}, Vec2{0, shift.y}, shift}) {
        if (by == Vec2{})
            continue;
        const RoundedSamples other = shiftedBy(by);
        samples.surelySolid.bits.intersectWith(other.surelySolid.bits);
        samples.maybeSolid.bits.unite(other.maybeSolid.bits, {});
    }
    samples.surelySolid = samples.surelySolid.over(pixelsToScan(instance.box().grown(-slack)));
    return samples;
}

Result<MoveVerdicts> gameMakerMoves(const Pair &pair, const Trial &trial, const Progress &progress)
{
    const auto mask = trial.choice<GameMakerMask>("mask");
    GameMakerInstance a(pair.a(), mask);
    GameMakerInstance b(pair.b(), mask);
    if (a.isEmpty() || b.isEmpty())
        return MoveVerdicts{};
    const Box still = a.box();
    const PlacedMask boxesHit = movesByAxis(
        movesNear(still, b.box()),
        [&](int x) {
            const Box shared = still.intersected(b.box({x, 0}));
            return holdsPixelCentre(shared.left, shared.right);
        },
        [&](int y) {
            const Box shared = still.intersected(b.box({0, y}));
            return holdsPixelCentre(shared.top, shared.bottom);
        });
    if (areBothRectangles(a, b))
        return MoveVerdicts{boxesHit};

    beginScan(a, b, {});
    MoveVerdicts verdicts = sampleMoves(samplesOf(a, {}), samplesOf(b, b.shiftAfterOddMove()), progress);
    // GameMaker scans pixels only if its bounding box tests pass, so remove the offsets of B that fail those
    // tests.
    verdicts.hits.bits.intersectWith(boxesHit.over(verdicts.hits.area()).bits);
    if (isEitherRotatedRectangle(a, b))
        verdicts.hits.bits.intersectWith(
            convexMoves(a.corners(), b.corners()).hits.over(verdicts.hits.area()).bits);
    return verdicts;
}

double gameMakerCost(const Pair &pair, const Trial &trial)
{
    const bool isPrepared = pair.a().frame().art.hasDerived<AlphaPixels<1>>()
                            && pair.b().frame().art.hasDerived<AlphaPixels<1>>();
    return isPrepared && !pair.a().frame().spriteMask && !pair.b().frame().spriteMask
                   && trial.choice<GameMakerMask>("mask") == GameMakerMask::Rectangle
               ? 0
               : 2 * sampleScanCost<AlphaPixels<1>>(pair, trial);
}

} // namespace

Method gameMaker()
{
    return {
        .id = "gamemaker",
        .name = Tr::tr("GameMaker HTML5"),
        .group = MethodGroup::Engines,
        .summary = Tr::tr(
            "GameMaker's place_meeting and collision events, by the type of the sprites' collision masks."),
        .options = {{.id = "mask",
                     .label = Tr::tr("Mask type"),
                     .summary = Tr::tr("The type of both sprites' collision masks"),
                     .maximum = 4,
                     .choiceIds = {"rectangle", "rotated-rectangle", "ellipse", "diamond", "precise"},
                     .choiceLabels = maskLabels(),
                     .isGameSetting = true}},
        .run = runGameMaker,
        .pixelCost = gameMakerCost,
        .moves = gameMakerMoves,
        .code = {Tr::tr("a, b = the bounding boxes of the posed masks"),
                 Tr::tr("if a and b do not overlap: return miss"),
                 Tr::tr("if Rectangle and they share a pixel centre: return hit"),
                 Tr::tr("if rotated rectangles that are apart: return miss"),
                 Tr::tr("for each pixel centre p in a and b, unless Rectangle:"),
                 Tr::tr("    if both masks have p: return hit"), Tr::tr("return miss")},
        .engine = GameEngine::GameMaker};
}

} // namespace hitlab::methods
