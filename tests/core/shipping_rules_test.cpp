#include "core/fit/fit.h"
#include "core/fit/fit_score.h"
#include "core/fit/mirror.h"
#include "core/geometry/polygon_ops.h"
#include "core/geometry/shape_overlap.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace hitlab::test {

/// The rules that make a fitted shape fit for a physics engine, and the choices of `auto`.
class ShippingRulesTest : public QObject
{
    Q_OBJECT

    using Shapes = std::vector<Shape>;

    /// Solid where the test holds for a pixel's centre.
    template <typename Test>
    static BitMask maskWhere(QSize size, Test isSolid)
    {
        BitMask mask(size);
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x) {
                if (isSolid(Vec2{x + 0.5, y + 0.5}))
                    mask.set(x, y);
            }
        }
        return mask;
    }

    static BitMask painted(QSize size, const Shapes &shapes)
    {
        BitMask mask(size);
        RunSet::coveredBy(shapes).paint(mask, true);
        return mask;
    }

    /// Discs and turned boxes, which often run over the border.
    static BitMask blobs(Dice &dice)
    {
        const QSize size(dice.between(12, 48), dice.between(12, 48));
        Shapes shapes;
        for (int left = dice.between(1, 4); left > 0; --left) {
            const Vec2 center{dice.real(0, size.width()), dice.real(0, size.height())};
            if (dice.oneIn(2))
                shapes.emplace_back(Circle{center, dice.real(3, 14)});
            else
                shapes.emplace_back(
                    OrientedBox{center, {dice.real(4, 30), dice.real(4, 30)}, dice.real(0, 90)});
        }
        return painted(size, shapes);
    }

    static std::vector<Ring> ringsIn(const Shapes &shapes)
    {
        std::vector<Ring> rings;
        for (const Shape &shape : shapes) {
            const Polygon polygon = asPolygon(shape);
            for (size_t i = 0; i < polygon.ringCount(); ++i)
                rings.push_back(polygon.ring(i));
        }
        return rings;
    }

    static bool hasCorners(const Shapes &shapes, const Ring &corners)
    {
        const std::vector<Ring> rings = ringsIn(shapes);
        return rings.size() == 1 && std::ranges::is_permutation(rings.front(), corners);
    }

    /// Whether one edge runs through both points.
    static bool liesOn(const Shapes &shapes, Vec2 one, Vec2 other)
    {
        bool found = false;
        for (const Ring &ring : ringsIn(shapes)) {
            forEachEdge(ring, [&](Vec2 a, Vec2 b) {
                const auto isOn = [&](Vec2 p) { return cross(b - a, p - a) == 0 && dot(p - a, p - b) <= 0; };
                found = found || (isOn(one) && isOn(other));
            });
        }
        return found;
    }

    static bool areSound(const Shapes &shapes, const FitOptions &options)
    {
        for (size_t i = 0; i < shapes.size(); ++i) {
            const auto overlaps = [&](const Shape &other) {
                return findOverlap(shapes[i], other).has_value();
            };
            if (findFlaw(asPolygon(shapes[i])) || std::ranges::any_of(std::span(shapes).first(i), overlaps))
                return false;
        }
        return !shapes.empty() && vertexCount(shapes) <= options.vertices.value_or(INT_MAX);
    }

    static std::array<FitOptions, 6> tileOptions()
    {
        return {
            {{}, {.vertices = 4}, {.vertices = 200}, {.tolerance = 1.5}, {FitShape::Hull}, {FitShape::Auto}}};
    }

