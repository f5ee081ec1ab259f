#include "app/workspaces/animate/follow_flow.h"
#include "core/edits/track_edits.h"
#include "tests/support/animator.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QTreeWidget>

namespace hitlab::test {

/// The track sheet and the panels around it, under real mouse and key events.
class TrackSheetTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Animator> m_editor;

    /// The bounds of the track on each frame of the animation that has it.
    QList<QRectF> boundsOfTrack(const QString &name) const
    {
        QList<QRectF> bounds;
        for (const StepRef &frame :
             m_editor->document.state().animationOf(m_editor->character()).stepRefs()) {
            for (const Hitbox &hitbox : m_editor->asset().frame(frame).hitboxes) {
                if (hitbox.name == name)
                    bounds += boundsOf(hitbox.shape).toQt();
            }
        }
        return bounds;
    }
    QPoint label(int row, int x = 60) const { return {x, m_editor->cell(row, 0).y()}; }
    Animation shown() const { return m_editor->document.state().animationOf(m_editor->character()); }
    QStringList animationNames() const
    {
        QStringList names;
        std::ranges::transform(m_editor->asset().playableAnimations(), std::back_inserter(names),
                               &Animation::name);
        return names;
    }

private slots:
    /// The first of six frames has the rows "head" and "fist".
    void init()
    {
        m_editor = std::make_unique<Animator>();
        m_editor->importSheet(":/samples/fighter.png");
        m_editor->drawBox(Qt::Key_3, {20, 16, 34, 28}, "head");
        m_editor->drawBox(Qt::Key_2, {40, 40, 50, 50}, "fist");
    }
    void cleanup() { m_editor.reset(); }

    void aRangeIsSwitchedOnAndOff()
    {
        m_editor->dragSheet(m_editor->cell(0, 2), m_editor->cell(1, 4));
        m_editor->key(Qt::Key_K);
        QCOMPARE(m_editor->marksOf("head") + m_editor->marksOf("fist"), "d.ccc.d.ccc.");
        m_editor->clickSheet(m_editor->cell(1, 3) + QPoint(16, 0));
        m_editor->clickSheet(m_editor->cell(1, 4), Qt::ShiftModifier);
        m_editor->key(Qt::Key_K);
        QCOMPARE(m_editor->marksOf("head") + m_editor->marksOf("fist"), "d.ccc.d.c...");
        m_editor->clickSheet(m_editor->cell(0, 5));
        QTest::mouseDClick(m_editor->sheet().viewport(), Qt::LeftButton, {}, m_editor->cell(0, 5));
        QCOMPARE(m_editor->marksOf("head"), "d.cccc");
    }

