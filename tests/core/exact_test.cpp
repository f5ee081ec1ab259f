#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

#include <numbers>

namespace hitlab::test {
namespace {

/// The definition of sampling, one pixel at a time, sharing no code with the sampler.
class NaiveSprite
{
public:
    explicit NaiveSprite(const PosedSprite &sprite) : m_sprite(sprite), m_pose(sprite.pose())
    {
        const long double radians = m_pose.angle * std::numbers::pi_v<long double> / 180;
        const bool rightAngle = std::fmod(m_pose.angle, 90.0) == 0;
        m_cos = rightAngle ? std::round(std::cos(radians)) : std::cos(radians);
        m_sin = rightAngle ? std::round(std::sin(radians)) : std::sin(radians);
        const auto isPowerOfTwo = [](double value) { return value == std::ldexp(1.0, std::ilogb(value)); };
        m_exact = rightAngle && isPowerOfTwo(m_pose.scale.x) && isPowerOfTwo(m_pose.scale.y);
    }

    /// Nothing within 1e-6 px of an edge that matters, where the pose allows either answer.
    std::optional<bool> isSolid(int x, int y) const
    {
        // A step of epsilon right and epsilon squared down.
        if (m_exact)
            return solidAt(x + 0.5L + 0x1p-30L, y + 0.5L + 0x1p-45L);
        const bool atCentre = solidAt(x + 0.5L, y + 0.5L);
        for (const Vec2 off : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}, Vec2{0.7, 0.7},
                               Vec2{-0.7, 0.7}, Vec2{0.7, -0.7}, Vec2{-0.7, -0.7}}) {
            if (solidAt(x + 0.5L + off.x * 1e-6L, y + 0.5L + off.y * 1e-6L) != atCentre)
                return std::nullopt;
        }
        return atCentre;
    }

private:
    bool solidAt(long double x, long double y) const
    {
        const long double dx = x - m_pose.position.x;
        const long double dy = y - m_pose.position.y;
        const Vec2 pivot = m_pose.pivot.value_or(
            Vec2{std::floor(m_sprite.size().width() / 2.0), std::floor(m_sprite.size().height() / 2.0)});
        const long double u = (m_cos * dx + m_sin * dy) / m_pose.scale.x * (m_pose.flipH ? -1 : 1) + pivot.x;
        const long double v = (m_cos * dy - m_sin * dx) / m_pose.scale.y * (m_pose.flipV ? -1 : 1) + pivot.y;
        const QPoint pixel(static_cast<int>(std::floor(u)), static_cast<int>(std::floor(v)));
        return m_sprite.image().valid(pixel) && qAlpha(m_sprite.image().pixel(pixel)) >= m_sprite.threshold();
    }

    const PosedSprite &m_sprite;
    Pose m_pose;
    long double m_cos = 1;
    long double m_sin = 0;
    bool m_exact = false;
};

bool matchesNaive(const PosedSprite &sprite, const IntRect &window)
{
    const NaiveSprite naive(sprite);
    const BitMask mask = sprite.mask(window);
    for (int y = 0; y < window.height; ++y) {
        for (int x = 0; x < window.width; ++x) {
            if (naive.isSolid(window.x + x, window.y + y).value_or(mask.test(x, y)) != mask.test(x, y))
                return false;
        }
    }
    return true;
}

} // namespace

class ExactTest : public QObject
{
    Q_OBJECT

private slots:
    void collidingPixelsEqualANaiveLoopUnderAnyPose()
    {
        int hits = 0;
        QVERIFY(holdsForAll(600, [&](Dice &dice) {
            const PosedSprite a = dice.sprite();
            const Pair pair(a, dice.sprite());
            const Contact &contact = pair.contact();
            const NaiveSprite naiveA(pair.a());
            const NaiveSprite naiveB(pair.b());
            const IntRect area = pair.a().pixelBox().grown(2).intersected(pair.b().pixelBox().grown(2));
            qint64 count = 0;
            QRect bounds;
            for (int y = area.y; y < area.bottom(); ++y) {
                for (int x = area.x; x < area.right(); ++x) {
                    const bool ours = contact.pixels.test(x - contact.overlap.x, y - contact.overlap.y);
                    const bool both = naiveA.isSolid(x, y).value_or(pair.a().isSolidAt({x, y}))
                                      && naiveB.isSolid(x, y).value_or(pair.b().isSolidAt({x, y}));
                    RC_ASSERT_FALSE(ours != both);
                    count += both ? 1 : 0;
                    bounds |= both ? QRect(x, y, 1, 1) : QRect();
                }
            }
            RC_ASSERT(contact.count == count);
            RC_ASSERT_FALSE(contact.bounds.toQt() != bounds);
            hits += count > 0 ? 1 : 0;
        }));
        QVERIFY2(hits > 150 && hits < 450, "both answers must be common");
    }

