#include "core/edits/track_edits.h"
#include "core/games/write_back.h"
#include "core/import/import.h"
#include "core/import/importer.h"
#include "core/project/project_file.h"
#include "core/project/tilesets.h"
#include "tests/support/games.h"
#include "tests/support/project_runs.h"
#include "tests/support/suite.h"
#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>

namespace hitlab::test {

/// Saving hitboxes into the files that they were read from.
class WriteBackTest : public QObject
{
    Q_OBJECT

    using Contents = QMap<QString, QByteArray>;

    /// Without backups and projects.
    static Contents contentsBelow(const QString &folder)
    {
        Contents contents;
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            if (const QString path = files.next(); !path.contains(u".hitlab"))
                contents[path] = contentsOf(path);
        }
        return contents;
    }
    /// Each with "-" or "+" in front.
    static QStringList changedLines(const QByteArray &before, const QByteArray &after)
    {
        QStringList lines;
        QByteArrayList added = after.split('\n');
        for (const QByteArray &line : before.split('\n')) {
            if (!added.removeOne(line))
                lines += u'-' + QString::fromUtf8(line);
        }
        for (const QByteArray &line : std::as_const(added))
            lines += u'+' + QString::fromUtf8(line);
        lines.removeAll("+");
        return lines;
    }
    static void moveOnAllFrames(Scene &scene, const QString &name, Vec2 by, int asset = 0)
    {
        Asset &edited = scene.project.assets[asset];
        const TrackId track = std::ranges::find(edited.work.tracks.all(), name, &Track::name)->id;
        QList<std::pair<StepRef, Key>> keys;
        for (const StepRef &step : stepsInFile(edited)) {
            if (const std::optional<Key> key = findKey(edited, step, track))
                keys.append({step, {track, key->moved(by).place}});
        }
        for (const auto &[step, key] : std::as_const(keys))
            putKey(edited, step, key);
    }
    static QString copyOfFile(const Scratch &scratch, const QString &file)
    {
        if (file == u"tileset.tsj") {
            scratch.write("sheet.png", solidImage(19, 19));
            return scratch.write(file, contentsOf(HITLAB_SOURCE_DIR "/tests/data/tileset.tsj"));
        }
        if (file != u"tiles.tsx")
            return copyOfGame(scratch, file.section(u'/', 0, 0)) + u'/' + file.section(u'/', 1);
        scratch.write("tiles.png", solidImage(48, 16));
        return scratch.write(file, QByteArray(R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="3" columns="3">
 <!-- keep -->
 <image source="tiles.png" width="48" height="16"/>
 <tile id="1" probability="0.5">
  <objectgroup draworder="index" id="2">
   <object id="7" x="0" y="4" width="16" height="12"/>
  </objectgroup>
 </tile>
</tileset>
)"));
    }
    static void addFiles()
    {
        QTest::addColumn<QString>("file");
        for (const char *file :
             {"godot4/hero.tscn", "godot4/actor.tscn", "godot4/tiles.tres", "godot3/hero.tscn",
              "gamemaker/spr_coin.yy", "mugen/hero.def", "tiles.tsx", "tileset.tsj"})
            QTest::newRow(file) << file;
    }

private slots:
    void withoutEditsNoByteChanges_data() { addFiles(); }
    void withoutEditsNoByteChanges()
    {
        QFETCH(const QString, file);
        const Scratch scratch;
        const QString path = copyOfFile(scratch, file);
        const Scene scene = projectOf(path);
        const Result<FileEdits> edits =
            importerOf(path)->writeBack(scene.project.assets.value(0), scene.project.kinds);
        VERIFY_OK(edits);
        for (const FileEdit &edit : edits->files)
            QCOMPARE(edit.after, edit.before);
    }

    void randomEditsComeBackAndAllElseStays_data() { addFiles(); }
    void randomEditsComeBackAndAllElseStays()
    {
        QFETCH(const QString, file);
        // What an edit to a hitbox has no reason to remove.
        const QRegularExpression kept(
            R"(^-(;|.*keep|.*note|.*texture|.frames|.*Sprite|\[gd_|\[ext_|length|.*"name"|.*origin|\[begin|0,0,|.*<image))",
            QRegularExpression::CaseInsensitiveOption);
        const QRegularExpression keptByTileset("^-.*(note|image|wang|color|duration|tileid)");
        for (quint32 seed = 0; seed < 25; ++seed) {
            const Scratch scratch;
            const QString path = copyOfFile(scratch, file);
            const Contents before = contentsBelow(scratch.path());
            Dice dice(seed);
            Scene scene = projectOf(path);
            for (int left = dice.between(1, 4); left > 0; --left)
                editAtRandom(scene.project.assets[0], dice);
            const QString context = QStringLiteral("seed %1: ").arg(seed);
            QCOMPARE(context + writeToGame(scene), context);
            QCOMPARE(context
                         + firstDifference(scene.project.assets[0], projectOf(path).project.assets.value(0)),
                     context);
            for (const auto &[name, bytes] : before.toStdMap()) {
                QCOMPARE(changedLines(bytes, contentsOf(name))
                             .filter(name.endsWith(u".tsj") ? keptByTileset : kept),
                         QStringList());
                QCOMPARE(contentsOf(name).count("probability"), bytes.count("probability"));
                // Only the hero uses the library, and other scenes are never changed.
                QVERIFY2(name == path || name.endsWith(u"moves.tres") || name.endsWith(u".air")
                             || contentsOf(name) == bytes,
                         qPrintable(name));
            }
        }
    }

    void anEditChangesOnlyItsLinesAndKeepsTheLineEnds()
    {
        const Scratch scratch;
        const QString path = copyOfFile(scratch, "godot3/hero.tscn");
        const QByteArray before = contentsOf(path).replace("\n", "\r\n");
        scratch.write("godot3/hero.tscn", before);
        Scene scene = projectOf(path);
        moveOnAllFrames(scene, "body", {2, 0});
        QCOMPARE(writeToGame(scene), QString());
        QCOMPARE(changedLines(before, contentsOf(path)),
                 (QStringList{"-position = Vector2( 0, -18 )\r", "+position = Vector2( 2, -18 )\r"}));
    }

    void aBoxThatIsAddedAndRemovedLeavesNoLineInAnAir()
    {
        const Scratch scratch;
        const QString path = copyOfFile(scratch, "mugen/hero.def");
        const QByteArray before = contentsOf(scratch.path("mugen/hero.air"));
        Scene scene = projectOf(path);
        addHitbox(scene.project.assets[0], stepsInFile(scene.project.assets[0]).first(), "hit",
                  Box{0, 0, 2, 2});
        QCOMPARE(writeToGame(scene), QString());
        QCOMPARE(changedLines(before, contentsOf(scratch.path("mugen/hero.air"))).size(), 2);

        scene = projectOf(path);
        Asset &hero = scene.project.assets[0];
        dropKey(hero, stepsInFile(hero).first(), hero.work.tracks.find("hit", "hit")->id);
        QCOMPARE(writeToGame(scene), QString());
        QCOMPARE(contentsOf(scratch.path("mugen/hero.air")), before);
    }

    void aJsonTilesetChangesOnlyInTheEditedValue()
    {
        const Scratch scratch;
        const QString path = copyOfFile(scratch, "tileset.tsj");
        const QByteArray before =
            "\xEF\xBB\xBF// a \"comment\" {\r\n" + contentsOf(path).replace("\n", "\r\n");
        scratch.write("tileset.tsj", before);
        Scene scene = projectOf(path);
        moveOnAllFrames(scene, "floor", {0, -1});
        QCOMPARE(writeToGame(scene), QString());
        QCOMPARE(changedLines(before, contentsOf(path)).join(QString()).remove(u' '), "-\"y\":4\r+\"y\":3\r");
    }

    void aTilesetInAJsonMapGetsItsFirstShapeOnTheSameLine()
    {
        const Scratch scratch;
        scratch.write("tiles.png", solidImage(32, 16));
        const QByteArray tileset = R"(,"image":"tiles.png","tilewidth":16,"tileheight":16})";
        const QByteArray map = R"({"height":1,"layers":[],"tilesets":[{"firstgid":1,"name":"a")" + tileset
                               + R"(,{"firstgid":3,"name":"b")" + tileset
                               + R"(],"type":"map","version":1.4})";
        for (const QByteArray version : {"1.4", "1"}) {
            const QString path = scratch.write("cave.json", QByteArray(map).replace("1.4", version));
            Scene scene;
            VERIFY_OK(loadTileset(scene, importAsset(path)->asset.art->tilesets().value(1)));
            addHitbox(scene.project.assets[0], 1, "body", Box{0, 4, 16, 16});
            if (version == "1") {
                VERIFY_CONTAINS(writeToGame(scene), "Tiled 1.1 or earlier");
                continue;
            }
            QCOMPARE(writeToGame(scene), QString());
            QVERIFY(!contentsOf(path).contains('\n'));
            const QJsonValue tilesets = QJsonDocument::fromJson(contentsOf(path))["tilesets"];
            QVERIFY(tilesets[0]["tiles"].isUndefined());
            QCOMPARE(tilesets[1]["tiles"][0]["id"], 1);
            QCOMPARE(tilesets[1]["tiles"][0]["objectgroup"]["objects"][0]["height"], 12);
        }
    }

    void aTilesetInAnXmlMapGetsItsShape()
    {
        const Scratch scratch;
        scratch.write("tiles.png", solidImage(32, 16));
        const QByteArray tileset =
            " tilewidth='16' tileheight='16'>\n<image source='tiles.png'/>\n</tileset>\n";
        const QString path =
            scratch.write("cave.tmx", QByteArray("<map>\n<tileset firstgid='1' name='a'" + tileset
                                                 + "<tileset firstgid='3' name='b'" + tileset + "</map>\n"));
        Scene scene;
        VERIFY_OK(loadTileset(scene, importAsset(path)->asset.art->tilesets().value(1)));
        addHitbox(scene.project.assets[0], 1, "body", Box{0, 4, 16, 16});
        QCOMPARE(writeToGame(scene), QString());
        QStringList shaped;
        const Asset again = importAsset(path)->asset;
        for (const Frame &frame : again.art->frames) {
            if (!frame.hitboxes.isEmpty())
                shaped += frame.name;
        }
        QCOMPARE(shaped, QStringList{"b/1"});
    }

    void aSceneStillOpensWithoutItsOnlyShape()
    {
        const Scratch scratch;
        const QString path = scratch.write("zone.tscn", QByteArray(R"([gd_scene format=3]
[sub_resource type="CircleShape2D" id="c"]
[node name="Zone" type="Area2D"]
[node name="Ring" type="CollisionShape2D" parent="."]
shape = SubResource("c")
)"));
        Scene scene = projectOf(path);
        setKeys(scene.project.assets[0], 0, {});
        QCOMPARE(writeToGame(scene), QString());
        const Result<Imported> again = importAsset(path);
        VERIFY_OK(again);
        QVERIFY(!again->asset.hasHitboxes());
    }

    void anInheritedShapeGetsAnOverride()
    {
        const Scratch scratch;
        const QString path = copyOfFile(scratch, "godot4/hero.tscn");
        const QByteArray before = contentsOf(path);
        Scene scene = projectOf(path);
        moveOnAllFrames(scene, "body", {2, 0});
        QCOMPARE(writeToGame(scene), QString());
        QCOMPARE(
            changedLines(before, contentsOf(path)),
            (QStringList{R"(+[node name="CollisionShape2D" parent="."])", "+position = Vector2(2, -18)"}));
    }

    void aShapeThatAnAnimationAssignsCanBeMovedAndResized()
    {
        const Scratch scratch;
        const QString path = copyOfFile(scratch, "godot3/hero.tscn");
        scratch.write(
            "godot3/hero.tscn",
            contentsOf(path)
                .replace("AttackArea:position", "AttackArea/CollisionShape2D:shape")
                .replace("Vector2( 12, -28 ), Vector2( 27, -28 )", "SubResource( 2 ), SubResource( 2 )"));
        Scene scene = projectOf(path);
        moveOnAllFrames(scene, "AttackArea", {3, 0});
        QCOMPARE(writeToGame(scene), QString());
        QCOMPARE(contentsOf(path).count("[node"), 6);

        scene = projectOf(path);
        Asset &asset = scene.project.assets[0];
        putKey(asset, asset.animation("swing").stepRefs()[1],
               {asset.work.tracks.idFor("AttackArea", "hit"), Shape(Box{0, 0, 30, 3})});
        QCOMPARE(writeToGame(scene), QString());
        QCOMPARE(firstDifference(asset, projectOf(path).project.assets.value(0)), QString());
    }

    void anotherKindOrNameLeavesTheNodeAsItIs()
    {
        const Scratch scratch;
        for (const auto &[file, name] :
             {std::pair("godot4/hero.tscn", "Wedge"), {"godot3/hero.tscn", "AttackArea"}}) {
            const QString path = copyOfFile(scratch, file);
            const QByteArray before = contentsOf(path);
            Scene scene = projectOf(path);
            Asset &asset = scene.project.assets[0];
            retitleTrack(asset, std::ranges::find(asset.work.tracks.all(), name, &Track::name)->id,
                         "soft spot", "hurt");
            QCOMPARE(writeToGame(scene), QString());
            const QStringList lines = changedLines(before, contentsOf(path));
            QVERIFY2(lines.size() <= 3 && lines.filter(QRegularExpression("^-|node|disabled")).isEmpty(),
                     qPrintable(lines.join(u'\n')));
            QCOMPARE(firstDifference(asset, projectOf(path).project.assets.value(0)), QString());
        }
    }

    void aBinaryLibraryIsCopiedIntoTheScene()
    {
        const Scratch scratch;
        const QString path = copyOfFile(scratch, "godot4/hero.tscn");
        scratch.write("godot4/hero.tscn", contentsOf(path).replace("moves.tres", "moves.res"));
        const QByteArray library = contentsOf(scratch.path("godot4/moves.res"));
        Scene scene = projectOf(path);
        Asset &asset = scene.project.assets[0];
        dropKey(asset, asset.animation("swing").stepRefs()[1],
                std::ranges::find(asset.work.tracks.all(), "Blade", &Track::name)->id);
        QCOMPARE(writeToGame(scene), QString());
        QCOMPARE(firstDifference(asset, projectOf(path).project.assets.value(0)), QString());
        QCOMPARE(contentsOf(scratch.path("godot4/moves.res")), library);
    }

    void nothingIsWrittenUnlessEverythingCanBe()
    {
        const Scratch scratch;
        Scene scene = projectOf(copyOfFile(scratch, "godot3/hero.tscn"));
        scene.project.addAsset(
            projectOf(copyOfFile(scratch, "gamemaker/spr_coin.yy")).project.assets.value(0));
        moveOnAllFrames(scene, "body", {2, 0});
        addHitbox(scene.project.assets[1], 0, "body", Box{0, 0, 2, 2});
        VERIFY_OK(saveProject(scene, scratch.path("p.hitlab")));
        const Contents before = contentsBelow(scratch.path());
        const CommandRun run = runCommand({"write-back", scratch.path("p.hitlab")});
        QCOMPARE(run.exitCode, 2);
        VERIFY_CONTAINS(run.err, "spr_coin.yy");
        VERIFY_CONTAINS(run.err, "exactly one mask");
        QCOMPARE(contentsBelow(scratch.path()), before);
    }

    void anEditToAMaskThatNoObjectUsesGetsANote()
    {
        const Scratch scratch;
        scratch.write("sprites/spr_coin/page.png", solidImage(16, 16));
        const QString path = scratch.write("sprites/spr_coin/spr_coin.yy",
                                           contentsOf(copyOfFile(scratch, "gamemaker/spr_coin.yy")));
        Scene scene = projectOf(path);
        moveOnAllFrames(scene, "body", {1, 0});
        const auto notesWith = [&](const QByteArray &mask) {
            scratch.write("objects/coin/coin.yy",
                          QByteArray(R"({"spriteId": {"name": "spr_coin"}, "solid": true, "spriteMaskId": )"
                                     + mask + '}'));
            scratch.write("objects/coin/Step_0.gml", QByteArray("if (place_meeting(x, y, coin)) x += 1;"));
            return planWriteBack(scene).notes.filter("no object seems to collide").size();
        };
        QCOMPARE(notesWith("null"), 0);
        QCOMPARE(notesWith(R"({"name": "spr_mask"})"), 1);
    }

    void aChangeOnDiskIsKeptOrElseGoesToReview()
    {
        const Scratch scratch;
        const QString path = copyOfFile(scratch, "godot3/hero.tscn");
        const QString project = scratch.path("p.hitlab");
        const QByteArray original = contentsOf(path);
        Scene scene = projectOf(path);
        moveOnAllFrames(scene, "body", {2, 0});
        VERIFY_OK(saveProject(scene, project));

        scratch.write("godot3/hero.tscn", QByteArray(original).replace("radius = 7.0", "radius = 9.0"));
        VERIFY_CONTAINS(runCommand({"write-back", project}).err, "both here and in the file");

        const QByteArray theirs = QByteArray(original).replace("Vector2( 5, 4 )", "Vector2( 6, 4 )");
        scratch.write("godot3/hero.tscn", theirs);
        QCOMPARE(runCommand({"write-back", project, "--dry-run", "--json"}).json()["files"],
                 QJsonArray{path});
        QCOMPARE(contentsOf(path), theirs);
        const QJsonObject written = runCommand({"write-back", project, "--json"}).json();
        QCOMPARE(contentsOf(path), QByteArray(theirs).replace("Vector2( 0, -18 )", "Vector2( 2, -18 )"));
        QCOMPARE(contentsOf(written["backups"][0].toString()), theirs);
        QCOMPARE(reviewList(project), QStringList());
        QCOMPARE(runCommand({"write-back", project, "--json"}).json()["files"], QJsonArray());
    }

    void aKillAtAnyMomentLosesNothing()
    {
        const Scratch scratch;
        const QString project = scratch.path("p.hitlab");
        Scene scene = projectOf(copyOfFile(scratch, "godot4/hero.tscn"));
        scene.project.addAsset(projectOf(copyOfFile(scratch, "mugen/hero.def")).project.assets.value(0));
        moveOnAllFrames(scene, "Blade", {1, 3});
        moveOnAllFrames(scene, "hurt", {1, 0}, 1);
        VERIFY_OK(saveProject(scene, project));
        const QByteArray saved = contentsOf(project);
        const Contents before = contentsBelow(scratch.path());
        QCOMPARE(runCommand({"write-back", project}).exitCode, 0);
        const Contents after = contentsBelow(scratch.path());
        QVERIFY(after != before);

        const auto restore = [&](const Contents &contents) {
            scratch.write("p.hitlab", saved);
            for (const auto &[name, bytes] : contents.toStdMap())
                scratch.write(QDir(scratch.path()).relativeFilePath(name), bytes);
        };
        const auto finishes = [&] {
            const CommandRun run = runCommand({"write-back", project});
            return run.exitCode == 0 && reviewList(project).isEmpty()
                           && contentsBelow(scratch.path()) == after
                       ? QString()
                       : QString("no: " + run.err);
        };
        // The files are in place, and the project is not saved yet.
        restore(after);
        QCOMPARE(finishes(), QString());
        for (int wait = 0; wait < 200; wait += 20) {
            restore(before);
            QProcess program;
            program.start(HITLAB_PROGRAM, {"write-back", project});
            QVERIFY(program.waitForStarted());
            program.waitForFinished(wait);
            program.kill();
            program.waitForFinished();
            for (const auto &[name, bytes] : before.toStdMap())
                QVERIFY2(contentsOf(name) == bytes || contentsOf(name) == after[name], qPrintable(name));
            QCOMPARE(finishes(), QString());
        }
    }

    void onlyAnimationsThatUseAShapeGetATrackForIt()
    {
        const Scratch scratch;
        const QString path = scratch.write("mob.tscn", QByteArray(R"([gd_scene format=3]
[sub_resource type="CircleShape2D" id="c"]
[sub_resource type="Animation" id="swing"]
tracks/0/type = "value"
tracks/0/path = NodePath("Hitbox/Blade:disabled")
tracks/0/keys = {"times": PackedFloat32Array(0, 0.5), "transitions": PackedFloat32Array(1, 1), "update": 1, "values": [true, false]}
[sub_resource type="Animation" id="stab"]
tracks/0/type = "value"
tracks/0/path = NodePath("Hitbox/Blade:disabled")
tracks/0/keys = {"times": PackedFloat32Array(0), "transitions": PackedFloat32Array(1), "update": 1, "values": [false]}
[sub_resource type="Animation" id="idle"]
length = 2.0
tracks/0/type = "value"
tracks/0/path = NodePath("Hitbox:visible")
tracks/0/keys = {"times": PackedFloat32Array(0), "transitions": PackedFloat32Array(1), "update": 1, "values": [true]}
[sub_resource type="AnimationLibrary" id="l"]
_data = {"idle": SubResource("idle"), "stab": SubResource("stab"), "swing": SubResource("swing")}
[node name="Mob" type="Node2D"]
[node name="Hitbox" type="Area2D" parent="."]
[node name="Blade" type="CollisionShape2D" parent="Hitbox"]
shape = SubResource("c")
disabled = true
[node name="AnimationPlayer" type="AnimationPlayer" parent="."]
libraries = {"": SubResource("l")}
)"));
        Scene scene = projectOf(path);
        Asset &mob = scene.project.assets[0];
        const StepRef step = mob.animation("swing").stepRefs().last();
        putKey(mob, step, {mob.keysOf(step).at(0).track, mob.keysOf(step).at(0).moved(Vec2{4, 0}).place});
        QCOMPARE(writeToGame(scene), "");
        QCOMPARE(contentsOf(path).count("Blade:position"), 2);
        QCOMPARE(firstDifference(mob, projectOf(path).project.assets.at(0)), "");
    }

    void aTrackThatGlidesStillGlides()
    {
        const Scratch scratch;
        const QByteArray before = R"([gd_scene format=3]
[sub_resource type="CircleShape2D" id="c"]
[sub_resource type="Animation" id="swing"]
length = 0.5
tracks/0/type = "value"
tracks/0/path = NodePath("Hitbox/Blade:position")
tracks/0/interp = 1
tracks/0/keys = {
"times": PackedFloat32Array(0, 0.35, 0.5),
"transitions": PackedFloat32Array(1, 1, 1),
"update": 0,
"values": [Vector2(0, 0), Vector2(31, 7), Vector2(5, 9)]
}
[sub_resource type="AnimationLibrary" id="l"]
_data = {"swing": SubResource("swing")}
[node name="Mob" type="Node2D"]
[node name="Hitbox" type="Area2D" parent="."]
[node name="Blade" type="CollisionShape2D" parent="Hitbox"]
shape = SubResource("c")
[node name="AnimationPlayer" type="AnimationPlayer" parent="."]
libraries = {"": SubResource("l")}
)";
        const QString path = scratch.write("mob.tscn", before);
        Scene scene = projectOf(path);
        moveOnAllFrames(scene, "Blade", {0, -4});
        QCOMPARE(writeToGame(scene), QString());
        QCOMPARE(changedLines(before, contentsOf(path)).filter(QRegularExpression("^[+]")),
                 QStringList{R"(+"values": [Vector2(0, -4), Vector2(31, 3), Vector2(5, 5)])"});

        scratch.write("mob.tscn", before);
        scene = projectOf(path);
        Asset &mob = scene.project.assets[0];
        const StepRef step = stepsInFile(mob).at(9);
        const Key key = mob.keysOf(step).first();
        putKey(mob, step, {key.track, key.moved(Vec2{3, 0}).place});
        QCOMPARE(writeToGame(scene), QString());
        QCOMPARE(firstDifference(mob, projectOf(path).project.assets.value(0)), QString());
        QVERIFY(contentsOf(path).contains("interp = 1"));
        QCOMPARE(contentsOf(path).count("Vector2"), 6);

        // The same for a frame after the curve has ended.
        scratch.write("mob.tscn", QByteArray(before).replace("length = 0.5", R"(length = 1.0
tracks/1/type = "value"
tracks/1/path = NodePath("Hitbox/Blade:shape:radius")
tracks/1/keys = {"times": PackedFloat32Array(0, 0.7, 0.9), "update": 1, "values": [4.0, 5.0, 6.0]})"));
        scene = projectOf(path);
        Asset &longer = scene.project.assets[0];
        const StepRef late = stepsInFile(longer).at(longer.frameCount() - 2);
        const Key lateKey = longer.keysOf(late).first();
        putKey(longer, late, {lateKey.track, lateKey.moved(Vec2{3, 0}).place});
        QCOMPARE(writeToGame(scene), QString());
        QCOMPARE(firstDifference(longer, projectOf(path).project.assets.value(0)), QString());
        QVERIFY(contentsOf(path).contains("interp = 1") && contentsOf(path).count("Vector2") <= 7);
    }
};

HITLAB_SUITE(WriteBackTest)

} // namespace hitlab::test

#include "write_back_test.moc"
