#include "core/fit/fit.h"
#include "core/fit/fit_memo.h"
#include "core/fit/fit_score.h"
#include "core/geometry/polygon_ops.h"
#include "core/geometry/shape_overlap.h"
#include "core/mask/islands.h"
#include "core/mask/morphology.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QPainter>

#include <rapidcheck.h>

namespace hitlab::test {

class FitTest : public QObject
{
    Q_OBJECT

    using Shapes = std::vector<Shape>;

    static BitMask maskOf(const QStringList &rows) { return BitMask::fromAlpha(imageOf(rows), 1); }
    static Shapes exactly(const QStringList &rows) { return fitShapes(maskOf(rows), {.tolerance = 0}); }

    static BitMask randomMask(Dice &dice)
    {
        const QImage image = dice.image(20);
        const int zoom = dice.oneIn(3) ? 3 : 1;
        BitMask mask = BitMask::fromAlpha(image.copy(0, 0, std::min(image.width(), 30), image.height())
                                              .transformed(QTransform::fromScale(zoom, zoom)),
                                          1);
        mask.set(dice.between(0, mask.width() - 1), dice.between(0, mask.height() - 1));
        return mask;
    }

    static FitOptions randomOptions(Dice &dice)
    {
        FitOptions options{static_cast<FitShape>(dice.oneIn(2) ? 0 : dice.between(1, 7))};
        if (dice.oneIn(2))
            options.vertices = dice.between(options.fewestVertices(), dice.oneIn(2) ? 8 : 40);
        if (dice.oneIn(3))
            options.tolerance = dice.real(0, 4);
        return options;
    }

    static double areaOf(const Shapes &shapes)
    {
        double area = 0;
        for (const Shape &shape : shapes) {
            const Polygon polygon = asPolygon(shape);
            for (size_t i = 0; i < polygon.ringCount(); ++i)
                area += signedArea(polygon.ring(i));
        }
        return area;
    }

    /// By GEOS for each on its own; and no two overlap.
    static bool areValid(const Shapes &shapes)
    {
        for (size_t i = 0; i < shapes.size(); ++i) {
            if (!checkShape(shapes[i]) || findFlaw(asPolygon(shapes[i])))
                return false;
            for (size_t j = 0; j < i; ++j) {
                if (findOverlap(shapes[i], shapes[j]))
                    return false;
            }
        }
        return !shapes.empty();
    }

    static bool holds(const Shapes &shapes, Vec2 point)
    {
        return std::ranges::any_of(shapes, [&](const Shape &shape) { return contains(shape, point); });
    }

private slots:
    void equalMasksAreFittedOnceAndACancelledFitIsNotKept()
    {
        const BitMask wide = BitMask::fromAlpha(imageOf({"###...", "######"}), 1);
        const BitMask narrow = wide.cropped({0, 0, 7, 2});
        const FitMemo memo;
        const Progress cancelled;
        cancelled.cancel();
        memo.fit(wide, {.vertices = 4}, cancelled);
        for (int round = 0; round < 2; ++round) {
            for (const FitOptions &options : {FitOptions{.vertices = 4}, FitOptions{FitShape::Box}}) {
                QVERIFY(memo.fit(wide, options, {}) == fitShapes(wide, options));
                QVERIFY(memo.fit(narrow, options, {}) == fitShapes(narrow, options));
            }
        }
        QCOMPARE(memo.size(), 4U);
    }

    void aBlockAndAPixelHaveTheirFourCorners()
    {
        for (const double side : {16.0, 1.0}) {
            const Shapes shapes =
                exactly(QStringList(static_cast<int>(side), QString(static_cast<int>(side), '#')));
            QVERIFY(shapes == Shapes{Polygon{Box({0, 0, side, side}).corners()}});
        }
    }

    void blocksThatTouchAtACornerAreValid()
    {
        const Shapes shapes = exactly({"##..", "##..", "..##", "..##"});
        QVERIFY(areValid(shapes));
        QCOMPARE(areaOf(shapes), 8.0);
    }

    void aHoleIsKept()
    {
        const Shapes shapes = exactly(
            {"########", "########", "##....##", "##....##", "##....##", "##....##", "########", "########"});
        QCOMPARE(areaOf(shapes), 48.0);
        QCOMPARE(std::get<Polygon>(shapes.at(0)).holes.size(), 1U);
    }

    void islandsAreShapesOfTheirOwn()
    {
        QCOMPARE(exactly({"##..##", "##..##"}).size(), 2U);
        QCOMPARE(areaOf(exactly({"##..##", "##..##"})), 8.0);
    }

