#include "core/collision/flash/snapshot.h"
#include "core/mask/pixel_rows.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace hitlab::test {

/// One test for each quirk of each classic method.
class ClassicMethodsTest : public QObject
{
    Q_OBJECT

    static PosedSprite square(int side, double x, double y, int alpha = 255)
    {
        return cornerAt(solidImage(side, side, alpha), x, y);
    }
    static double passesOf(const MethodResult &result)
    {
        return std::get<double>(result.outcome.measures.at(0).value);
    }

private slots:
    void hitTestObjectRoundsToTwipsAndIgnoresPixels()
    {
        QCOMPARE(verdictOf("hit-test-object", square(8, 0, 0), square(8, 8.02, 0)), "hit");
        QCOMPARE(verdictOf("hit-test-object", square(8, 0, 0), square(8, 8.03, 0)), "miss");
        QCOMPARE(verdictOf("hit-test-object", square(8, 0, 0), square(8, 8, 8)), "hit");
        QCOMPARE(verdictOf("hit-test-object", square(8, 0, 0, 0), square(8, 2, 2, 0)), "hit");
    }

    void hitTestObjectGrowsWithRotation()
    {
        QCOMPARE(verdictOf("hit-test-object", spriteOf(solidImage(20, 20)), square(2, 13, 13)), "miss");
        QCOMPARE(verdictOf("hit-test-object", spriteOf(solidImage(20, 20), {.angle = 45}), square(2, 13, 13)),
                 "hit");
    }

    void pixelMethodsUseTheirOwnAlphaRule()
    {
        const PosedSprite faint = cornerAt(solidImage(60, 60, 1), 0, 0, 128);
        QCOMPARE(verdictOf("exact", faint, square(60, 5, 5)), "miss");
        for (const char *method : {"xna", "xna-transformed", "color-bounds", "tink", "aone"})
            QVERIFY2(verdictOf(method, faint, square(60, 5, 5)) == "hit", method);
    }

    void onTheGridWithoutRotationTheyEqualExact()
    {
        QVERIFY(holdsForAll(300, [](Dice &dice) {
            const QImage first = dice.image();
            const QImage second = dice.image();
            const PosedSprite a = cornerAt(first, -3, -2);
            const int x = dice.between(-30, 30);
            const PosedSprite b = cornerAt(second, x, dice.between(-12, 12));
            const OptionValues options{
                {"bitmap-hit-test.threshold-a", 1}, {"bitmap-hit-test.threshold-b", 1}, {"tink.accuracy", 2}};
            for (const char *method : {"xna", "xna-transformed", "bitmap-hit-test", "tink"})
                RC_ASSERT(resultOf(method, a, b, options).agreement == Agreement::Agrees);
        }));
    }

    void flashCanvasesSampleAsExactDoesUnderAnyPose()
    {
        QVERIFY(holdsForAll(300, [](Dice &dice) {
            const PosedSprite a = dice.sprite();
            const PosedSprite b = dice.sprite();
            const OptionValues own{{"bitmap-hit-test.threshold-a", a.threshold()},
                                   {"bitmap-hit-test.threshold-b", b.threshold()}};
            RC_ASSERT(resultOf("bitmap-hit-test", a, b, own).agreement == Agreement::Agrees);
            const Pair anyAlpha(spriteOf(a.image(), a.pose()), spriteOf(b.image(), b.pose()));
            RC_ASSERT((verdictOf("color-bounds", a, b) == "hit") == (anyAlpha.contact().bounds.width > 1));
        }));
    }

    void xnaTruncatesTowardZero()
    {
        QCOMPARE(verdictOf("xna", square(8, 0, 0), square(8, 7.9, 0)), "hit");
        QCOMPARE(verdictOf("xna", square(8, 0, 0), square(8, -7.9, 0)), "hit");
        QCOMPARE(verdictOf("xna", square(8, 0, 0), square(8, -8, 0)), "miss");
    }

    void xnaStopsAtTheFirstPixelRowByRow()
    {
        const MethodResult result =
            resultOf("xna", cornerAt(imageOf({"....", "..#.", "#..."}), 0, 0), square(4, 0, 0));
        QCOMPARE(result.outcome.work, 7);
        VERIFY_CONTAINS(result.outcome.reason, "(2, 1)");
        QVERIFY(!result.outcome.reason.contains("ignores"));
    }

