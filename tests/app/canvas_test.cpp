#include "core/render/mark_painter.h"
#include "tests/support/editor.h"
#include "tests/support/work.h"

namespace hitlab::test {

/// What is drawn is what is tested.
class CanvasTest : public QObject
{
    Q_OBJECT

    static Overlays only(bool collidingPixels)
    {
        return {false, false, collidingPixels, false, false, false, false};
    }

    /// The number of view pixels where the two pictures differ, or -1 when one of them differs
    /// although `expected` is false for the world pixel under it, or the other way round.
    static int differingPixels(const Canvas &canvas, const QImage &one, const QImage &other,
                               const std::function<bool(QPoint)> &expected)
    {
        int count = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                const bool differs = one.pixel(x, y) != other.pixel(x, y);
                if (differs != expected(canvas.toWorld({x + 0.5, y + 0.5}).pixel()))
                    return -1;
                count += differs ? 1 : 0;
            }
        }
        return count;
    }

    static int largestDifference(const QImage &one, const QImage &other)
    {
        int largest = 0;
        for (qsizetype i = 0; i < one.sizeInBytes(); ++i)
            largest = std::max(largest, std::abs(one.constBits()[i] - other.constBits()[i]));
        return largest;
    }

    /// The same state, in a window that has kept nothing from earlier ones.
    static QImage paintedAfresh(const Editor &editor)
    {
        Editor fresh;
        fresh.canvas.setOverlays(editor.canvas.overlays());
        fresh.show({}, editor.canvas.zoom());
        fresh.document.reset(editor.document.state());
        fresh.settle();
        return fresh.canvas.picture();
    }

