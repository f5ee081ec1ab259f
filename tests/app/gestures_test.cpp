#include "tests/support/editor.h"

#include <QAbstractButton>
#include <QSlider>

namespace hitlab::test {

/// Moving, turning and scaling sprites in the real window.
class GesturesTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Editor> m_editor;

    Pose poseOfB() const { return m_editor->sprite(1).pose; }
    int steps() const { return m_editor->document.history().count(); }

private slots:
    /// Two 16 px squares at 8x: A about (-20, 0) with a hole in its middle, and B about (10, 0).
    void init()
    {
        QStringList holed(16, QString(16, '#'));
        holed[7] = holed[8] = "#######..#######";
        m_editor = std::make_unique<Editor>();
        m_editor->show({spriteOf(imageOf(holed), {.position = {-20, 0}}),
                        spriteOf(solidImage(16, 16), {.position = {10, 0}})});
    }

    void cleanup() { m_editor.reset(); }

    void aDragChangesTheTableBeforeTheRelease()
    {
        Editor &editor = *m_editor;
        QCOMPARE(editor.verdict("exact"), "miss");
        editor.press({10, 0});
        editor.moveTo({-4, 0});
        QCOMPARE(editor.verdict("exact"), "miss");
        QCOMPARE(editor.verdict("hit-test-object"), "false hit");
        editor.moveTo({-5, 0});
        QCOMPARE(editor.verdict("exact"), "hit");
        QCOMPARE(editor.verdict("color-bounds"), "false miss");
        QCOMPARE(editor.label("headlineVerdict"), "HIT");
        VERIFY_CONTAINS(editor.label("headlineFigures"), "16 pixels");
        QCOMPARE(steps(), 0);

        editor.release();
        QCOMPARE(steps(), 1);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.verdict("exact"), "miss");
        editor.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(poseOfB().position, (Vec2{-5, 0}));
    }

    void aDragSnapsToPixelsUnlessAltIsHeld()
    {
        m_editor->drag({10, 0}, {13.25, -1.75});
        QCOMPARE(poseOfB().position, (Vec2{13, -2}));
        m_editor->drag({13, -2}, {16.25, -2}, Qt::AltModifier);
        QCOMPARE(poseOfB().position, (Vec2{16.25, -2}));
    }

    void escapeOrUndoCancelsADrag()
    {
        for (const bool byUndo : {false, true}) {
            m_editor->press({10, 0});
            m_editor->moveTo({0, 5});
            if (byUndo)
                m_editor->document.undo();
            else
                m_editor->key(Qt::Key_Escape);
            m_editor->moveTo({1, 6});
            m_editor->release();
            QCOMPARE(poseOfB().position, (Vec2{10, 0}));
            QCOMPARE(steps(), 0);
        }
    }

    void theRoundHandleRotates()
    {
        m_editor->click({10, 0});
        m_editor->drag({10, -11.5}, {20, 0});
        QCOMPARE(poseOfB().angle, 90.0);
        m_editor->drag({21.5, 0}, Vec2{10, 0} + directionAt(34) * 12, Qt::ShiftModifier);
        QCOMPARE(poseOfB().angle, 120.0);
        QCOMPARE(poseOfB().position, (Vec2{10, 0}));
        QCOMPARE(steps(), 2);
    }

    void theCornersScale()
    {
        m_editor->click({10, 0});
        m_editor->drag({18, 8}, {26, 16});
        QCOMPARE(poseOfB().scale, (Vec2{2, 2}));
        m_editor->drag({26, 16}, {14, 16}, Qt::ShiftModifier);
        QCOMPARE(poseOfB().scale, (Vec2{0.5, 2}));
    }

    void movingThePivotLeavesTheArtInPlace()
    {
        m_editor->click({10, 0});
        m_editor->type("angle", "90");
        const Box before = m_editor->document.state().posed(m_editor->sprite(1)).box();
        m_editor->drag({11.9, 1.9}, {16.9, 1.9});
        QCOMPARE(m_editor->document.project().assets[1].pivot(0), (Vec2{8, 3}));
        QCOMPARE(m_editor->document.state().posed(m_editor->sprite(1)).box().toQt(), before.toQt());
    }

    void nudgesMergeIntoOneStep()
    {
        m_editor->click({10, 0});
        m_editor->key(Qt::Key_Left);
        m_editor->key(Qt::Key_Left);
        m_editor->key(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(poseOfB().position, (Vec2{8, 10}));
        QCOMPARE(steps(), 1);
    }

    void everyValueCanBeTypedAndUndone()
    {
        const Project start = m_editor->document.project();
        m_editor->click({10, 0});
        for (const auto &[field, text] : QList<std::pair<QString, QString>>{{"x", "-3.5"},
                                                                            {"y", "7"},
                                                                            {"angle", "33.3"},
                                                                            {"scale-x", "2"},
                                                                            {"scale-y", "0.5"},
                                                                            {"pivot-x", "1"},
                                                                            {"threshold", "200"}})
            m_editor->type(field, text);
        QTest::mouseClick(&m_editor->find<QAbstractButton>("flip-h"), Qt::LeftButton);
        m_editor->key(Qt::Key_V, Qt::ShiftModifier);
        QVERIFY((poseOfB() == Pose{{-3.5, 7}, 33.3, {2, 0.5}, true, true}));
        QCOMPARE(m_editor->document.project().assets[1].pivot(0), (Vec2{1, 8}));
        QCOMPARE(m_editor->document.project().assets[1].recipe.settings.threshold, 200);

        QCOMPARE(steps(), 9);
        for (int i = 0; i < 9; ++i)
            m_editor->trigger("undo");
        QVERIFY(m_editor->document.project() == start);
        QCOMPARE(m_editor->find<QDoubleSpinBox>("x").value(), 10.0);
    }

    void enterStaysInAFieldAndEscapeReturnsToTheScene()
    {
        m_editor->click({10, 0});
        m_editor->type("x", "12.5");
        QCOMPARE(QApplication::focusWidget()->objectName(), "x");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
        QCOMPARE(poseOfB().position.x, 13.5);
        m_editor->find<QWidget>("y").setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(poseOfB().position.x, 12.5);
    }

    void aPosePastTheLimitsIsRefusedWithANotice()
    {
        m_editor->show({spriteOf(solidImage(1000, 2))});
        m_editor->click({0, 0});
        m_editor->type("scale-x", "64");
        VERIFY_CONTAINS(m_editor->notices.text(), "32,768");
        QCOMPARE(m_editor->find<QDoubleSpinBox>("scale-x").value(), 1.0);
        QCOMPARE(steps(), 0);
    }

    void clicksPassThroughTransparentPixels()
    {
        m_editor->drag({10, 0}, {-20, 0});
        m_editor->trigger("to-back");
        m_editor->key(Qt::Key_Escape);
        m_editor->click({-20.5, -0.5});
        QCOMPARE(m_editor->document.currentSprite()->name, "sprite_2");
        m_editor->click({-24.5, 3.5});
        QCOMPARE(m_editor->document.currentSprite()->name, "sprite");
    }

    void aRubberBandSelectsAndTheGroupMovesDuplicatesAndDeletes()
    {
        m_editor->drag({-35, -15}, {5, 0});
        QCOMPARE(m_editor->document.selection().size(), 2);
        m_editor->drag({6, -4}, {6, 1});
        QCOMPARE(m_editor->sprite(0).pose.position, (Vec2{-20, 5}));
        m_editor->key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(m_editor->document.project().sprites.size(), 4);
        m_editor->key(Qt::Key_A, Qt::ControlModifier);
        m_editor->key(Qt::Key_Delete);
        QVERIFY(m_editor->document.project().sprites.isEmpty());
        QCOMPARE(m_editor->verdict("exact"), "");
    }

    void anOpponentIsTheMirrorImageInFrontOfTheSprite()
    {
        m_editor->show({cornerAt(imageOf({"###.", "#...", "##.."}), 0, 0)});
        m_editor->trigger("select-all");
        m_editor->trigger("rotate-right");
        m_editor->trigger("add-opponent");
        const PosedSprite own = m_editor->document.state().posed(m_editor->sprite(0));
        const PosedSprite opponent = m_editor->document.state().posed(m_editor->sprite(1));
        const IntRect box = own.pixelBox();
        QVERIFY(opponent.pixelBox() == box.translated({box.width, 0}));
        for (int y = box.y; y < box.bottom(); ++y) {
            for (int x = box.x; x < box.right(); ++x)
                QCOMPARE(opponent.isSolidAt({2 * box.right() - 1 - x, y}), own.isSolidAt({x, y}));
        }
        QCOMPARE(m_editor->document.selection(), {m_editor->sprite(1).id});
    }

    void theWheelZoomsAtTheCursorAndTheMiddleButtonPans()
    {
        Canvas &canvas = m_editor->canvas;
        const QPointF cursor(120, 90);
        const Vec2 under = canvas.toWorld(cursor);
        QWheelEvent wheel(cursor, canvas.mapToGlobal(cursor), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas.viewport(), &wheel);
        QCOMPARE(canvas.zoom(), 12.0);
        QVERIFY((canvas.toWorld(cursor) - under).length() < 0.1);

        const QPointF origin = canvas.toView({});
        m_editor->press({10, 0}, {}, Qt::MiddleButton);
        m_editor->moveTo({5, 0});
        m_editor->release();
        QCOMPARE(canvas.toView({}), origin - QPointF(60, 0));
        QCOMPARE(steps(), 0);
    }

    void theThresholdIsLiveAndAFaintRimIsPointedOut()
    {
        const QImage rimmed = imageOf({"------", "-####-", "-####-", "-####-", "-####-", "------"});
        m_editor->show({cornerAt(rimmed, 0, 0), cornerAt(solidImage(4, 4), 5, 0)});
        m_editor->click({2, 2});
        VERIFY_CONTAINS(m_editor->label("solidCount"), "36 pixels");
        VERIFY_CONTAINS(m_editor->label("rimHint"), "20 pixels with an alpha of 8 or less");
        QCOMPARE(m_editor->verdict("exact"), "hit");

        auto &slider = m_editor->find<QSlider>("thresholdSlider");
        slider.setSliderDown(true);
        slider.setSliderPosition(60);
        slider.setSliderPosition(128);
        m_editor->settle();
        QCOMPARE(m_editor->verdict("exact"), "miss");
        VERIFY_CONTAINS(m_editor->label("solidCount"), "16 pixels");
        QVERIFY(!m_editor->find<QLabel>("rimHint").isVisible());
        slider.setSliderDown(false);
        QCOMPARE(steps(), 1);

        m_editor->trigger("undo");
        QTest::mouseClick(&m_editor->find<QAbstractButton>("dropRim"), Qt::LeftButton);
        QCOMPARE(slider.value(), 9);
    }
};

HITLAB_SUITE(GesturesTest)

} // namespace hitlab::test

#include "gestures_test.moc"
