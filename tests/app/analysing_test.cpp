#include "app/panels/analyse/map_view.h"
#include "app/panels/analyse/step_panel.h"
#include "core/collision/method_list.h"
#include "tests/support/editor.h"
#include "tests/support/work.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>
#include <QTableView>
#include <QToolButton>

namespace hitlab::test {

/// The panels of the analysis dock.
class AnalysingTest : public QObject
{
    Q_OBJECT

    static void push(const Editor &editor, const QString &button)
    {
        QTest::mouseClick(&editor.find<QAbstractButton>(button), Qt::LeftButton);
        editor.settle();
    }

    static void clickItem(const Editor &editor, QAbstractItemView &view, int row, int column = 0)
    {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(row, column)).center());
        editor.settle();
    }

    static void setHitbox(Editor &editor, int asset, const Shape &shape, int frame = 0)
    {
        editor.document.edit("Draw", [&](Document::State &state) {
            setHitboxes(state.project.assets[asset], frame, {{"body", "body", shape}});
        });
        editor.settle();
    }

private slots:
    void theMapMovesBAndFollowsAHitbox()
    {
        Editor editor;
        editor.show({cornerAt(imageOf({".....", ".....", "..#..", ".....", "....."}), 0, 0),
                     cornerAt(solidImage(1, 1), 20, 0)});
        editor.key(Qt::Key_F5);
        QCOMPARE(editor.label("mapFalseHits"), "False hits: 48");
        QCOMPARE(editor.find<QPushButton>("worstFalseHit").text(), "Go to Worst: 4.2 px");
        push(editor, "worstFalseHit");
        QCOMPARE(editor.sprite(1).pose.position, (Vec2{-1, -1}));
        QCOMPARE(editor.verdict("hit-test-object"), "false hit");
        VERIFY_CONTAINS(editor.label("mapStatus"), "the sprites are 4.2 px apart");
        VERIFY_CONTAINS(editor.label("methodReason"), "boxes");

        auto &view = editor.find<MapView>("mapView");
        // The map's coordinates are B's offsets from A, whose solid pixel is at (2, 2).
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.toView({2.5, 2.5}).toPoint());
        editor.settle();
        QCOMPARE(editor.label("headlineVerdict"), "HIT");
        editor.trigger("undo");
        QCOMPARE(editor.sprite(1).pose.position, (Vec2{-1, -1}));

        setHitbox(editor, 1, Box{0, 0, 1, 1});
        VERIFY_CONTAINS(editor.label("mapStatus"), "has no hitbox yet");
        setHitbox(editor, 0, Box{3, 2, 5, 3});
        QCOMPARE(editor.label("mapFalseHits"), "False hits: 2");
        QCOMPARE(editor.label("mapFalseMisses"), "False misses: 1");
        push(editor, "worstFalseMiss");
        QCOMPARE(editor.verdict("hitboxes"), "false miss");
    }

    void aSlowMapCanBeCancelled()
    {
        Editor editor;
        QImage specks = solidImage(400, 400, 0);
        specks.setPixel(0, 0, 0xFF000000);
        editor.show({spriteOf(specks), spriteOf(specks)}, 0.5);
        editor.key(Qt::Key_F5);
        auto &methods = editor.find<QComboBox>("mapMethod");
        methods.setCurrentIndex(methods.findData("xna-transformed"));
        QTRY_VERIFY_WITH_TIMEOUT(editor.label("mapStatus").contains("complete"), 60'000);
        push(editor, "mapStop");
        VERIFY_CONTAINS(editor.label("mapStatus"), "Cancelled");
    }

    void aPathIsDraggedOutAndItsSpeedTyped()
    {
        Editor editor;
        editor.show({cornerAt(solidImage(1, 9), 10, -4), cornerAt(solidImage(2, 1), 0, 0)});
        editor.key(Qt::Key_W);
        QTest::qWait(60);
        editor.drag({0.5, 0.5}, {20.5, 0.6});
        editor.type("sweepStep", "20");
        QCOMPARE(editor.sprite(1).pose.position, Vec2{});
        VERIFY_CONTAINS(editor.label("sweepHeadline"), "It tunnels");
        for (const char *part : {"(42.5%)", "safe step is 2 px"})
            VERIFY_CONTAINS(editor.label("sweepFindings"), part);
        editor.type("sweepStep", "2");
        QCOMPARE(editor.label("sweepHeadline"), "Tick 5 hits.");
        setHitbox(editor, 0, Box{0, 0, 1, 9});
        setHitbox(editor, 1, Box{0, 0, 0.5, 1});
        VERIFY_CONTAINS(editor.label("sweepFindings"),
                        "With their hitboxes, a tick hits, and the safe step is 1 px");
        push(editor, "toContact");
        QCOMPARE(editor.label("headlineVerdict"), "HIT");

        editor.trigger("analyse-sweep");
        QVERIFY(editor.find<QAction>("tool-select").isChecked());
    }

    void aCellOfTheReachGridShowsItsFrames()
    {
        Editor editor;
        editor.show({cornerAt(imageOf({"#."}), 0, 0), cornerAt(imageOf({"#."}), 0, 0)});
        editor.document.edit("Animate", [](Document::State &state) {
            for (Asset &asset : state.project.assets)
                asset.setArt(shareArt({.frames = {asset.art->frames[0],
                                                  {"1", Art(imageOf({".#"}))},
                                                  {"2", Art(imageOf({"##"}))}}}));
        });
        setHitbox(editor, 0, Box{0, 0, 1, 1});
        editor.key(Qt::Key_F7);
        auto &grid = editor.find<QTableView>("reachGrid");
        QCOMPARE(grid.model()->index(1, 0).data(), QString());
        QCOMPARE(grid.model()->index(1, 2).data(), "P");
        clickItem(editor, grid, 1, 2);
        QCOMPARE(editor.frameOf(0), 1);
        QCOMPARE(editor.frameOf(1), 2);

        auto &flags = editor.find<QListWidget>("reachFlags");
        VERIFY_CONTAINS(flags.item(1)->text(), "frame 2: it has no hitbox");
        clickItem(editor, flags, 1);
        QCOMPARE(editor.frameOf(0), 2);

        // As from a grid that is still that of other art.
        editor.window.bench().player.showFrame(editor.sprite(0).id, 6);
        QCOMPARE(editor.frameOf(0), 2);
    }

    void aPinnedCheckRestoresItsPoseAndTurnsRedWithTheArt()
    {
        const Scratch scratch;
        Editor editor;
        editor.drop({scratch.write("hero.png", imageOf({"#..", "#.."})),
                     scratch.write("wall.png", solidImage(1, 2))});
        editor.document.edit("Move", [](Document::State &state) {
            state.project.sprites[1].pose.position = state.project.sprites[0].pose.position;
        });
        editor.settle();
        const Pose pinned = editor.sprite(1).pose;
        editor.trigger("pin");
        QTest::keyClicks(&editor.find<QLineEdit>("checkName"), "the gap");
        push(editor, "pinNow");
        QCOMPARE(editor.document.project().checks.first().name, "the gap");
        const auto &reason = editor.find<QPlainTextEdit>("checkReason");
        QCOMPARE(reason.toPlainText(), "This check passes.\nExact pixels: miss.");

        editor.trigger("delete");
        clickItem(editor, editor.find<QListWidget>("checkList"), 0);
        QVERIFY(editor.sprite(1).pose == pinned);

        editor.trigger("analyse-checks");
        scratch.write("hero.png", imageOf({"##.", "#.."}));
        QTRY_VERIFY_WITH_TIMEOUT(editor.notices.text().contains("now fail: the gap"), 60'000);
        VERIFY_CONTAINS(reason.toPlainText(), "the art of hero went from 2 to 3 solid pixels");
        Editor reopened;
        reopened.document.reset(editor.document.state());
        reopened.settle();
        VERIFY_CONTAINS(reopened.notices.text(), "now fail: the gap");
        editor.trigger("analyse-checks");
        push(editor, "deleteCheck");
        QVERIFY(editor.document.project().checks.isEmpty());
    }

    void aMethodIsSteppedScrubbedAndPlayed()
    {
        Editor editor;
        editor.show({cornerAt(imageOf({"....", "...#"}), 0, 0), cornerAt(solidImage(4, 2), 0, 0)});
        editor.clickMethod("xna");
        editor.key(Qt::Key_F9);
        QCOMPARE(editor.label("stepPosition"), "1 of 10");
        push(editor, "stepForward");
        push(editor, "stepForward");
        VERIFY_CONTAINS(editor.label("stepValues"), "Pixel (1, 0): alpha A 0, B 255");
        QCOMPARE(editor.find<QListWidget>("stepCode").currentRow(), 4);
        const QImage second = editor.canvas.picture();
        push(editor, "stepBack");
        VERIFY_CONTAINS(editor.label("stepValues"), "Pixel (0, 0)");
        QVERIFY(editor.canvas.picture() != second);

        editor.find<QSlider>("stepSlider").setValue(8);
        editor.settle();
        push(editor, "stepPlay");
        QTRY_VERIFY_WITH_TIMEOUT(editor.label("stepValues").startsWith("HIT"), 60'000);
        editor.clickMethod("circle");
        QCOMPARE(editor.label("stepPosition"), "1 of 3");
    }
};

HITLAB_SUITE(AnalysingTest)

} // namespace hitlab::test

#include "analysing_test.moc"