private slots:
    void theHighlightedPixelsAreTheCollidingOnes_data()
    {
        QTest::addColumn<double>("zoom");
        QTest::addColumn<double>("angle");
        QTest::newRow("1x") << 1.0 << 0.0;
        QTest::newRow("1x rotated") << 1.0 << 33.0;
        QTest::newRow("3x rotated") << 3.0 << -117.0;
        QTest::newRow("8x") << 8.0 << 0.0;
        QTest::newRow("8x rotated") << 8.0 << 33.0;
        QTest::newRow("48x, larger than the view") << 48.0 << 33.0;
    }

    void theHighlightedPixelsAreTheCollidingOnes()
    {
        QFETCH(const double, zoom);
        QFETCH(const double, angle);
        const QImage art = imageOf({"#.##.#", "######", "#..###", "##.#.#"}).scaled(42, 28);
        const PosedSprite a = spriteOf(art, {.position = {-4, 2}, .angle = angle / 3});
        const PosedSprite b = spriteOf(art, {.position = {7.5, -3}, .angle = angle, .flipH = true});

        Editor editor;

        editor.canvas.setOverlays(only(false));
        editor.show({spriteOf(art, {.position = {5000, 0}})}, zoom);
        const QImage empty = editor.canvas.picture();
        editor.show({a, b}, zoom);
        const QImage plain = editor.canvas.picture();
        editor.canvas.setOverlays(only(true));
        const QImage highlighted = editor.canvas.picture();

        QVERIFY(differingPixels(editor.canvas, empty, plain,
                                [&](QPoint p) { return a.isSolidAt(p) || b.isSolidAt(p); })
                > 0);
        const int count = differingPixels(editor.canvas, plain, highlighted,
                                          [&](QPoint p) { return a.isSolidAt(p) && b.isSolidAt(p); });
        QVERIFY(count > 0);
        if (zoom <= 8)
            QCOMPARE(count, qRound(static_cast<double>(Pair(a, b).contact().count) * zoom * zoom));
    }

    void everyCollidingPairIsHighlightedInMidDrag()
    {
        const QImage square = solidImage(6, 6);
        Editor editor;
        editor.show({cornerAt(square, -20, 0), cornerAt(square, -16, 2), cornerAt(square, 10, 0),
                     cornerAt(square, 20, 10)});
        editor.press({22, 12});
        editor.moveTo({17, 5});
        editor.canvas.setOverlays(only(false));
        const QImage plain = editor.canvas.picture();
        editor.canvas.setOverlays(only(true));
        QCOMPARE(
            differingPixels(editor.canvas, plain, editor.canvas.picture(),
                            [](QPoint p) {
                                return IntRect{-16, 2, 2, 4}.contains(p) || IntRect{15, 3, 1, 3}.contains(p);
                            }),
            11 * 64);
    }

    void keptLayersNeverGoStale()
    {
        Dice dice(7);
        QList<PosedSprite> crowd;
        for (int i = 0; i < 14; ++i)
            crowd.append(
                spriteOf(dice.image(), {{dice.real(-20, 20), dice.real(-20, 20)}, dice.real(0, 90)}));
        Editor editor;
        editor.show(crowd, 4);
        for (int round = 0; round < 15; ++round) {
            editor.canvas.picture();
            editor.document.edit("Change", [&](Document::State &state) {
                const int index = dice.between(0, 13);
                Sprite &sprite = state.project.sprites[index];
                state.selection = {sprite.id};
                if (round % 5 == 0)
                    sprite.pose.position = sprite.pose.position + Vec2{3, -2};
                else if (round % 5 == 1)
                    sprite.pose.angle += 31;
                else if (round % 5 == 2)
                    addHitbox(state.project.editAsset(sprite.asset), 0, "hit", Circle{{4, 4}, 6});
                else if (round % 5 == 3)
                    state.project.editAsset(sprite.asset).recipe.settings.threshold = 200;
                else
                    state.project.sprites.move(index, 0);
            });
            editor.settle();
            // Translucent pixels round differently on their way through a layer.
            QVERIFY2(largestDifference(editor.canvas.picture(), paintedAfresh(editor)) < 8,
                     QByteArray::number(round));
        }
    }

    void aLargeSpriteIsSharpAgainOnceItIsLetGo()
    {
        Editor editor;
        editor.show({spriteOf(imageOf({"#.", ".#"}).scaled(700, 700), {.angle = 10})}, 1);
        editor.press({-100, -100});
        editor.moveTo({-90.25, -95.5}, Qt::AltModifier);
        const QImage draft = editor.canvas.picture();
        editor.release(Qt::AltModifier);
        QVERIFY(editor.canvas.picture() != draft);
        QVERIFY(largestDifference(editor.canvas.picture(), paintedAfresh(editor)) < 8);
    }

    void aLoneCollidingPixelShowsFromFarAway()
    {
        Editor editor;
        editor.show({cornerAt(solidImage(900, 900), -899, -899), cornerAt(solidImage(900, 900), 0, 0)},
                    1.0 / 8);
        editor.canvas.setOverlays(only(false));
        const QImage plain = editor.canvas.picture();
        editor.canvas.setOverlays(only(true));
        QVERIFY(editor.canvas.picture() != plain);
    }

    void eachOverlayCanBeSwitched()
    {
        Editor editor;
        editor.show(
            {spriteOf(solidImage(20, 20)), spriteOf(solidImage(20, 20), {.position = {12, 6}, .angle = 20})});
        editor.clickMethod("circle");
        const QImage usual = editor.canvas.picture();
        for (const char *overlay :
             {"show-boxes", "show-overlap", "show-colliding", "show-method", "show-solid", "show-grid"}) {
            editor.trigger(overlay);
            QVERIFY2(editor.canvas.picture() != usual, overlay);
            editor.trigger(overlay);
            QVERIFY2(editor.canvas.picture() == usual, overlay);
        }
    }

    void quickOutlinesLookLikeQtsOwn()
    {
        Dice dice(1);
        for (int round = 0; round < 20; ++round) {
            QPainterPath box;
            box.addRect(dice.between(-80, 80) / 4.0, dice.between(-80, 80) / 4.0, dice.between(60, 130), 70);
            const QPen pen(Qt::white, dice.oneIn(2) ? 1.5 : 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin);
            std::array pictures{solidImage(120, 100), solidImage(120, 100)};
            for (QImage &picture : pictures) {
                picture.fill(Qt::black);
                QPainter painter(&picture);
                painter.setRenderHint(QPainter::Antialiasing);
                if (&picture == pictures.data())
                    strokeQuickly(painter, box, pen);
                else
                    painter.strokePath(box, pen);
            }
            int unlike = 0;
            for (int y = 0; y < 100; ++y) {
                for (int x = 0; x < 120; ++x)
                    unlike +=
                        std::abs(qRed(pictures[0].pixel(x, y)) - qRed(pictures[1].pixel(x, y))) > 8 ? 1 : 0;
            }
            // Only the four corners may differ.
            QVERIFY2(unlike <= 4 * 9, qPrintable(QString::number(unlike)));
        }
    }
};

HITLAB_SUITE(CanvasTest)

} // namespace hitlab::test

#include "canvas_test.moc"
