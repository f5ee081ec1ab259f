#include "app/document/hitbox_commands.h"
#include "app/document/samples.h"
#include "app/document/stage_edits.h"
#include "app/panels/analyse/game_panel.h"
#include "app/workspaces/animate/track_grid.h"
#include "core/analysis/frame_data.h"
#include "core/edits/track_edits.h"
#include "core/project/project_file.h"
#include "tests/support/editor.h"
#include "tests/support/games.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include <QDialog>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStatusBar>
#include <QTreeWidget>

namespace hitlab::test {

/// Finding the sample game's fault and saving the fix, in the real window.
class MyGameTest : public QObject
{
    Q_OBJECT

    static QTreeWidget &openSampleGame(Editor &editor)
    {
        editor.trigger("sample-game");
        auto &findings = editor.find<QTreeWidget>("findings");
        const bool isListed = QTest::qWaitFor(
            [&] { return !isWorking(editor.window) && findings.topLevelItemCount() > 0; }, 20'000);
        editor.settle();
        editor.trigger("audit");
        if (isListed)
            QTest::mouseClick(findings.viewport(), Qt::LeftButton, {},
                              findings.visualItemRect(findings.topLevelItem(0)).topLeft() + QPoint(9, 9));
        editor.settle();
        return findings;
    }

private slots:
    void aClickShowsThePlaceAndTheFixIsSavedAsAFewLines()
    {
        Editor editor;
        const QTreeWidget &findings = openSampleGame(editor);
        QCOMPARE(findings.topLevelItemCount(), 1);
        VERIFY_CONTAINS(findings.topLevelItem(0)->text(2), "boxer.tscn: kick, frame 2");
        const Document::State &state = editor.document.state();
        QTRY_VERIFY(state.currentTrack());
        QCOMPARE(state.currentTrack()->name, "Foot");
        const QString path = state.project.assetOf(*state.currentSprite()).recipe.sources.first();
        const QByteArray before = contentsOf(path);

        editor.key(Qt::Key_Delete);
        QTRY_COMPARE(findings.topLevelItemCount(), 0);
        editor.trigger("save-to-game");
        QTRY_VERIFY(editor.window.findChild<QDialog *>("saveToGameDialog"));
        VERIFY_CONTAINS(editor.find<QPlainTextEdit>("saveToGameDiff").toPlainText(), "(0, 0.2, 0.3)");
        QCOMPARE(contentsOf(path), before);
        editor.find<QPushButton>("confirmSaveToGame").click();
        editor.settle();
        QCOMPARE(contentsOf(path), QByteArray(before).replace("(0, 0.1, 0.3)", "(0, 0.2, 0.3)"));

        // An undo brings the box back as an edit, which can be saved in its turn.
        QTRY_VERIFY(!editor.window.findChild<QDialog *>("saveToGameDialog"));
        editor.trigger("undo");
        QTRY_COMPARE(findings.topLevelItemCount(), 1);
        editor.trigger("save-to-game");
        QTRY_VERIFY(editor.window.findChild<QDialog *>("saveToGameDialog"));
        editor.find<QPushButton>("confirmSaveToGame").click();
        editor.settle();
        QCOMPARE(contentsOf(path), before);
    }

    void aFindingThatIsIntendedLeavesTheList()
    {
        Editor editor;
        const QTreeWidget &findings = openSampleGame(editor);
        QTRY_VERIFY(editor.find<QPushButton>("markIntended").isEnabled());
        editor.find<QPushButton>("markIntended").click();
        QTRY_COMPARE(findings.topLevelItemCount(), 0);
        QCOMPARE(editor.document.project().intendedFindings.size(), 1);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(findings.topLevelItemCount(), 1);
    }

    void theTimelineAndTheFindingsTakeTurns()
    {
        Editor editor;
        const QTreeWidget &findings = openSampleGame(editor);
        const auto &timeline = editor.find<QWidget>("trackSheet");
        QTRY_VERIFY(editor.find<QPushButton>("showTimeline").isVisible());
        QVERIFY(!timeline.isVisible());
        editor.find<QPushButton>("showTimeline").click();
        QTRY_VERIFY(timeline.isVisible());
        editor.trigger("audit");
        QTRY_VERIFY(findings.isVisible());
        QCOMPARE(findings.currentItem(), findings.topLevelItem(0));
    }

    void aBoxIsResizedEverywhereAndKeepsItsTiming()
    {
        Editor editor;
        openSampleGame(editor);
        const Document::State &state = editor.document.state();
        QTRY_VERIFY(state.currentTrack());
        const auto widths = [&] {
            const Asset &asset = state.project.assetOf(*state.currentSprite());
            QList<double> all;
            for (const StepRef &step : asset.animation("kick").stepRefs()) {
                const QList<Hitbox> hitboxes = asset.frame(step).hitboxes;
                const auto foot = std::ranges::find(hitboxes, "Foot", &Hitbox::name);
                all += foot == hitboxes.end() ? 0 : boundsOf(foot->shape).width();
            }
            return all;
        };
        QList<double> wanted = widths();
        const double width = std::ranges::max(wanted);
        QVERIFY(wanted.contains(0) && wanted.count(width) > 1);
        std::ranges::replace(wanted, width, width + 2);
        editor.trigger("grow");
        editor.trigger("copy-where-on");
        QCOMPARE(widths(), wanted);
    }

    void aBoxThatAScriptTurnsOnIsEditedAndKeepsItsTimingInTheProject()
    {
        const Scratch scratch;
        QImage sheet = solidImage(30, 10);
        sheet.setPixel(10, 0, 0);
        sheet.setPixel(21, 0, 0);
        scratch.write("mob.png", sheet);
        scratch.write("project.godot", QByteArray("config_version=5"));
        const QByteArray before = R"([gd_scene format=3]
[ext_resource type="Texture2D" path="mob.png" id="t"]
[sub_resource type="CircleShape2D" id="c"]
radius = 4.0
[sub_resource type="Animation" id="swing"]
length = 0.3
tracks/0/type = "value"
tracks/0/path = NodePath("Sprite:frame")
tracks/0/keys = {"times": PackedFloat32Array(0, 0.1, 0.2), "transitions": PackedFloat32Array(1, 1, 1), "update": 1, "values": [0, 1, 2]}
[sub_resource type="AnimationLibrary" id="l"]
_data = {"swing": SubResource("swing")}
[node name="Mob" type="Node2D"]
[node name="Sprite" type="Sprite2D" parent="."]
texture = ExtResource("t")
hframes = 3
[node name="Hitbox" type="Area2D" parent="."]
[node name="Blade" type="CollisionShape2D" parent="Hitbox"]
shape = SubResource("c")
disabled = true
[node name="AnimationPlayer" type="AnimationPlayer" parent="."]
libraries = {"": SubResource("l")}
)";
        const QString path = scratch.write("mob.tscn", before);
        Editor editor;
        editor.drop({path});
        const auto mob = [&]() -> const Asset & { return editor.document.project().assets.last(); };
        const auto timing = [&] {
            const QList<Move> moves = measureMoves({mob(), {}, {}, 1}, mob().posed("mob", 0, {}, {}), 60, {});
            return moves.isEmpty() ? QList<qint64>()
                                   : QList{moves[0].startup, moves[0].active, moves[0].recovery};
        };
        QVERIFY(!mob().hasHitboxes());
        editor.find<QPushButton>("noticeAction").click();
        editor.settle();
        QVERIFY(mob().hasHitboxes());
        QCOMPARE(timing(), QList<qint64>());

        editor.document.edit("Edit", [](Document::State &state) {
            Asset &asset = state.project.editAsset(state.project.assets.last().id);
            const QList<StepRef> steps = asset.animation("swing").stepRefs();
            const TrackId blade = asset.keysOf(steps[1]).at(0).track;
            putKey(asset, steps[1], {blade, Circle{asset.pivot(1), 6}});
            dropKey(asset, steps[0], blade);
            dropKey(asset, steps[2], blade);
        });
        editor.trigger("save-to-game");
        QTRY_VERIFY(editor.window.findChild<QDialog *>("saveToGameDialog"));
        editor.find<QPushButton>("confirmSaveToGame").click();
        editor.settle();
        QCOMPARE(contentsOf(path), QByteArray(before).replace("radius = 4.0", "radius = 6.0"));
        QCOMPARE(timing(), (QList<qint64>{6, 6, 6}));
        VERIFY_OK(saveProject(editor.document.sceneToSave(), scratch.path("mob.hitlab")));
        QVERIFY(readProject(scratch.path("mob.hitlab"))
                    ->scene()
                    .project.assets.last()
                    .recipe.settings.layers.showsScriptShapes);
    }