    void aThinCSurvivesACoarseTolerance()
    {
        const BitMask letter = maskOf(
            {"########", "#.......", "#.......", "#.......", "#.......", "#.......", "#.......", "########"});
        const Shapes shapes = fitShapes(letter, {.tolerance = 2});
        QVERIFY(areValid(shapes));
        QVERIFY(scoreFit(letter, shapes).missed * 2 < letter.count());
    }

    void anEmptyMaskHasNoShape()
    {
        for (int shape = 0; shape < fitShapeIds().size(); ++shape)
            QVERIFY(fitShapes(maskOf({".."}), {static_cast<FitShape>(shape)}).empty());
    }

    void toleranceZeroIsTheExactOutline()
    {
        QVERIFY(holdsForAll(200, [](Dice &dice) {
            const BitMask mask = randomMask(dice);
            for (const FitShape kind : {FitShape::Polygon, FitShape::Boxes}) {
                const Shapes shapes =
                    fitShapes(mask, {.shape = kind, .tolerance = 0, .cover = dice.oneIn(2)});
                RC_ASSERT(areValid(shapes));
                RC_ASSERT(areaOf(shapes) == static_cast<double>(mask.count()));
                RC_ASSERT(scoreFit(mask, shapes).wrong() == 0);
                RC_ASSERT(kind == FitShape::Boxes
                          || shapes.size() == findIslands(mask, Connectivity::Four).boxes.size());
            }
        }));
    }

    void everyFitIsValidWithinBudgetAndRepeatable()
    {
        QVERIFY(holdsForAll(400, [](Dice &dice) {
            const BitMask mask = randomMask(dice);
            FitOptions options = randomOptions(dice);
            options.cover = dice.oneIn(3);
            const Shapes shapes = fitShapes(mask, options);
            RC_ASSERT(areValid(shapes));
            RC_ASSERT(vertexCount(shapes) <= options.vertices.value_or(INT_MAX));
            RC_ASSERT_FALSE(dice.oneIn(4) && shapes != fitShapes(mask, options));
            if (options.shape == FitShape::Hull) {
                const Ring &ring = std::get<Polygon>(shapes.at(0)).outline;
                forEachEdge(ring, [&](Vec2 a, Vec2 b) {
                    RC_ASSERT(std::ranges::all_of(ring, [&](Vec2 p) { return cross(b - a, p - a) >= 0; }));
                });
            }
        }));
    }

    void coverHoldsEverySolidPixelsWholeSquare()
    {
        QVERIFY(holdsForAll(200, [](Dice &dice) {
            const BitMask mask = randomMask(dice);
            FitOptions options = randomOptions(dice);
            options.cover = true;
            const Shapes shapes = fitShapes(mask, options);
            for (int y = 0; y < mask.height(); ++y) {
                // Were any of a run outside, it would show in the shapes' negative.
                for (const Run run : mask.runs(y)) {
                    const Box square = Box::of(IntRect{run.begin, y, run.end - run.begin, 1}).grown(-1e-6);
                    RC_ASSERT(std::ranges::all_of(square.corners(),
                                                  [&](Vec2 corner) { return holds(shapes, corner); }));
                    if (options.shape != FitShape::Polygon)
                        continue;
                    Polygon negative{square.grown(1e4).corners()};
                    for (const Shape &shape : shapes) {
                        for (size_t i = 0; i < std::get<Polygon>(shape).ringCount(); ++i)
                            negative.holes.push_back(std::get<Polygon>(shape).ring(i));
                    }
                    RC_ASSERT_FALSE(findOverlap(negative, square).has_value());
                }
            }
            RC_ASSERT(scoreFit(mask, shapes).missed == 0);
        }));
    }

    void theOutlineStaysWithinTheTolerance()
    {
        QVERIFY(holdsForAll(100, [](Dice &dice) {
            const BitMask mask = randomMask(dice);
            const double tolerance = dice.real(0.3, 3);
            const auto ringsOf = [&](double allowed) {
                std::vector<Ring> rings;
                for (const Shape &shape : fitShapes(mask, {.tolerance = allowed})) {
                    for (size_t i = 0; i < std::get<Polygon>(shape).ringCount(); ++i)
                        rings.push_back(std::get<Polygon>(shape).ring(i));
                }
                return rings;
            };
            const std::array sets{ringsOf(0), ringsOf(tolerance)};
            for (size_t from = 0; from < 2; ++from) {
                for (const Ring &ring : sets.at(from)) {
                    for (const Vec2 point : ring) {
                        double nearest = 1e9;
                        for (const Ring &other : sets.at(1 - from))
                            forEachEdge(other, [&](Vec2 a, Vec2 b) {
                                nearest = std::min(nearest, (closestOnSegment(point, a, b) - point).length());
                            });
                        RC_ASSERT(nearest <= tolerance + 1e-9);
                    }
                }
            }
        }));
    }