private slots:
    void noVertexLeavesTheBoxOfTheArt()
    {
        QVERIFY(holdsForAll(100, [](Dice &dice) {
            const BitMask mask = blobs(dice);
            FitOptions options{
                std::array{FitShape::Polygon, FitShape::Hull, FitShape::Auto}.at(dice.between(0, 2))};
            options.cover = dice.oneIn(3);
            if (dice.oneIn(2))
                options.vertices = dice.between(options.cover ? 4 : 3, 20);
            if (dice.oneIn(4))
                options.tolerance = dice.real(0, 3);
            const Shapes shapes = fitShapes(mask, options);
            RC_ASSERT(areSound(shapes, options));
            const Box box = Box::of(mask.bounds());
            for (const Shape &shape : shapes)
                RC_ASSERT(vertexCount(shape) == 0 || box.united(boundsOf(shape)) == box);
        }));
    }

    void theShapeMeetsTheBorderAlongTheSamePixels()
    {
        QVERIFY(holdsForAll(60, [](Dice &dice) {
            const BitMask mask = blobs(dice);
            FitOptions options;
            if (dice.oneIn(3))
                options.tolerance = dice.real(0, 3);
            const Shapes shapes = fitShapes(mask, options);
            // A straight slope may give up its last step, at each end of a contact.
            forEachEdge(Box::of(IntRect::of(mask.size())).corners(), [&](Vec2 from, Vec2 to) {
                const Vec2 along = (to - from).normalized();
                const auto isSolid = [&](int i) {
                    const QPoint pixel = (from + along * (i + 0.5) + along.perpendicular() / 2).pixel();
                    return mask.test(pixel.x(), pixel.y());
                };
                for (int i = 0; i < (to - from).length(); ++i) {
                    const bool meets = liesOn(shapes, from + along * i, from + along * (i + 1));
                    RC_ASSERT(meets == isSolid(i) || (!meets && !(isSolid(i - 2) && isSolid(i + 2))));
                }
            });
        }));
    }

    void hillyTilesJoinWithNoStep()
    {
        QVERIFY(holdsForAll(40, [](Dice &dice) {
            const int side = dice.between(24, 64);
            const double phase = dice.real(0, 6);
            const auto groundAt = [&](double x) {
                return side * (0.5 + 0.2 * std::sin(phase + 7 * x / side));
            };
            const BitMask mask = maskWhere({side, side}, [&](Vec2 p) { return p.y > groundAt(p.x); });
            FitOptions options{dice.oneIn(2) ? FitShape::Polygon : FitShape::Auto};
            if (dice.oneIn(2))
                options.vertices = dice.between(6, 16);
            const Ring ring = ringsIn(fitShapes(mask, options)).at(0);
            for (const double x : {0, side}) {
                const double ground = firstCentreFrom(groundAt(std::clamp(x, 0.5, side - 0.5)));
                RC_ASSERT(std::ranges::count(ring, Vec2{x, ground}) == 1);
                RC_ASSERT(std::ranges::count(ring, Vec2{x, 1.0 * side}) == 1);
            }
        }));
    }

    void slopeTilesRunFromCornerToCorner()
    {
        for (const int side : {8, 16, 64}) {
            const double s = side;
            // Ground of this height at the left, which rises by one pixel in `run`; turned every way.
            for (const auto &[start, run, corners] : {std::tuple{0, 1, Ring{{0, s}, {s, 0}, {s, s}}},
                                                      {0, 2, {{0, s}, {s, s / 2}, {s, s}}},
                                                      {side / 2, 2, {{0, s / 2}, {s, 0}, {s, s}, {0, s}}}}) {
                for (int turn = 0; turn < 4; ++turn) {
                    const auto turned = [&](Vec2 p) {
                        return turn == 3 ? Vec2{p.y, p.x} : Mirrors{{s, s}, true, true}.image(p, turn);
                    };
                    const auto isGround = [&, low = start, tread = run](Vec2 p) {
                        return s - turned(p).y < low + 1 + std::floor(turned(p).x / tread);
                    };
                    Ring expected = corners;
                    std::ranges::transform(expected, expected.begin(), turned);
                    for (const FitOptions &options : tileOptions())
                        QVERIFY2(hasCorners(fitShapes(maskWhere({side, side}, isGround), options), expected),
                                 qPrintable(QString("%1 px, %2:1 from %3").arg(side).arg(run).arg(start)));
                }
            }
        }
    }

    void longEdgesLieOnTheArt()
    {
        QVERIFY(holdsForAll(40, [](Dice &dice) {
            // A floor that ends in a 45° slope, a wall, and a ragged underside.
            const double floor = dice.between(30, 60);
            const double rise = dice.between(20, 30);
            const double wall = 5 + floor + rise;
            const BitMask mask = maskWhere({100, 90}, [&](Vec2 p) {
                return p.x > 5 && p.x < wall && p.y > 35 - std::max(0.0, p.x - 4.5 - floor)
                       && p.y < 70 + 6 * std::sin(p.x / 5);
            });
            FitOptions options{dice.oneIn(2) ? FitShape::Polygon : FitShape::Auto};
            if (dice.oneIn(2))
                options.vertices = dice.between(10, 24);
            const Shapes shapes = fitShapes(mask, options);
            RC_ASSERT(liesOn(shapes, {8, 35}, {floor, 35}));
            RC_ASSERT(liesOn(shapes, {wall, 20}, {wall, 60}));
            RC_ASSERT(liesOn(shapes, {floor + 7.5, 32}, {floor + 19.5, 20}));
        }));
    }

    void aWornRectangleHasItsFourCorners()
    {
        QVERIFY(holdsForAll(60, [](Dice &dice) {
            const int margin = dice.between(0, 1);
            const IntRect rect{margin, margin, dice.between(30, 96), dice.between(30, 96)};
            const Ring corners = Box::of(rect).corners();
            const std::array chips{dice.between(0, 3), dice.between(0, 3), dice.between(0, 3),
                                   dice.between(0, 3)};
            const BitMask mask = maskWhere(rect.grown(margin).size(), [&](Vec2 p) {
                for (size_t i = 0; i < 4; ++i) {
                    if (std::abs(p.x - corners[i].x) + std::abs(p.y - corners[i].y) <= chips.at(i))
                        return false;
                }
                return rect.contains(p.pixel());
            });
            RC_ASSERT(hasCorners(fitShapes(mask, {.vertices = 4}), corners));
            RC_ASSERT(fitShapes(mask, {FitShape::Auto}) == Shapes{Box::of(rect)});
        }));
    }

    void symmetricArtGetsASymmetricShape()
    {
        QVERIFY(holdsForAll(100, [](Dice &dice) {
            const BitMask half = blobs(dice);
            const int sides = dice.between(1, 3);
            const Mirrors mirrors{{1.0 * half.width(), 1.0 * half.height()}, sides != 1, sides != 2};
            const BitMask mask = maskWhere(half.size(), [&](Vec2 p) {
                bool solid = (p - mirrors.size / 2).length() < 5;
                for (int i = 0; i < mirrors.imageCount(); ++i)
                    solid =
                        solid || half.test(mirrors.image(p, i).pixel().x(), mirrors.image(p, i).pixel().y());
                return solid;
            });
            FitOptions options{
                std::array{FitShape::Polygon, FitShape::Hull, FitShape::Auto, FitShape::Boxes}.at(
                    dice.between(0, 3))};
            options.cover = dice.oneIn(4);
            if (dice.oneIn(2))
                options.vertices = dice.between(24, 40);
            else if (dice.oneIn(3))
                options.tolerance = dice.real(0.5, 3);
            const Shapes shapes = fitShapes(mask, options);
            RC_ASSERT(areSound(shapes, options));
            RC_ASSERT(!options.cover || scoreFit(mask, shapes).missed == 0);
            RC_ASSERT(vertexCount(shapes) == 0 || mirrors.holdFor(ringsIn(shapes)));
        }));
    }

    void aLevelKeepsEveryPlatformAndParticle()
    {
        Dice dice(7);
        Shapes parts;
        for (int y = 30; y < 1000; y += 80) {
            for (int x = 40; x < 1200; x += 80) {
                const Vec2 center{x + dice.real(0, 4), y + dice.real(0, 4)};
                if (dice.oneIn(2))
                    parts.emplace_back(Circle{center, dice.real(2, 25)});
                else
                    parts.emplace_back(OrientedBox{center, {dice.real(20, 60), 12}, dice.real(-20, 20)});
            }
        }
        const BitMask mask = painted({1240, 1040}, parts);
        for (const FitShape kind : {FitShape::Polygon, FitShape::Auto}) {
            const Shapes shapes = fitShapes(mask, {kind});
            QCOMPARE(shapes.size(), parts.size());
            QVERIFY(scoreFit(mask, shapes).wrongShare() < 0.01);
        }
    }

    void autoGivesAWheelACircleThatSitsOnIt()
    {
        QVERIFY(holdsForAll(40, [](Dice &dice) {
            const int side = dice.between(10, 120);
            const int cell = side + 2 * dice.between(0, 2);
            const Circle wheel{{cell / 2.0, cell / 2.0}, side / 2.0};
            const double hollow = dice.oneIn(2) ? 0 : wheel.radius * 0.7;
            const double spoke = dice.between(0, 2);
            const BitMask mask = maskWhere({cell, cell}, [&](Vec2 point) {
                const Vec2 p = point - wheel.center;
                return p.length() < wheel.radius
                       && (p.length() >= hollow || std::min(std::abs(p.x), std::abs(p.y)) < spoke);
            });
            RC_ASSERT(fitShapes(mask, {FitShape::Auto}) == Shapes{wheel});
        }));
    }

    void autoGivesAGearACircleAndAStarNone()
    {
        const auto fitToothed = [](int side, int teeth, double depth) {
            const double radius = side / 2.0;
            return fitShapes(
                maskWhere({side, side},
                          [&](Vec2 point) {
                              const Vec2 p = point - Vec2{radius, radius};
                              return p.length()
                                     < radius * (std::cos(teeth * std::atan2(p.y, p.x)) > 0 ? 1 : 1 - depth);
                          }),
                {FitShape::Auto});
        };
        for (const int side : {40, 90, 200}) {
            for (const int teeth : {8, 12, 20})
                QVERIFY(fitToothed(side, teeth, 0.2)
                        == (Shapes{Circle{{side / 2.0, side / 2.0}, side / 2.0}}));
            QVERIFY(asCapsule(fitToothed(side, 8, 0.33).at(0)));
            QVERIFY(!asCapsule(fitToothed(side, 4, 0.25).at(0)));
            QVERIFY(!asCapsule(fitToothed(side, 12, 0.5).at(0)));
        }
    }

    void autoPicksCapsulesHullsAndCleanPolygons()
    {
        const Shapes pill{Capsule{{30, 20}, {30, 60}, 14}};
        QVERIFY(fitShapes(painted({80, 80}, pill), {FitShape::Auto}) == pill);
        const BitMask tilted = painted({80, 80}, {Capsule{{20, 25}, {60, 55}, 12}});
        QVERIFY(std::holds_alternative<Capsule>(fitShapes(tilted, {FitShape::Auto}).at(0)));
        const BitMask rock = painted({80, 80}, {Polygon{{{9, 30}, {40, 6}, {72, 25}, {60, 70}, {20, 64}}}});
        QCOMPARE(vertexCount(fitShapes(rock, {FitShape::Auto})), 5);

        // An L with a pinhole, and a speck beside it.
        const Ring letter{{5, 5}, {25, 5}, {25, 50}, {70, 50}, {70, 70}, {5, 70}};
        const BitMask worn =
            painted({80, 80}, {Polygon{letter, {Box{10, 20, 13, 23}.corners()}}, Box{75, 5, 77, 7}});
        QVERIFY(hasCorners(fitShapes(worn, {FitShape::Auto}), letter));
        QCOMPARE(scoreFit(worn, fitShapes(worn, {.shape = FitShape::Auto, .cover = true})).missed, 0);
        QCOMPARE(scoreFit(worn, fitShapes(worn, {.shape = FitShape::Auto, .tolerance = 0})).wrong(), 0);
        QVERIFY(vertexCount(fitShapes(worn, {.shape = FitShape::Auto, .vertices = 4})) <= 4);
    }
};

HITLAB_SUITE(ShippingRulesTest)

} // namespace hitlab::test

#include "shipping_rules_test.moc"