    void mugenCharactersMeetAtTheSizeThatTheGameGivesThem()
    {
        const Scratch scratch;
        const QString folder = copyOfGame(scratch, "mugen");
        const QByteArray files = "[Files]\nsprite = hero.sff\nanim = hero.air\n";
        scratch.write("mugen/wide.cns", QByteArray("[Data]\nxscale = 9\n[Size]\nXScale = 2. ; wide\n"));
        scratch.write("mugen/fine.cns", QByteArray("[Size]\nxscale = 1\nyscale = 2\n"));
        const QString wide = scratch.write("mugen/wide.def", QByteArray(files + "cns = wide.cns\n"));
        const QString fine = scratch.write(
            "mugen/fine.def", QByteArray("[Info]\nlocalcoord = 640,480\n" + files + "cns = fine.cns\n"));
        const auto farthest = [](const QStringList &arguments) {
            const QJsonObject answer = runCommand(QStringList{"moves", "--json"} + arguments).json();
            return answer["moves"][0]["farthest"];
        };
        // In the .air, the fist reaches 9 px from the axis and the body 3 px. Touching is no hit.
        QCOMPARE(farthest({folder + "/hero.def", folder + "/hero.def"}), 11);
        QCOMPARE(farthest({wide, fine}), 19);
        QCOMPARE(farthest({wide, fine, "--a", "scale=1"}), 10);

        Editor editor;
        editor.show({});
        editor.drop({wide});
        editor.drop({fine});
        QCOMPARE(editor.sprite(0).pose.scale, (Vec2{2, 1}));
        QCOMPARE(editor.sprite(1).pose.scale, (Vec2{0.5, 1}));
        editor.document.select({editor.sprite(0).id});
        editor.trigger("double-size");
        editor.document.edit({}, edits::setOpponent(editor.sprite(1).asset));
        QCOMPARE(editor.sprite(2).pose.scale, (Vec2{1, 2}));
        editor.trigger("reset-pose");
        QCOMPARE(editor.sprite(0).pose.scale, (Vec2{2, 1}));
    }