    void theScoreMatchesAskingEveryPixelCentre()
    {
        QVERIFY(holdsForAll(60, [](Dice &dice) {
            const BitMask mask = randomMask(dice);
            const auto point = [&] { return Vec2{dice.real(-10, 30), dice.real(-10, 30)}; };
            const auto half = [&] { return (point() * 2).rounded() / 2; };
            const Shapes shapes{Polygon{{half(), half(), half(), half()}}, Circle{point(), dice.real(1, 9)},
                                Capsule{point(), point(), dice.real(1, 5)}};
            FitScore naive;
            for (int y = -20; y < 70; ++y) {
                for (int x = -20; x < 100; ++x) {
                    const bool inside = holds(shapes, {x + 0.5, y + 0.5});
                    naive.missed += mask.test(x, y) && !inside ? 1 : 0;
                    naive.extra += !mask.test(x, y) && inside ? 1 : 0;
                }
            }
            RC_ASSERT(scoreFit(mask, shapes).missed == naive.missed);
            RC_ASSERT(scoreFit(mask, shapes).extra == naive.extra);
            RC_ASSERT(findFitErrors(mask, shapes).missed.count() == naive.missed);
            RC_ASSERT(findFitErrors(mask, shapes).extra.count() == naive.extra);
        }));
    }

    void aKnownPolygonIsFoundAgainFromItsPixels()
    {
        const Shapes star{Polygon{{{60, 3},
                                   {75, 45},
                                   {118, 50},
                                   {80, 72},
                                   {90, 115},
                                   {55, 85},
                                   {12, 110},
                                   {33, 66},
                                   {4, 35},
                                   {47, 40}}}};
        BitMask mask({120, 120});
        RunSet::coveredBy(star).paint(mask, true);
        QVERIFY(scoreFit(mask, fitShapes(mask, {.vertices = 10})).wrongShare() < 0.005);
        QCOMPARE(vertexCount(fitShapes(mask, {})), 10);
    }

    void aTightBudgetGivesUpWhatCostsLeast()
    {
        // A block with a large hole, a small hole, and a speck beside it.
        QImage image = solidImage(70, 60, 0);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(0, 0, 60, 60, Qt::red);
        painter.fillRect(67, 0, 3, 3, Qt::red);
        painter.fillRect(5, 5, 30, 30, Qt::transparent);
        painter.fillRect(45, 45, 6, 6, Qt::transparent);
        painter.end();
        const BitMask mask = BitMask::fromAlpha(image, 1);
        for (const auto &[budget, wrong] : {std::pair{16, 0}, {12, 9}, {8, 45}})
            QVERIFY2(scoreFit(mask, fitShapes(mask, {.vertices = budget})).wrong() <= wrong,
                     qPrintable(QString::number(budget)));
    }

    void closeIslandsShareAPolygonWhenTheBudgetIsShort()
    {
        const BitMask fence = maskOf(QStringList(30, QString("#####.").repeated(8)));
        QVERIFY(scoreFit(fence, fitShapes(fence, {.vertices = 4})).wrong() <= 7 * 30);
        QCOMPARE(rowsOf(closed(maskOf({"#..#...#"}), 1)), QStringList{"####...#"});
    }

    void simpleShapesEncloseAndShrinkByTheTolerance()
    {
        const BitMask flag = maskOf({"......#.", "######..", "######..", "######..", "######.."});
        QVERIFY(fitShapes(flag, {FitShape::Box}) == Shapes{Box({0, 0, 7, 5})});
        QVERIFY(fitShapes(flag, {.shape = FitShape::Box, .tolerance = 2}) == Shapes{Box({0, 1, 6, 5})});

        for (const Shape &model : Shapes{Circle{{40, 40}, 30}, Capsule{{20, 25}, {60, 55}, 12},
                                         OrientedBox{{40, 40}, {60, 20}, 30}}) {
            BitMask mask({80, 80});
            RunSet::coveredBy({&model, 1}).paint(mask, true);
            const auto kind = static_cast<FitShape>(fitShapeIds().indexOf(shapeTypeId(model)));
            QVERIFY2(scoreFit(mask, fitShapes(mask, {.shape = kind, .tolerance = 2})).wrongShare() < 0.03,
                     qPrintable(shapeTypeId(model)));
        }
    }
};

HITLAB_SUITE(FitTest)

} // namespace hitlab::test

#include "fit_test.moc"