    void xnaIgnoresRotationScaleAndFlipAndSaysSo()
    {
        const QList<std::pair<Pose, QString>> cases{{{.angle = 90, .pivot = Vec2{}}, "A's rotation"},
                                                    {{.scale = {0.5, 1}, .pivot = Vec2{}}, "A's scale"},
                                                    {{.flipH = true, .pivot = Vec2{}}, "A's flip"}};
        for (const auto &[pose, ignored] : cases) {
            const MethodResult result = resultOf("xna", spriteOf(solidImage(8, 1), pose), square(1, 7, 0));
            QCOMPARE(result.agreement, Agreement::FalseHit);
            VERIFY_CONTAINS(result.outcome.reason, ignored);
        }
    }

    void xnaTransformedIsAPixelOffAt180Degrees()
    {
        // The solid pixel lands on (-2, -2), but its corner on (-1, -1).
        const PosedSprite turned = spriteOf(imageOf({"..", ".#"}), {.angle = 180, .pivot = Vec2{}});
        QCOMPARE(resultOf("xna-transformed", turned, cornerAt(imageOf({"#.", ".."}), -2, -2)).agreement,
                 Agreement::FalseMiss);
        QCOMPARE(resultOf("xna-transformed", turned, cornerAt(imageOf({"..", ".#"}), -2, -2)).agreement,
                 Agreement::FalseHit);
    }

    void xnaTransformedDependsOnWhichSpriteIsA()
    {
        const PosedSprite large = spriteOf(solidImage(2, 2), {.scale = {8, 8}, .pivot = Vec2{}});
        QCOMPARE(verdictOf("xna-transformed", large, square(2, 3, 3)), "miss");
        QCOMPARE(verdictOf("xna-transformed", square(2, 3, 3), large), "hit");
    }

    void xnaTransformedRoundsHalvesToEven()
    {
        QCOMPARE(verdictOf("xna-transformed", square(1, 0.5, 0), cornerAt(imageOf({"#..."}), 0, 0)), "hit");
        QCOMPARE(verdictOf("xna-transformed", square(1, 1.5, 0), cornerAt(imageOf({"..#."}), 0, 0)), "hit");
        QCOMPARE(verdictOf("xna-transformed", square(1, 2.5, 0), cornerAt(imageOf({"...#"}), 0, 0)), "miss");
    }

    void xnaTransformedWorksInFloat32()
    {
        // In float32 this is exactly 0.5, which rounds down; a double would round up.
        QCOMPARE(verdictOf("xna-transformed", square(1, 0.5 + 1e-8, 0), cornerAt(imageOf({"#."}), 0, 0)),
                 "hit");

        // The steps' errors add up: from 0.47, 5000 steps of 0.1f reach 500.49 and from 0.49 they pass 500.5.
        QImage a = solidImage(5001, 1, 0);
        QImage b = solidImage(600, 1, 0);
        a.setPixel(5000, 0, 0xFF000000);
        b.setPixel(501, 0, 0xFF000000);
        const auto verdictFrom = [&](double x) {
            return verdictOf("xna-transformed",
                             spriteOf(a, {.position = {x, 0}, .scale = {0.1, 1}, .pivot = Vec2{}}),
                             cornerAt(b, 0, 0));
        };
        QCOMPARE(verdictFrom(0.47), "miss");
        QCOMPARE(verdictFrom(0.49), "hit");
    }

    void xnaTransformedNeedsAnOverlapRectangle()
    {
        // The turned pixel's corner rounds into B, but the boxes only touch.
        QCOMPARE(verdictOf("xna-transformed", spriteOf(solidImage(1, 1), {.angle = 180, .pivot = Vec2{}}),
                           square(4, 0, 0)),
                 "miss");
    }

    void xnaTransformedTruncatesItsRectangles()
    {
        const MethodResult cut = resultOf("xna-transformed", square(10, 5.9, 0), square(10, 15, 0));
        QCOMPARE(cut.agreement, Agreement::FalseMiss);
        QCOMPARE(cut.outcome.work, 0);
        QCOMPARE(verdictOf("xna-transformed", square(10, 0, 5.9), square(10, 0, 15)), "miss");
        QCOMPARE(verdictOf("xna-transformed", square(10, 6, 0), square(10, 15, 0)), "hit");
        // Left of 0, the corner moves to the right.
        QCOMPARE(verdictOf("xna-transformed", square(10, -14.1, 0), square(10, -5, 0)), "hit");

        // The size is truncated apart from the corner: this box ends at 11.4, its rectangle at 10.
        const PosedSprite wide =
            spriteOf(solidImage(100, 1), {.position = {0.9, 0}, .scale = {0.105, 1}, .pivot = Vec2{}});
        QCOMPARE(verdictOf("xna-transformed", wide, square(4, 10, 0)), "miss");
        const PosedSprite speck = spriteOf(solidImage(1, 1), {.position = {2, 2}, .scale = {0.5, 0.5}});
        QCOMPARE(verdictOf("xna-transformed", speck, square(4, 0, 0)), "hit");
    }