    void aCopyReachesAnotherMoveOnlyIfItHadTheSameBox()
    {
        const Scratch scratch;
        const QString def = copyOfGame(scratch, "mugen") + "/hero.def";
        const auto action = [](const QByteArray &number, const QByteArray &right) {
            return QByteArray("[Begin Action " + number + "]\nClsn1Default: 1\nClsn1[0] = 0,-4," + right
                              + ",0\n0,0, 0,0, 6\n0,0, 0,0, 6\n");
        };
        scratch.write("mugen/hero.air",
                      QByteArray(action("200", "8") + action("210", "20") + action("220", "8")));
        Editor editor;
        editor.show({});
        editor.drop({def});
        const auto hero = [&]() -> const Asset & { return editor.document.project().assets.last(); };
        editor.document.selectTracks({hero().work.tracks.all().first().id});
        editor.trigger("grow");
        editor.trigger("copy-where-on");
        QList<double> widths;
        for (const char *name : {"200", "210", "220"})
            widths +=
                boundsOf(hero().frame(hero().animation(name).stepRef(1)).hitboxes.first().shape).width();
        QCOMPARE(widths, (QList<double>{10, 20, 10}));
    }

    void aSelectedBoxFarOffItsPictureIsBroughtIntoView()
    {
        const Scratch scratch;
        const QString def = copyOfGame(scratch, "mugen") + "/hero.def";
        scratch.write("mugen/hero.air",
                      QByteArray("[Begin Action 0]\nClsn2: 1\nClsn2[0] = -3,-90,3,-80\n0,0, 0,0, 6\n"));
        Editor editor;
        editor.drop({def});
        editor.document.selectTracks({editor.document.project().assets.last().work.tracks.all().first().id});
        editor.trigger("zoom-fit");
        const Document::State &state = editor.document.state();
        const Box box = boundsOf(state.posed(*state.currentSprite()).worldHitboxes().first().shape);
        QVERIFY(editor.canvas.viewport()->rect().contains(editor.canvas.toView(box.topLeft()).toPoint()));
    }

    void aGamesCharacterOpensAtRest()
    {
        const Scratch scratch;
        scratch.write("fighter.png", contentsOf(HITLAB_SOURCE_DIR "/resources/samples/fighter.png"));
        const QByteArray boxer = contentsOf(HITLAB_SOURCE_DIR "/resources/samples/boxer.tscn");
        Editor editor;
        editor.drop({scratch.write(
            "boxer.tscn", QByteArray(boxer).replace("\"idle\"", "\"die\"").replace("\"kick\"", "\"idle\""))});
        const Document::State &state = editor.document.state();
        QCOMPARE(state.project.assetOf(*state.currentSprite()).art->animations.first().name, "die");
        QCOMPARE(state.animationOf(*state.currentSprite()).name, "idle");
    }