    void samplingHoldsAtTheLimitsOfAPose()
    {
        QVERIFY(holdsForAll(100, [](Dice &dice) {
            Pose pose = dice.pose();
            pose.position = pose.position + Vec2{dice.oneIn(2) ? 999'000.0 : -999'000.0, 999'000};
            pose.scale = {dice.oneIn(2) ? 64 : 1.0 / 64, dice.oneIn(2) ? 63.7 : 0.3};
            const PosedSprite sprite = spriteOf(dice.image().scaled(330, 330), pose);
            for (const Vec2 corner : sprite.corners())
                RC_ASSERT(
                    matchesNaive(sprite, IntRect{corner.pixel().x(), corner.pixel().y(), 0, 0}.grown(12)));
        }));
    }

    void everyWayOfSamplingAgrees()
    {
        QVERIFY(holdsForAll(200, [](Dice &dice) {
            const PosedSprite sprite = dice.sprite();
            const IntRect box = sprite.pixelBox();
            const IntRect window{box.x + dice.between(-5, 30), box.y + dice.between(-5, 9),
                                 dice.between(1, 90), dice.between(1, 30)};
            const BitMask whole = sprite.mask(box);
            RC_ASSERT_FALSE(sprite.mask(window) != whole.cropped(window.translated(-box.topLeft())));
            RC_ASSERT_FALSE(
                BitMask::fromAlpha(poseImage(sprite.image(), sprite.sampler(), box), sprite.threshold())
                != whole);

            const int step = dice.between(2, 5);
            const QImage coarse = poseImage(sprite.image(), sprite.sampler(), window, step);
            for (int y = 0; y < coarse.height(); ++y) {
                for (int x = 0; x < coarse.width(); ++x)
                    RC_ASSERT(qAlpha(coarse.pixel(x, y))
                              == sprite.alphaAt(window.topLeft() + QPoint(x, y) * step));
            }
        }));
    }

    void aMoveByWholePixelsKeepsTheFootprint()
    {
        QVERIFY(holdsForAll(300, [](Dice &dice) {
            const PosedSprite sprite = dice.sprite();
            const QPoint by(dice.between(-5000, 5000), dice.between(-5000, 5000));
            Pose moved = sprite.pose();
            moved.position = moved.position + Vec2::of(by);
            const IntRect window = sprite.pixelBox().grown(1);
            RC_ASSERT_FALSE(spriteOf(sprite.image(), moved, sprite.threshold()).mask(window.translated(by))
                            != sprite.mask(window));
        }));
    }

    void aSquareTurnedOrFlippedAboutItsCentreKeepsItsFootprint()
    {
        for (const int side : {7, 8}) {
            for (const Vec2 position : {Vec2{0, 0}, Vec2{0.5, -0.5}, Vec2{-3, 2.5}}) {
                for (const double scale : {1.0, 2.0, 3.0}) {
                    Pose pose{
                        .position = position, .scale = {scale, scale}, .pivot = Vec2{side / 2.0, side / 2.0}};
                    const BitMask upright = spriteOf(solidImage(side, side), pose).mask({-20, -20, 40, 40});
                    QCOMPARE(upright.count(), qRound(side * side * scale * scale));
                    for (int variant = 1; variant < 16; ++variant) {
                        pose.angle = 90 * (variant % 4);
                        pose.flipH = (variant & 4) != 0;
                        pose.flipV = (variant & 8) != 0;
                        QCOMPARE(rowsOf(spriteOf(solidImage(side, side), pose).mask({-20, -20, 40, 40})),
                                 rowsOf(upright));
                    }
                }
            }
        }
    }

    void spritesEdgeToEdgeShareNoPixel()
    {
        const PosedSprite left = cornerAt(solidImage(8, 8), 0, 0);
        const PosedSprite right = cornerAt(solidImage(8, 8), 8, 0);
        QCOMPARE(Pair(left, right).contact().count, 0);
        QCOMPARE(Pair(left, right).overlap(), IntRect{});
        QCOMPARE(verdictOf("hit-test-object", left, right), "hit");
        VERIFY_CONTAINS(resultOf("hit-test-object", left, right).outcome.reason, "only touch");
    }

    void aSquareMeetsAWallAlikeAtEveryRightAngle()
    {
        for (const double angle : {0, 90, 180, 270, -90, 450}) {
            const Pair pair(spriteOf(solidImage(32, 32), {.angle = angle}),
                            cornerAt(solidImage(10, 100), 15, -50));
            QCOMPARE(pair.contact().count, 32);
            QCOMPARE(pair.contact().bounds, (IntRect{15, -16, 1, 32}));
        }
    }

    void aTurnedBarHitsAtItsNewTipOnly()
    {
        const PosedSprite bar = spriteOf(solidImage(8, 1), {.angle = 90, .pivot = Vec2{}});
        QCOMPARE(verdictOf("exact", bar, cornerAt(solidImage(1, 1), -1, 7)), "hit");
        QCOMPARE(verdictOf("exact", bar, cornerAt(solidImage(1, 1), -1, 8)), "miss");
        QCOMPARE(verdictOf("exact", bar, cornerAt(solidImage(1, 1), 7, 0)), "miss");
    }

    void flippingAboutAHalfPixelMirrorsTheColumns()
    {
        const Pose flipped{.position = {3.5, 0}, .flipH = true, .pivot = Vec2{3.5, 0}};
        const BitMask once = spriteOf(imageOf({"#......"}), flipped).mask({0, 0, 7, 1});
        QCOMPARE(rowsOf(once), QStringList{"......#"});
        QCOMPARE(rowsOf(spriteOf(imageOf(rowsOf(once)), flipped).mask({0, 0, 7, 1})), QStringList{"#......"});
    }

    void theOverlapIsRoundedOutwardButForgivesRounding()
    {
        const QImage square = solidImage(8, 8);
        QCOMPARE(Pair(cornerAt(square, -0.25, 0), cornerAt(square, 7.9, -7.5)).overlap(),
                 (IntRect{7, 0, 1, 1}));
        QCOMPARE(Pair(cornerAt(square, 0, 0), cornerAt(square, 8 - 1e-7, 0)).overlap(), IntRect{});
    }
};

HITLAB_SUITE(ExactTest)

} // namespace hitlab::test

#include "exact_test.moc"