    void keysAreDraggedAndRunsStretched()
    {
        m_editor->dragSheet(m_editor->cell(1, 0), m_editor->cell(1, 2));
        QCOMPARE(m_editor->marksOf("fist"), "..d...");
        m_editor->dragSheet(m_editor->cell(1, 2), m_editor->cell(1, 5), Qt::ControlModifier);
        QCOMPARE(m_editor->marksOf("fist").count(u'.'), 4);
        m_editor->key(Qt::Key_Z, Qt::ControlModifier);
        const auto rightEnd = [&](int column) {
            return m_editor->sheet().cellRect(1, column).topRight() + QPoint(-5, 10);
        };
        m_editor->dragSheet(rightEnd(2), m_editor->cell(1, 5));
        QCOMPARE(m_editor->marksOf("fist"), "..dccc");
        m_editor->dragSheet(rightEnd(5), m_editor->cell(1, 0));
        QCOMPARE(m_editor->marksOf("fist"), "..d...");
        m_editor->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_editor->marksOf("fist"), "..dccc");
    }

    void aDragOutlivesItsTracks()
    {
        QWidget *viewport = m_editor->sheet().viewport();
        for (const QPoint from :
             {label(1), m_editor->cell(1, 0), m_editor->cell(1, 2), m_editor->cell(-1, 1)}) {
            const QPoint to = m_editor->cell(0, 4);
            QTest::mousePress(viewport, Qt::LeftButton, {}, from);
            int undone = 0;
            for (; !m_editor->asset().work.tracks.all().isEmpty(); ++undone)
                m_editor->document.undo();
            QMouseEvent move(QEvent::MouseMove, to, viewport->mapToGlobal(to), Qt::NoButton, Qt::LeftButton,
                             {});
            QApplication::sendEvent(viewport, &move);
            QTest::mouseRelease(viewport, Qt::LeftButton, {}, to);
            QVERIFY(!m_editor->asset().hasHitboxes());
            for (; undone > 0; --undone)
                m_editor->document.redo();
            QCOMPARE(m_editor->marksOf("head") + m_editor->marksOf("fist"), "d.....d.....");
        }
    }

    void aTrackThatIsStillBeingDrawnIsNotFollowed()
    {
        Document &document = m_editor->document;
        const Project before = document.project();
        TrackId drawn{};
        document.beginGesture();
        document.updateGesture([&](Document::State &state) {
            drawn = addHitbox(state.project.editAsset(state.currentSprite()->asset), 0, "hurt",
                              Box{24, 30, 36, 44});
        });
        startFollowing(m_editor->window.bench(), {drawn}, edits::FollowSpan::Selection);
        m_editor->settle();
        VERIFY_CONTAINS(m_editor->notices.text(), "changed while its hitboxes were being placed");
        QVERIFY(document.project() == before);
    }

    void keysAreCopiedPastedAndDeleted()
    {
        m_editor->key(Qt::Key_C, Qt::ControlModifier);
        m_editor->chooseAnimation("row 2");
        m_editor->dragSheet(m_editor->cell(-1, 1), m_editor->cell(-1, 3));
        m_editor->key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(boundsOfTrack("fist"), QList<QRectF>(3, {40, 40, 10, 10}));
        m_editor->clickSheet(m_editor->cell(1, 2));
        m_editor->key(Qt::Key_Delete);
        m_editor->key(Qt::Key_Delete);
        QCOMPARE(boundsOfTrack("fist").size(), 2);
        m_editor->key(Qt::Key_Escape);
        m_editor->key(Qt::Key_Delete);
        QCOMPARE(m_editor->document.project().sprites.size(), 1);
    }

    void keysReachAnotherWindowByItsPivot()
    {
        m_editor->key(Qt::Key_C, Qt::ControlModifier);
        Animator other;
        other.importSheet(":/samples/robot.png");
        other.window.bench()
            .registry.dock(DockId::Inspector)
            .findChild<QDoubleSpinBox *>("pivot-x")
            ->setValue(30);
        other.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(boundsOf(other.asset().frame(0).hitboxes.value(0).shape).toQt(), QRectF(38, 40, 10, 10));
    }

    void inBetweensFollowTheirKeys()
    {
        m_editor->clickSheet(m_editor->cell(1, 4));
        m_editor->key(Qt::Key_K);
        m_editor->type("key-x", "16");
        m_editor->key(Qt::Key_L);
        QCOMPARE(m_editor->marksOf("fist"), "diiid.");
        QCOMPARE(boundsOfTrack("fist")[1], QRectF(42, 40, 10, 10));
        m_editor->type("key-width", "18");
        QCOMPARE(boundsOfTrack("fist")[2], QRectF(44, 40, 14, 10));
    }

    void severalBoxesOnSeveralFramesMoveAndResizeTogether()
    {
        m_editor->key(Qt::Key_A, Qt::ControlModifier);
        m_editor->key(Qt::Key_K);
        m_editor->dragSheet(m_editor->cell(0, 0) + QPoint(16, 0), m_editor->cell(1, 2));
        m_editor->drag(m_editor->onFrame(45, 45), m_editor->onFrame(48, 45));
        m_editor->drag(m_editor->onFrame(53, 50), m_editor->onFrame(55, 54));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Up);
        QCOMPARE(boundsOfTrack("fist"),
                 QList<QRectF>(3, {43, 39, 12, 14}) + QList<QRectF>(3, {40, 40, 10, 10}));
        QCOMPARE(boundsOfTrack("head").mid(2, 2), (QList<QRectF>{{23, 15, 16, 16}, {20, 16, 14, 12}}));
    }

    void aHiddenOrLockedTrackIsLeftAlone()
    {
        m_editor->key(Qt::Key_Escape);
        const QImage whole = m_editor->canvas.picture();
        m_editor->clickSheet(label(0, TrackGrid::labelWidth - 10));
        QCOMPARE(m_editor->canvas.picture(), whole);
        m_editor->clickSheet(label(1, TrackGrid::labelWidth - 30));
        QVERIFY(m_editor->canvas.picture() != whole);
        const Project before = m_editor->document.project();
        m_editor->drag(m_editor->onFrame(25, 20), m_editor->onFrame(28, 22));
        m_editor->key(Qt::Key_A, Qt::ControlModifier);
        m_editor->key(Qt::Key_Delete);
        QVERIFY(m_editor->document.project() == before);
    }

    void aNameOrKindIsForTheWholeTrackAlsoWhereItIsOff()
    {
        m_editor->key(Qt::Key_K, Qt::ShiftModifier);
        m_editor->clickSheet(m_editor->cell(1, 3));
        m_editor->key(Qt::Key_Delete);
        m_editor->key(Qt::Key_F2);
        m_editor->write("kb <b>\n");
        QCOMPARE(QApplication::focusWidget()->objectName(), "trackName");
        m_editor->choose("trackKind", "sensor");
        QCOMPARE(m_editor->marksOf("kb <b>"), "dcc.cc");
        QCOMPARE(m_editor->asset().frame(27).hitboxes.first().kind, "sensor");
    }

    void theArrowKeysWalkTheSheet()
    {
        m_editor->sheet().setFocus();
        for (const auto &[key, modifier] : {std::pair(Qt::Key_Right, Qt::NoModifier),
                                            {Qt::Key_Right, Qt::ShiftModifier},
                                            {Qt::Key_Up, Qt::ShiftModifier},
                                            {Qt::Key_K, Qt::NoModifier}})
            QTest::keyClick(&m_editor->sheet(), key, modifier);
        QCOMPARE(m_editor->marksOf("head") + m_editor->marksOf("fist"), "dcc...dcc...");
    }

    void aPropertyComesFromTheNearestScope()
    {
        m_editor->key(Qt::Key_K, Qt::ShiftModifier);
        m_editor->writeIn("property-damage", "8\t3, -2\n");
        m_editor->choose("propertyScope", "This frame only");
        QCOMPARE(m_editor->find<QLineEdit>("property-damage").placeholderText(), "8");
        m_editor->writeIn("property-damage", "12\n");
        m_editor->choose("propertyScope", "Every hit hitbox");
        m_editor->writeIn("newProperty", "sound\nthud\n");
        const auto onFrame = [&](int frame) {
            return m_editor->asset()
                .frame({frame, {"row 0"}}, m_editor->document.project().kinds)
                .hitboxes.last()
                .properties;
        };
        QVERIFY((onFrame(0)
                 == PropertyMap{{"damage", 12.0}, {"knockback", Vec2{3, -2}}, {"sound", QString("thud")}}));
        QVERIFY(onFrame(1)["damage"] == PropertyValue(8.0));
    }

    void aMistypedNumberIsRefused()
    {
        const auto damage = [&] {
            return m_editor->document.state()
                .frameOf(m_editor->character())
                .hitboxes.last()
                .properties["damage"];
        };
        m_editor->writeIn("property-damage", "10\n");
        m_editor->writeIn("property-damage", "2O\n");
        QVERIFY(damage() == PropertyValue(10.0));
        m_editor->writeIn("property-damage", "\"2d6\"\n");
        m_editor->writeIn("property-damage", "3d6\n");
        QVERIFY(damage() == PropertyValue(QString("3d6")));
    }

    void aCommandOrAClickElsewhereTakesWhatIsBeingTyped()
    {
        const auto damage = [&] {
            return m_editor->document.state()
                .frameOf(m_editor->character())
                .hitboxes.last()
                .properties["damage"];
        };
        m_editor->writeIn("property-damage", "99");
        m_editor->trigger("zoom-fit");
        QVERIFY(damage() == PropertyValue(99.0));
        QVERIFY(m_editor->find<QLineEdit>("property-damage").hasFocus());
        m_editor->writeIn("property-damage", "12");
        QTest::mouseClick(&m_editor->find<QWidget>("workspaceTabs"), Qt::RightButton);
        QVERIFY(damage() == PropertyValue(12.0));
        QVERIFY(m_editor->window.bench().canvas.hasFocus());
    }

    void switchingWorkspacesNeverWidensTheWindow()
    {
        m_editor->window.resize(960, 500);
        for (const Qt::Key key : {Qt::Key_3, Qt::Key_2, Qt::Key_1, Qt::Key_3, Qt::Key_1, Qt::Key_2}) {
            m_editor->key(key, Qt::AltModifier);
            m_editor->settle();
            QCOMPARE(m_editor->window.size(), QSize(960, 500));
        }
    }

    void animationsAreMadeNamedTimedAndReordered()
    {
        m_editor->chooseAnimation("row 1");
        m_editor->dragSheet(m_editor->cell(-1, 2), m_editor->cell(-1, 4));
        m_editor->key(Qt::Key_N, Qt::ShiftModifier);
        m_editor->write("step\n");
        m_editor->trigger("animation-up");
        QCOMPARE(animationNames(), (QStringList{"row 0", "row 1", "row 2", "step", "row 3"}));
        QCOMPARE(shown().frames(), (QList<int>{10, 11, 12}));
        m_editor->writeIn("animationFrames", "12-10, 0\n");
        m_editor->type("frameDuration", "3");
        m_editor->clickSheet(m_editor->cell(-1, 1));
        m_editor->choose("durationUnit", "ms");
        m_editor->type("frameDuration", "150");
        m_editor->trigger("frames-later");
        QCOMPARE(shown().frames(), (QList<int>{12, 10, 11, 0}));
        QCOMPARE(shown().steps, (QList<AnimationStep>{{12, 50}, {10}, {11, 150}, {0}}));
        QCOMPARE(m_editor->sheet().cellRect(-1, 2).width(), 3 * m_editor->sheet().cellRect(-1, 0).width());
        m_editor->type("frameDuration", "0.2");
        QCOMPARE(shown().steps[2].duration, 1);
        m_editor->writeIn("animationFrames", "1, 99\n");
        VERIFY_CONTAINS(m_editor->notices.text(), "there is no frame 99");
        m_editor->chooseAnimation("row 0");
        m_editor->trigger("remove-animation");
        QVERIFY(!animationNames().contains("row 0"));
        m_editor->trigger("restore-animations");
        QVERIFY(animationNames().contains("row 0"));
    }

    void eachWorkspaceHasItsOwnPanelsAndFitsASmallScreen()
    {
        const Registry &registry = m_editor->window.bench().registry;
        QVERIFY(registry.dock(DockId::Verdicts).isHidden() && registry.dock(DockId::Timeline).isHidden());
        QCOMPARE(m_editor->window.size(), QSize(1280, 720));
        QCOMPARE(m_editor->window.minimumSizeHint().expandedTo({960, 500}), QSize(960, 500));
        registry.dock(DockId::Animations).toggleViewAction()->trigger();
        m_editor->key(Qt::Key_1, Qt::AltModifier);
        QVERIFY(registry.dock(DockId::Verdicts).isVisible() && registry.dock(DockId::Tracks).isHidden());
        m_editor->key(Qt::Key_2, Qt::AltModifier);
        QVERIFY(registry.dock(DockId::Animations).isHidden() && registry.dock(DockId::Inspector).isVisible());
    }
};

HITLAB_SUITE(TrackSheetTest)

} // namespace hitlab::test

#include "track_sheet_test.moc"