    void bitmapHitTestIgnoresSoftEdgesUnlessAsked()
    {
        const MethodResult usual = resultOf("bitmap-hit-test", square(8, 0, 0, 254), square(8, 4, 4));
        QCOMPARE(usual.agreement, Agreement::FalseMiss);
        VERIFY_CONTAINS(usual.outcome.reason, "254 and 255");
        QCOMPARE(verdictOf("bitmap-hit-test", square(8, 0, 0, 254), square(8, 4, 4),
                           {{"bitmap-hit-test.threshold-a", 254}}),
                 "hit");
        QCOMPARE(verdictOf("bitmap-hit-test", square(8, 0, 0, 254), square(8, 4, 4),
                           {{"bitmap-hit-test.threshold-b", 1}}),
                 "miss");
    }

    void bitmapHitTestAtZeroCountsTransparentPixels()
    {
        const OptionValues zero{{"bitmap-hit-test.threshold-a", 0}, {"bitmap-hit-test.threshold-b", 0}};
        QCOMPARE(verdictOf("bitmap-hit-test", square(8, 0, 0, 0), square(8, 7.9, 0, 0), zero), "hit");
        QCOMPARE(verdictOf("bitmap-hit-test", square(8, 0, 0, 0), square(8, 8, 0, 0), zero), "miss");
    }

    void colorBoundsMissesOneColumnButNotOneRow()
    {
        const MethodResult column = resultOf("color-bounds", square(8, 0, 0), square(8, 7, 0));
        QCOMPARE(column.agreement, Agreement::FalseMiss);
        VERIFY_CONTAINS(column.outcome.reason, "one column");
        QCOMPARE(verdictOf("color-bounds", square(8, 0, 0), square(8, 6, 0)), "hit");
        QCOMPARE(verdictOf("color-bounds", square(8, 0, 0), square(8, 0, 7)), "hit");
    }

    void colorBoundsPaysForACanvasAroundBoth()
    {
        QCOMPARE(resultOf("color-bounds", square(8, 0, 0), square(8, 100, 50)).outcome.work, 110 * 60);
        const QImage canvas =
            resultOf("color-bounds", square(2, 0, 0), square(2, 1, 0)).outcome.figure.raster;
        QCOMPARE(
            (QList<QRgb>{canvas.pixel(0, 1), canvas.pixel(1, 1), canvas.pixel(2, 1), canvas.pixel(3, 1)}),
            (QList<QRgb>{0xFF000000, 0xFFFF0000, 0xFFFFFFFF, 0xFF00FFFF}));
    }

    void flashMethodsHaveNoAnswerPastFlashsCanvasLimit()
    {
        const PosedSprite huge = spriteOf(solidImage(64, 64), {.scale = {64, 64}});
        for (const char *method : {"bitmap-hit-test", "color-bounds", "tink"}) {
            QCOMPARE(verdictOf(method, huge, huge), "n/a");
            VERIFY_CONTAINS(resultOf(method, huge, huge).outcome.reason, "16,777,215");
        }
        QCOMPARE(verdictOf("aone", huge, huge), "hit");
        QCOMPARE(verdictOf("aone", huge, huge, {{"aone.tile", 4096}}), "n/a");
        // 4095 x 4097 is the limit itself.
        QCOMPARE(verdictOf("color-bounds", square(1, 0, 0), square(1, 4092, 4094)), "miss");
        QCOMPARE(verdictOf("color-bounds", square(1, 0, 0), square(1, 4093, 4093)), "n/a");
    }

