// Scratch 3's block "touching (sprite)?", for bitmap costumes. Sprite A runs the block.
//
// Scratch samples whole-number points, which are the corners of pixels, and includes all four edges of the
// bounds. So sprites that are only adjacent count as touching.

#include "core/base/text.h"
#include "core/collision/engines/scratch_costume.h"
#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"

namespace hitlab::methods {

namespace {

/// The whole-number points of a box after it is rounded outward, its edges included.
IntRect pointsOfBounds(const Box &box)
{
    const auto whole = [](double value) { return static_cast<int>(value); };
    return IntRect::fromEdges(whole(std::floor(box.left)), whole(std::floor(box.top)),
                              whole(std::ceil(box.right)) + 1, whole(std::ceil(box.bottom)) + 1);
}

/// The sample points of the sprite that runs the "touching" block, clipped to the stage.
IntRect pointsOfAsker(const ScratchCostume &costume)
{
    const Box onStage = costume.box().intersected(scratchStage);
    return onStage.isEmpty() ? IntRect() : pointsOfBounds(onStage);
}

QString obstacleOf(const Pair &pair)
{
    const QString ofA = scratchObstacle(pair.a());
    return ofA.isEmpty() ? scratchObstacle(pair.b()) : ofA;
}

QString scratchMissReason(const ScratchCostume &a, const ScratchCostume &b, const IntRect &points)
{
    const Box shared = a.box().intersected(b.box());
    if (!shared.isEmpty() && shared.intersected(scratchStage) != shared)
        return Tr::tr("Scratch tests only on its stage, from -240 to 240 and from -180 to 180, and the "
                      "sprites do not touch there.");
    if (points.isEmpty())
        return Tr::tr("The costumes' bounds are %1 px apart.").arg(numberText(a.box().distanceTo(b.box())));
    return Tr::
        tr("Scratch rounds both positions and tests %1 whole-number points, and none is in both costumes.")
            .arg(countText(points.area()));
}

Outcome runScratch(const Pair &pair, Trial &trial)
{
    if (const QString obstacle = obstacleOf(pair); !obstacle.isEmpty())
        return {.reason = obstacle};
    const ScratchCostume a(pair.a());
    const ScratchCostume b(pair.b());
    trial.restartClock();
    Figure figure{.marks = {boxMark(Ink::A, a.box()), boxMark(Ink::B, b.box())}};
    if (const Box both = a.box().united(b.box()); both.intersected(scratchStage) != both)
        figure.marks.push_back(boxMark(Ink::Guide, scratchStage));
    trial.step([&] {
        return Step{1,
                    Tr::tr("Each position is rounded to a whole number, and the bounds are rounded outward."),
                    figure};
    });
    const SampleGrid grid{pointsOfAsker(a).intersected(pointsOfBounds(b.box()))};
    const ScanResult scan = scanSamples(grid, a, b, trial, 3);
    trial.stopClock();

    Outcome outcome{.verdict = hitIf(scan.hit.has_value()),
                    .work = scan.tested,
                    .figure = figure,
                    .line = scan.hit ? 3 : 4};
    if (scan.hit) {
        const Vec2 point = Vec2::of(*scan.hit);
        const QString faint = faintPixelText(pair, a.alphaAt(point), b.alphaAt(point));
        outcome.reason =
            (faint.isEmpty() && !pair.contact().isHit()
                 ? Tr::tr("Both costumes are solid at x: %1, y: %2. Scratch rounds positions and tests the "
                          "corners of pixels, so sprites that only come close are touching.")
                 : Tr::tr("Both costumes are solid at x: %1, y: %2."))
                .arg(scan.hit->x())
                .arg(-scan.hit->y())
            + faint;
        outcome.figure.marks.push_back(boxMark(Ink::Found, grid.cellOf(*scan.hit)));
    } else {
        outcome.reason = scratchMissReason(a, b, grid.area);
    }
    if (trial.wantsFigure() && !grid.area.isEmpty()) {
        outcome.figure.legend = Tr::tr("Scratch's points: A blue, B orange, both pink");
        paintSamples(
            outcome.figure, {grid.area.grown(2)}, [&](QPoint at) { return a.isSolidAt(at); },
            [&](QPoint at) { return b.isSolidAt(at); });
    }
    return outcome;
}

Result<MoveVerdicts> scratchMoves(const Pair &pair, const Trial & /*trial*/, const Progress &progress)
{
    if (const QString obstacle = obstacleOf(pair); !obstacle.isEmpty())
        return Error{obstacle};
    const ScratchCostume a(pair.a());
    const PlacedMask ofA = solidSamples(pointsOfAsker(a), [&](QPoint at) { return a.isSolidAt(at); });
    // Sample B near the origin, because float32 is too imprecise far from the stage.
    const QPoint toOrigin = -pair.b().pose().position.pixel();
    const PosedSprite centred = pair.b().moved(toOrigin);
    const ScratchCostume b(centred);
    constexpr double slack = 0.01;
    RoundedSamples ofB =
        roundedSamples(pointsOfBounds(b.box().grown(slack)), [&](Vec2 at) { return b.alphaAt(at) > 0; });
    ofB.surelySolid = ofB.surelySolid.over(pointsOfBounds(b.box().grown(-slack)));
    ofB.surelySolid.corner -= toOrigin;
    ofB.maybeSolid.corner -= toOrigin;
    return sampleMoves({ofA, ofA}, ofB, progress);
}

double scratchCost(const Pair &pair, const Trial &trial)
{
    return obstacleOf(pair).isEmpty() ? 4 * sampleScanCost<AlphaPixels<1>>(pair, trial) : 0;
}

} // namespace

Method scratch()
{
    return {.id = "scratch",
            .name = Tr::tr("Scratch touching"),
            .group = MethodGroup::Engines,
            .summary = Tr::tr("Scratch's “touching” block: a whole-number point of the stage has alpha above "
                              "0 in both costumes."),
            .run = runScratch,
            .pixelCost = scratchCost,
            .moves = scratchMoves,
            .code = {Tr::tr("if Scratch cannot make the pose: return n/a"),
                     Tr::tr("round the positions; cut A's bounds to the stage"),
                     Tr::tr("for each point p in both bounds, edges included:"),
                     Tr::tr("    if both costumes have alpha at p: return hit"), Tr::tr("return miss")},
            .engine = GameEngine::Scratch};
}

} // namespace hitlab::methods