    void anEarlierGamesFindingsAreNotListedWithTheNext()
    {
        const Scratch scratch;
        Editor editor;
        const QTreeWidget &findings = openSampleGame(editor);
        QTRY_VERIFY(editor.document.state().currentTrack());
        QCOMPARE(findings.topLevelItemCount(), 1);
        editor.find<GamePanel>("gamePanel").openFolder(scratch.path());
        editor.settle();
        QCOMPARE(findings.topLevelItemCount(), 0);
    }

    void onInAllFramesLeavesAGamesOtherAnimationsAlone()
    {
        Editor editor;
        openSampleGame(editor);
        const Document::State &state = editor.document.state();
        QTRY_VERIFY(state.currentTrack());
        const auto framesWithoutFoot = [&](const QString &animation) {
            const Asset &asset = state.project.assetOf(*state.currentSprite());
            return std::ranges::count_if(asset.animation(animation).stepRefs(), [&](const StepRef &step) {
                return std::ranges::count(asset.frame(step).hitboxes, "Foot", &Hitbox::name) == 0;
            });
        };
        const auto idle = framesWithoutFoot("idle");
        QVERIFY(idle > 0 && framesWithoutFoot("kick") > 0);
        editor.trigger("switch-on-everywhere");
        QCOMPARE(framesWithoutFoot("kick"), 0);
        QCOMPARE(framesWithoutFoot("idle"), idle);
    }

    void closingNamesTheFilesThatLackTheEdits()
    {
        Editor editor;
        openSampleGame(editor);
        QTRY_VERIFY(editor.document.state().currentTrack());
        const auto questionOnClosing = [&] {
            QString text;
            QTimer::singleShot(0, &editor.window, [&] {
                if (auto *box = editor.window.findChild<QMessageBox *>()) {
                    text = box->text();
                    box->button(QMessageBox::Cancel)->click();
                }
            });
            editor.window.close();
            return text;
        };
        QVERIFY(!questionOnClosing().contains(u"boxer.tscn"));
        editor.trigger("grow");
        VERIFY_CONTAINS(questionOnClosing(), "your edits into boxer.tscn");
    }

    void aWarningFromOpeningDoesNotReplaceTheNoticeOfSaving()
    {
        const Scratch scratch;
        scratch.write("mob.png", solidImage(10, 10));
        const QString path = scratch.write("mob.tscn", QByteArray(R"([gd_scene format=3]
[ext_resource type="Texture2D" path="mob.png" id="t"]
[sub_resource type="CircleShape2D" id="c"]
radius = 4.0
[node name="Mob" type="StaticBody2D"]
[node name="Sprite" type="Sprite2D" parent="."]
texture = ExtResource("t")
[node name="Cape" type="Polygon2D" parent="."]
texture = ExtResource("t")
[node name="Shape" type="CollisionShape2D" parent="."]
shape = SubResource("c")
)"));
        Editor editor;
        editor.drop({path});
        const auto &notices = editor.find<NoticeBar>("noticeBar");
        VERIFY_CONTAINS(notices.text(), "Cape");
        editor.document.edit("Edit", [](Document::State &state) {
            Asset &asset = state.project.editAsset(state.project.assets.last().id);
            const StepRef step = asset.animation({}).stepRefs().first();
            putKey(asset, step, {asset.keysOf(step).at(0).track, Circle{asset.pivot(0), 6}});
        });
        editor.trigger("save-to-game");
        QTRY_VERIFY(editor.window.findChild<QDialog *>("saveToGameDialog"));
        VERIFY_CONTAINS(editor.label("saveToGameMessage"), "Removed: 1. Added: 1.");
        editor.find<QPushButton>("confirmSaveToGame").click();
        QTRY_VERIFY(editor.window.statusBar()->currentMessage().startsWith(u"Reloaded"));
        VERIFY_CONTAINS(notices.text(), "Saved mob.tscn");
    }

    void aHitboxKeepsItsRowWhenItsTypeChanges()
    {
        Editor editor;
        openSampleGame(editor);
        QTRY_VERIFY(editor.document.state().currentTrack());
        const auto rows = [&] {
            TrackGrid grid;
            grid.follow(editor.document.state());
            QStringList texts;
            for (const Track &track : grid.tracks())
                texts += track.name + u' ' + track.kind;
            return texts;
        };
        QStringList wanted = rows();
        QVERIFY(wanted.contains("Foot hit"));
        editor.document.edit({}, edits::setKind("hurt"));
        QCOMPARE(rows(), wanted.replaceInStrings("Foot hit", "Foot hurt"));
    }
};

HITLAB_SUITE(MyGameTest)

} // namespace hitlab::test

#include "my_game_test.moc"