    void tinkMissesACornerPixelUntilItIsMoreAccurate()
    {
        const MethodResult corner = resultOf("tink", square(8, 0, 0), square(8, 7, 7));
        QCOMPARE(corner.agreement, Agreement::FalseMiss);
        VERIFY_CONTAINS(corner.outcome.reason, "(0, 0)");
        QCOMPARE(verdictOf("tink", square(8, 0, 0), square(8, 7, 7), {{"tink.accuracy", 2}}), "hit");
        QCOMPARE(verdictOf("tink", square(8, 0, 0), square(8, 7, 6)), "hit");
    }

    void tinkMissesWhatIsThinnerThanACell()
    {
        QCOMPARE(resultOf("tink", square(8, 0, 0), square(8, 7.25, 0)).agreement, Agreement::FalseMiss);
        QCOMPARE(verdictOf("tink", square(8, 0, 0), square(8, 5, 0), {{"tink.accuracy", 0.25}}), "miss");
        QCOMPARE(verdictOf("tink", square(8, 0, 0), square(8, 4, 0), {{"tink.accuracy", 0.25}}), "hit");
    }

    void tinkTruncatesItsCanvasAndReportsTheBoxInTheWorld()
    {
        const MethodResult result =
            resultOf("tink", square(8, 10, 20), square(8, 14.25, 23), {{"tink.accuracy", 2}});
        QCOMPARE(result.outcome.work, 7 * 10);
        QCOMPARE(std::get<Box>(result.outcome.measures.at(0).value).toQt(), QRectF(14.25, 23, 3.5, 5));
        QCOMPARE(result.outcome.figure.raster.pixel(3, 3), 0xFF00FFFF);
    }

    void theVerdictDoesNotDependOnWhereThePairStands()
    {
        for (int tenths = 0; tenths < 300; tenths += 3) {
            const double at = tenths / 10.0;
            QCOMPARE(verdictOf("tink", square(8, at, 0), square(8, at + 7, 0)), "hit");
            QCOMPARE(verdictOf("aone", square(20, at, at, 100), square(20, at + 5, at, 100)), "miss");
        }
    }

    void aoneMissesASmallCornerOfLargeSquares()
    {
        const MethodResult result = resultOf("aone", square(100, 0, 0), square(100, 95, 95));
        QCOMPARE(result.agreement, Agreement::FalseMiss);
        VERIFY_CONTAINS(result.outcome.reason, "(0, 0)");
    }

    void aoneLosesAThinOverlap()
    {
        QCOMPARE(resultOf("aone", square(100, 0, 0), square(100, 98, 0)).agreement, Agreement::FalseMiss);
        QCOMPARE(verdictOf("aone", square(100, 0, 0), square(100, 98, 0), {{"aone.tile", 100}}), "hit");
    }

    void aoneStopsAtManyCellsAndZoomsOnFew()
    {
        // The cells are 5 px, so it takes more than 15.
        const MethodResult many = resultOf("aone", square(100, 0, 0), square(100, 80, 80));
        QCOMPARE(many.outcome.verdict, Verdict::Hit);
        QCOMPARE(passesOf(many), 1);
        const MethodResult few = resultOf("aone", square(100, 0, 0), square(100, 85, 75));
        QCOMPARE(few.outcome.verdict, Verdict::Hit);
        QCOMPARE(passesOf(few), 2);
        QCOMPARE(few.outcome.work, 800);
    }

    void aoneDoublesASideThatItsHitsFill()
    {
        // One column of 20 cells of 10 px; then 20 x 40 cells of 1 x 5 px.
        const MethodResult result = resultOf("aone", square(200, 0, 0), square(200, 190, 0));
        QCOMPARE(result.outcome.work, 20 * 20 + 20 * 40);
        VERIFY_CONTAINS(result.outcome.reason, "1 x 5 px");
    }

    void aoneMakesAOpaqueOnlyWhenBothSidesShrink()
    {
        QCOMPARE(verdictOf("aone", square(60, 0, 0, 100), square(60, 5, 5, 100)), "hit");
        const QImage flat = solidImage(60, 10, 100);
        QCOMPARE(verdictOf("aone", cornerAt(flat, 0, 0), cornerAt(flat, 5, 5)), "miss");
    }

    void aoneCannotSeeAFaintB()
    {
        // 15 * 8 / 255 rounds to 0, and 15 * 9 / 255 to 1.
        QCOMPARE(verdictOf("aone", square(60, 0, 0), square(60, 5, 5, 8)), "miss");
        QCOMPARE(verdictOf("aone", square(60, 0, 0), square(60, 5, 5, 9)), "hit");
    }

    void aoneDistortsARotatedSprite()
    {
        // The same footprint twice: drawn that way, and turned into it.
        QImage art = solidImage(100, 100, 0);
        for (int i = 0; i < 50 * 50; ++i)
            art.setPixel(50 + i % 50, 50 + i / 50, 0xFF000000);
        const PosedSprite turned = spriteOf(art, {.angle = 90});
        const PosedSprite drawn = spriteOf(art.transformed(QTransform().rotate(90)));
        QCOMPARE(verdictOf("aone", drawn, spriteOf(solidImage(100, 100))), "hit");
        const MethodResult result = resultOf("aone", turned, spriteOf(solidImage(100, 100)));
        QCOMPARE(result.agreement, Agreement::FalseMiss);
        VERIFY_CONTAINS(result.outcome.reason, "distorts");
    }

    void bitmapDataBlendsPremultipliedColours()
    {
        using namespace flash;
        const auto blended = [](QRgb under, QRgb over, BlendMode mode) {
            QImage source = solidImage(1, 1);
            source.setPixel(0, 0, over);
            BitmapData canvas({1, 1}, true, under);
            canvas.draw(source, {}, {}, mode);
            return pixelRow(canvas.pixels(), 0)[0];
        };
        QCOMPARE(blended(0xFF0000FF, 0x80FF0000, BlendMode::Normal), 0xFF80007F);
        QCOMPARE(blended(0xFF10F080, 0xFF302080, BlendMode::Difference), 0xFF20D000);
        QCOMPARE(blended(0xFFF00010, 0xFF200020, BlendMode::Add), 0xFFFF0030);
        QCOMPARE(blended(0x800000FF, 0x800000FF, BlendMode::Add), 0xC00000FF);
    }

    void aCanvasOfFlatColoursEqualsOneDrawnPixelByPixel()
    {
        using namespace flash;
        QVERIFY(holdsForAll(200, [](Dice &dice) {
            // A transparent bitmap is always drawn pixel by pixel. Filled with opaque black, it acts as an
            // opaque one.
            const QSize size(dice.between(40, 130), dice.between(30, 60));
            BitmapData flat(size, false, 0xFF000000);
            BitmapData plain(size, true, 0xFF000000);
            for (const QRgb color : {0xFFFF0000, 0xFF00FFFF, 0xFF204060}) {
                const PosedSprite sprite = dice.sprite();
                const Affine matrix = sprite.toWorld().then(Affine::translation({30, 20}));
                const auto mode = static_cast<BlendMode>(dice.between(0, 2));
                const ColorTransform tint = ColorTransform::tint(color, dice.oneIn(6) ? 0 : 255);
                flat.draw(sprite.image(), matrix, tint, mode);
                plain.draw(sprite.image(), matrix, tint, mode);
                const QPoint at(dice.between(20, 39), dice.between(10, 29));
                const bool finds = !dice.oneIn(3);
                RC_ASSERT(flat.pixel(at) == plain.pixel(at));
                RC_ASSERT(flat.getColorBoundsRect(~0U, plain.pixel(at), finds)
                          == plain.getColorBoundsRect(~0U, plain.pixel(at), finds));
                RC_ASSERT(flat.pixels() == plain.pixels());
            }
        }));
    }

    void bitmapHitTestOfLargeSpritesStopsWhereAScanOfEveryPixelDoes()
    {
        QVERIFY(holdsForAll(25, [](Dice &dice) {
            const auto large = [&](double angle) {
                const QImage image = dice.image().scaled(400, 300);
                return spriteOf(image, {{dice.real(-30, 30), dice.real(-30, 30)}, angle});
            };
            const PosedSprite a = large(0);
            const PosedSprite b = large(dice.real(0, 360));
            const IntRect overlap = Pair(a, b).overlap();
            const flash::HitTestScan scan =
                flash::snapshotOf(a, overlap).hitTest({}, 255, flash::snapshotOf(b, overlap), {}, 255);
            const Outcome outcome = resultOf("bitmap-hit-test", a, b).outcome;
            RC_ASSERT(outcome.verdict == hitIf(scan.hit.has_value()));
            RC_ASSERT(outcome.work == a.pixelBox().area() + b.pixelBox().area() + scan.pixelsTested);
        }));
    }
};

HITLAB_SUITE(ClassicMethodsTest)

} // namespace hitlab::test

#include "classic_methods_test.moc"
