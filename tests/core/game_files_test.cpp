#include "core/analysis/frame_data.h"
#include "core/formats/godot/document.h"
#include "core/games/game_folder.h"
#include "tests/support/byte_writer.h"
#include "tests/support/games.h"
#include "tests/support/imports.h"
#include "tests/support/project_runs.h"
#include "tests/support/suite.h"
#include <QCryptographicHash>
#include <QJsonArray>

namespace hitlab::test {

/// Reading the files of Godot, GameMaker and MUGEN.
class GameFilesTest : public QObject
{
    Q_OBJECT

    /// Each as "kind left top right bottom", in order of that text.
    static QStringList boxesAt(const Asset &asset, const QString &animation, int tick)
    {
        QStringList boxes;
        for (const Hitbox &hitbox : hitboxesAtTick(asset, animation, tick)) {
            const Box box = boundsOf(hitbox.shape);
            boxes += QStringLiteral("%1 %2 %3 %4 %5")
                         .arg(hitbox.kind)
                         .arg(qRound(box.left))
                         .arg(qRound(box.top))
                         .arg(qRound(box.right))
                         .arg(qRound(box.bottom));
        }
        boxes.sort();
        return boxes;
    }
    static void replaceIn(const Scratch &scratch, const QString &name, const QByteArray &from,
                          const QByteArray &to)
    {
        QByteArray text = contentsOf(scratch.path(name));
        QVERIFY(text.contains(from));
        scratch.write(name, text.replace(from, to));
    }

private slots:
    void aSceneHasTheShapesOfWhatItInheritsAndInstances()
    {
        const Scratch scratch;
        const Result<Imported> hero = importAsset(copyOfGame(scratch, "godot4") + "/hero.tscn");
        VERIFY_OK(hero);
        QCOMPARE(hero->warnings, QStringList());
        QCOMPARE(boxesAt(hero->asset, "idle", 0),
                 (QStringList{"body -7 -36 7 0", "hurt -6 -38 8 -2", "push -8 -18 6 0"}));
        QCOMPARE(boxesAt(hero->asset, "swing", 3).size(), 3);
        // Half a radian up, and eased in.
        QCOMPARE(boxesAt(hero->asset, "swing", 4).value(1), "hit 8 -38 22 -28");
        QCOMPARE(boxesAt(hero->asset, "swing", 12).value(1), "hurt -3 -38 11 -2");
        // The shadow, a whole sheet far below, is not the character.
        QCOMPARE(hero->asset.art->frames[0].art.size(), QSize(64, 64));
        QCOMPARE(hero->asset.art->frames[0].pivot(), (Vec2{27, 60}));
        QVERIFY(hero->asset.animation("idle").loops && !hero->asset.animation("swing").loops);
        QCOMPARE(hero->asset.art->pages.filter(QRegularExpression("actor|sword|moves|sheet")).size(), 4);
    }

    void aCapsulesHeightFollowsTheEngineThatLoadsIt()
    {
        const Scratch scratch;
        const QString path = copyOfGame(scratch, "godot3") + "/hero.tscn";
        QCOMPARE(boxesAt(projectOf(path).project.assets.value(0), "idle", 0), QStringList{"body -7 -36 7 0"});
        scratch.write("godot3/project.godot", QByteArray("config_version=5\n"));
        QCOMPARE(boxesAt(projectOf(path).project.assets.value(0), "idle", 0),
                 QStringList{"body -7 -29 7 -7"});
    }

    void aBinaryLibraryGivesWhatItsTextGives()
    {
        const Scratch scratch;
        const QString path = copyOfGame(scratch, "godot4") + "/hero.tscn";
        const Asset fromText = projectOf(path).project.assets.value(0);
        // Godot saved both from moves.tres.
        for (const auto &[from, to] :
             {std::pair("moves.tres", "moves.res"), {"moves.res", "moves_packed.res"}}) {
            replaceIn(scratch, "godot4/hero.tscn", from, to);
            const Result<Imported> read = importAsset(path);
            VERIFY_OK(read);
            QCOMPARE(read->warnings, QStringList());
            QCOMPARE(firstDifference(fromText, read->asset), QString());
            const QByteArray whole = contentsOf(scratch.path("godot4/") + to);
            for (qsizetype size = 4; size < whole.size() - 8; size += 7)
                QVERIFY(!godot::Document::parse({}, whole.left(size)));
        }
    }

    void aMovedFileIsFoundByItsUid()
    {
        const Scratch scratch;
        const QString folder = copyOfGame(scratch, "godot4");
        replaceIn(scratch, "godot4/actor.tscn", "type=\"Texture2D\"", "type=\"Texture2D\" uid=\"uid://b1\"");
        scratch.write("godot4/art/moved.png.import",
                      QByteArray("[remap]\n\nimporter=\"texture\"\nuid=\"uid://b1\"\n"));
        QVERIFY(QFile::rename(folder + "/sheet.png", folder + "/art/moved.png"));
        const Result<Imported> actor = importAsset(folder + "/actor.tscn");
        VERIFY_OK(actor);
        QCOMPARE(actor->asset.art->frames[0].art.size(), QSize(64, 64));
    }

    void aPictureIsFoundFromItsImportedCopy()
    {
        const Scratch scratch;
        const QString folder = copyOfGame(scratch, "godot4");
        replaceIn(scratch, "godot4/actor.tscn", "[sub_resource",
                  "[sub_resource type=\"CompressedTexture2D\" id=\"t\"]\nload_path = "
                  "\"res://.godot/imported/sheet.png-"
                      + QCryptographicHash::hash("res://sheet.png", QCryptographicHash::Md5).toHex()
                      + ".ctex\"\n[sub_resource");
        replaceIn(scratch, "godot4/actor.tscn", "ExtResource(\"1\")", "SubResource(\"t\")");
        QCOMPARE(projectOf(folder + "/actor.tscn").project.assets.value(0).art->frames[0].art.size(),
                 QSize(64, 64));
    }

    void anAreaWhoseScriptTakesDamageIsAHurtBox()
    {
        const Scratch scratch;
        const QString folder = copyOfGame(scratch, "godot4");
        replaceIn(scratch, "godot4/actor.tscn", "Hurtbox", "DamageArea");
        replaceIn(scratch, "godot4/actor.tscn", "position = Vector2(1, -20)", "script = ExtResource(\"s\")");
        replaceIn(scratch, "godot4/actor.tscn", "[sub_resource",
                  "[ext_resource type=\"Script\" path=\"area.gd\" id=\"s\"]\n[sub_resource");
        for (const auto &[text, kind] : {std::pair("func _on_enter(body):\n\tbody.take_damage(1)", "hit"),
                                         {"func get_damage():\n\treturn 2", "hit"},
                                         {"public void TakeDamage(int amount) {}", "hurt"},
                                         {"func take_damage(amount):\n\tpass", "hurt"}}) {
            scratch.write("godot4/area.gd", QByteArray(text));
            QCOMPARE(
                projectOf(folder + "/actor.tscn").project.assets.value(0).frame(0).hitboxes.value(1).kind,
                kind);
        }
        replaceIn(scratch, "godot4/actor.tscn", "DamageArea", "HurtBox");
        for (const char *text :
             {"@export var damage := 1\nfunc touch(other):\n\tother.take_damage(self)",
              "  [Export] public int Damage = 1;\n  void Touch(Foe foe) { foe.TakeDamage(this); }"}) {
            scratch.write("godot4/area.gd", QByteArray(text));
            QCOMPARE(
                projectOf(folder + "/actor.tscn").project.assets.value(0).frame(0).hitboxes.value(1).kind,
                "hit");
        }
    }

    void aHurtBoxThatAScriptUsesToHarmIsAHitBox_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("kind");
        const QByteArray handler =
            "func _on_hurt_box_body_entered(other: Node) -> void:\r\n\r\n\tif other is Hero:\r\n";
        QTest::newRow("harms") << QByteArray(handler + "\t\tother.take_damage(1)") << "hit";
        QTest::newRow("harms the owner") << QByteArray(handler + "\t\tother.owner.getHit()") << "hit";
        QTest::newRow("asks for damage")
            << QByteArray(handler + "\t\thealth -= other.get_damage()") << "hurt";
        QTest::newRow("is harmed") << QByteArray(handler + "\t\thealth.damage(other.damage)") << "hurt";
        QTest::newRow("in a comment") << QByteArray(handler + "\t\t# other.take_damage(1)") << "hurt";
        QTest::newRow("in the next function")
            << QByteArray(handler + "func bite(other):\n\tother.take_damage(1)") << "hurt";
        QTest::newRow("of another area")
            << QByteArray("func _on_jaw_body_entered(other):\n\tother.take_damage(1)") << "hurt";
    }

    void aHurtBoxThatAScriptUsesToHarmIsAHitBox()
    {
        QFETCH(const QByteArray, script);
        QFETCH(const QString, kind);
        const Scratch scratch;
        scratch.write("mole.gd", script);
        const QString path = scratch.write("mole.tscn", QByteArray(R"([gd_scene format=3]
[ext_resource type="Script" path="mole.gd" id="s"]
[sub_resource type="CircleShape2D" id="c"]
[node name="Mole" type="Node2D"]
script = ExtResource("s")
[node name="HurtBox" type="Area2D" parent="."]
[node name="Shape" type="CollisionShape2D" parent="HurtBox"]
shape = SubResource("c")
)"));
        QCOMPARE(projectOf(path).project.assets.value(0).frame(0).hitboxes.value(0).kind, kind);
    }

    void aHitBoxThatAScriptUsesToBeHarmedIsAHurtBox()
    {
        const Scratch scratch;
        const auto kindWith = [&](const QByteArray &script, const QByteArray &property = {}) {
            scratch.write("mole.gd", script);
            const QString path = scratch.write("mole.tscn", QByteArray(R"([gd_scene format=3]
[ext_resource type="Script" path="mole.gd" id="s"]
[sub_resource type="GDScript" id="g"]
script/source = "extends Area2D"
[sub_resource type="CircleShape2D" id="c"]
[node name="Mole" type="Node2D"]
script = ExtResource("s")
[node name="Hitbox" type="Area2D" parent="."]
script = SubResource("g")
)" + property + R"(
[node name="Shape" type="CollisionShape2D" parent="Hitbox"]
shape = SubResource("c")
)"));
            return projectOf(path).project.assets.value(0).frame(0).hitboxes.value(0).kind;
        };
        const QByteArray handler = "func _on_hitbox_area_entered(other):\n";
        QCOMPARE(kindWith(handler + "\tpass"), "hit");
        QCOMPARE(kindWith(handler + "\ttake_damage(other.damage)"), "hurt");
        QCOMPARE(kindWith(handler + "\tself.current_hp -= 1"), "hurt");
        QCOMPARE(kindWith(handler + "\tother.health -= 1"), "hit");
        QCOMPARE(kindWith(handler + "\thealth -= 1\n\tother.take_damage(1)"), "hit");
        QCOMPARE(kindWith(handler + "\tif other is Foe: other.take_damage(1)\n\thp -= 1"), "hit");
        QCOMPARE(kindWith({}, "health_component = NodePath(\"../Health\")"), "hurt");
        QCOMPARE(kindWith({}, "health_component = NodePath(\"../Health\")\nattack = 3"), "hit");
    }

    void aHandlerIsFoundByItsConnectionWhateverItsName()
    {
        const Scratch scratch;
        const auto kindWith = [&](const QByteArray &ready, const QByteArray &connection = {}) {
            scratch.write("slime.gd", "func _ready():\n\t" + ready
                                          + "\nfunc sting(body):\n\tvar player := body as Player\n"
                                            "\tplayer.take_damage(1)\n");
            const QString path = scratch.write("slime.tscn", QByteArray(R"([gd_scene format=3]
[ext_resource type="Script" path="slime.gd" id="s"]
[sub_resource type="CircleShape2D" id="c"]
[node name="Slime" type="Node2D"]
script = ExtResource("s")
[node name="Hurtbox" type="Area2D" parent="."]
[node name="Shape" type="CollisionShape2D" parent="Hurtbox"]
shape = SubResource("c")
[node name="Spike" type="Area2D" parent="."]
)" + connection));
            return projectOf(path).project.assets.value(0).frame(0).hitboxes.value(0).kind;
        };
        const QByteArray connection =
            R"([connection signal="body_entered" from="Hurtbox" to="." method="sting"])";
        QCOMPARE(kindWith("pass"), "hurt");
        QCOMPARE(kindWith("pass", connection), "hit");
        QCOMPARE(kindWith("pass", QByteArray(connection).replace("Hurtbox", "Spike")), "hurt");
        QCOMPARE(kindWith("pass", QByteArray(connection).replace("entered", "exited")), "hurt");
        QCOMPARE(kindWith("$Hurtbox.body_entered.connect(sting)"), "hit");
        QCOMPARE(kindWith("$Hurtbox.connect(\"body_entered\", self, \"sting\")"), "hit");
        QCOMPARE(kindWith("$Spike.body_entered.connect(sting)"), "hurt");
    }

    void anAreaThatOnlyAttacksTurnOnIsTheWeaponWhateverItsName()
    {
        const Scratch scratch;
        const QByteArray fox = R"([gd_scene format=3]
[sub_resource type="CircleShape2D" id="c"]
[sub_resource type="Animation" id="on"]
tracks/0/type = "value"
tracks/0/path = NodePath("Hurtbox/Shape:disabled")
tracks/0/keys = {"times": PackedFloat32Array(0, 0.3), "transitions": PackedFloat32Array(1, 1), "update": 1, "values": [true, false]}
[sub_resource type="Animation" id="off"]
tracks/0/type = "value"
tracks/0/path = NodePath("Hurtbox/Shape:disabled")
tracks/0/keys = {"times": PackedFloat32Array(0), "transitions": PackedFloat32Array(1), "update": 1, "values": [true]}
[sub_resource type="AnimationLibrary" id="l"]
_data = {"idle": SubResource("off"), "attack": SubResource("on")}
[node name="Fox" type="Node2D"]
[node name="Hurtbox" type="Area2D" parent="."]
[node name="Shape" type="CollisionShape2D" parent="Hurtbox"]
shape = SubResource("c")
[node name="Hitbox" type="Area2D" parent="."]
[node name="Shape" type="CollisionShape2D" parent="Hitbox"]
shape = SubResource("c")
[node name="Player" type="AnimationPlayer" parent="."]
libraries = {"": SubResource("l")}
)";
        const auto kindsIn = [&](const QByteArray &text) {
            const Asset asset = projectOf(scratch.write("fox.tscn", text)).project.assets.value(0);
            QStringList kinds;
            for (const Track &track : asset.work.tracks.all())
                kinds += track.name + u'=' + track.kind;
            kinds.sort();
            return kinds.join(u' ');
        };
        QCOMPARE(kindsIn(fox), "Hitbox=hurt Hurtbox=hit");
        QCOMPARE(kindsIn(fox
                         + "[node name=\"Chest\" type=\"CollisionShape2D\" parent=\"Hurtbox\"]\nshape = "
                           "SubResource(\"c\")\n"),
                 "Chest=hurt Hitbox=hit Hurtbox=hurt");
        QCOMPARE(kindsIn(QByteArray(fox).replace("\"attack\"", "\"dizzy\"")), "Hitbox=hit Hurtbox=hurt");
        QCOMPARE(kindsIn(QByteArray(fox).replace("\"idle\"", "\"roll\"")), "Hitbox=hit Hurtbox=hurt");
    }

    void aSceneOfManyWallsIsAStage()
    {
        const Scratch scratch;
        QByteArray town = "[gd_scene format=3]\n[node name=\"Town\" type=\"Node2D\"]\n[node name=\"Street\" "
                          "type=\"Sprite2D\" parent=\".\"]\n";
        for (int wall = 0; wall < 8; ++wall) {
            QVERIFY(!projectOf(scratch.write("town.tscn", town)).project.assets.value(0).art->isStage);
            town +=
                "[node name=\"Wall" + QByteArray::number(wall) + "\" type=\"StaticBody2D\" parent=\".\"]\n";
        }
        QVERIFY(projectOf(scratch.write("town.tscn", town)).project.assets.value(0).art->isStage);
    }

    void aHitBoxThatNoAnimationHasSwitchedYetIsNoAttack()
    {
        const Scratch scratch;
        const Asset mob = projectOf(scratch.write("mob.tscn", QByteArray(R"([gd_scene format=3]
[sub_resource type="CircleShape2D" id="c"]
[sub_resource type="Animation" id="swing"]
tracks/0/type = "value"
tracks/0/path = NodePath("Hitbox:monitoring")
tracks/0/keys = {"times": PackedFloat32Array(0.2, 0.3), "transitions": PackedFloat32Array(1, 1), "update": 1, "values": [true, false]}
[sub_resource type="Animation" id="jump"]
length = 2.0
tracks/0/type = "value"
tracks/0/path = NodePath("Hitbox:visible")
tracks/0/keys = {"times": PackedFloat32Array(0), "transitions": PackedFloat32Array(1), "update": 1, "values": [true]}
[sub_resource type="AnimationLibrary" id="l"]
_data = {"jump": SubResource("jump"), "swing": SubResource("swing")}
[node name="Mob" type="Node2D"]
[node name="Hitbox" type="Area2D" parent="."]
[node name="Blade" type="CollisionShape2D" parent="Hitbox"]
shape = SubResource("c")
[node name="AnimationPlayer" type="AnimationPlayer" parent="."]
libraries = {"": SubResource("l")}
)")))
                              .project.assets.value(0);
        QCOMPARE(hitboxesAtTick(mob, "jump", 0).size(), 1);
        const QList<Move> moves = measureMoves({mob, {}, {}, 1}, mob.posed("mob", 0, {}, {}), 60, {});
        QCOMPARE(moves.size(), 1);
        QCOMPARE((QList{moves[0].startup, moves[0].active, moves[0].recovery}), (QList<qint64>{12, 6, 42}));
    }

    void anAttackInGodot3WaitsForItsOnlyKey()
    {
        const Scratch scratch;
        // A running Godot 3 leaves the shape disabled for 12 ticks.
        const Asset mob = projectOf(scratch.write("mob.tscn", QByteArray(R"([gd_scene format=2]
[sub_resource type="CircleShape2D" id=1]
[sub_resource type="Animation" id=2]
length = 0.4
tracks/0/type = "value"
tracks/0/path = NodePath("Hitbox/Blade:disabled")
tracks/0/keys = {"times": PoolRealArray( 0.2 ), "update": 1, "values": [ false ]}
[node name="Mob" type="Node2D"]
[node name="Hitbox" type="Area2D" parent="."]
[node name="Blade" type="CollisionShape2D" parent="Hitbox"]
shape = SubResource( 1 )
disabled = true
[node name="AnimationPlayer" type="AnimationPlayer" parent="."]
anims/swing = SubResource( 2 )
)")))
                              .project.assets.value(0);
        const QList<Move> moves = measureMoves({mob, {}, {}, 1}, mob.posed("mob", 0, {}, {}), 60, {});
        QCOMPARE(moves.size(), 1);
        QCOMPARE((QList{moves[0].startup, moves[0].active}), (QList<qint64>{12, 12}));
    }

    void anAttackThatIsNeverOffIsNoMove()
    {
        const Scratch scratch;
        const QString path = copyOfGame(scratch, "godot4") + "/hero.tscn";
        replaceIn(scratch, "godot4/hero.tscn", "Pushbox", "Hazard");
        const QJsonArray moves = runCommand({"moves", path, path, "--json"}).json()["moves"].toArray();
        QCOMPARE(moves.size(), 1);
        QCOMPARE(moves[0].toObject()["startup"], 4);
    }

    void anExportInventsNoShapeForAGamesFile()
    {
        const Scratch scratch;
        const QString folder = copyOfGame(scratch, "godot4");
        replaceIn(scratch, "godot4/actor.tscn", "position = Vector2(0, -18)", "disabled = true");
        for (const QString &path :
             {QString(folder + "/actor.tscn"), QString(copyOfGame(scratch, "mugen") + "/hero.def")}) {
            const QJsonArray hitboxes = exportedShapes(path)["frames"][0]["hitboxes"].toArray();
            QCOMPARE(hitboxes.size(), 1);
            QCOMPARE(hitboxes[0].toObject()["kind"], "hurt");
        }
    }

    void aCellIsChosenFromTheColumnsThatTheAnimationSets()
    {
        const Scratch scratch;
        QImage sheet = solidImage(12, 4, 0);
        sheet.setPixel(6, 2, qRgb(255, 0, 0));
        scratch.write("sheet.png", sheet);
        // Godot 4.6 shows the cell in column 1, row 1 of two columns.
        const QString path = scratch.write("mole.tscn", QByteArray(R"([gd_scene format=3]
[ext_resource type="Texture2D" path="sheet.png" id="t"]
[sub_resource type="Animation" id="a"]
tracks/0/type = "value"
tracks/0/path = NodePath("Sprite:frame_coords")
tracks/0/keys = {"times": PackedFloat32Array(0), "update": 1, "values": [Vector2i(1, 1)]}
tracks/1/type = "value"
tracks/1/path = NodePath("Sprite:hframes")
tracks/1/keys = {"times": PackedFloat32Array(0), "update": 1, "values": [2]}
[sub_resource type="AnimationLibrary" id="l"]
_data = {"dig": SubResource("a")}
[node name="Mole" type="Node2D"]
[node name="Sprite" type="Sprite2D" parent="."]
texture = ExtResource("t")
vframes = 2
[node name="Player" type="AnimationPlayer" parent="."]
libraries = {"": SubResource("l")}
)"));
        const QImage shown = projectOf(path).project.assets.value(0).frame(0).art.image();
        QCOMPARE(shown.size(), QSize(6, 2));
        QCOMPARE(shown.pixel(0, 0), qRgb(255, 0, 0));
    }

    void aMethodTrackPlaysAnAnimatedSprite()
    {
        const Scratch scratch;
        for (const int width : {1, 2, 3})
            scratch.write(QString::number(width) + ".png", solidImage(width, 1, qRgb(255, 0, 0)));
        // Godot 4.6 starts "arc" at 0.2 s, and shows its second frame from 0.3 s.
        const QString path = scratch.write("mole.tscn", QByteArray(R"([gd_scene format=3]
[ext_resource type="Texture2D" path="1.png" id="1"]
[ext_resource type="Texture2D" path="2.png" id="2"]
[ext_resource type="Texture2D" path="3.png" id="3"]
[sub_resource type="SpriteFrames" id="f"]
animations = [{"name": &"default", "frames": [{"texture": ExtResource("1")}]},
{"name": &"arc", "loop": false, "speed": 5.0, "frames": [{"texture": ExtResource("2")}, {"texture": ExtResource("3")}]}]
[sub_resource type="Animation" id="a"]
length = 0.5
tracks/0/type = "method"
tracks/0/path = NodePath("Swing")
tracks/0/keys = {"times": PackedFloat32Array(0.2), "values": [{"args": [&"arc", 2.0, false], "method": &"play"}]}
[sub_resource type="AnimationLibrary" id="l"]
_data = {"cut": SubResource("a")}
[node name="Mole" type="Node2D"]
[node name="Swing" type="AnimatedSprite2D" parent="."]
sprite_frames = SubResource("f")
[node name="Player" type="AnimationPlayer" parent="."]
libraries = {"": SubResource("l")}
)"));
        const QByteArray scene = contentsOf(path);
        const auto widthsAndTimes = [&](const char *name, const QByteArray &from, const QByteArray &to) {
            const Asset mole = projectOf(scratch.write("mole.tscn", QByteArray(scene).replace(from, to)))
                                   .project.assets.value(0);
            QList<QPoint> steps;
            for (const AnimationStep &step : mole.animation(name).steps)
                steps += QPoint(mole.frame(step.frame).art.size().width(), qRound(step.duration));
            return steps;
        };
        const QList<QPoint> played{{1, 200}, {2, 100}, {3, 200}};
        QCOMPARE(widthsAndTimes("cut", "Mole", "Mole"), played);
        QCOMPARE(widthsAndTimes("arc", "\"cut\"", "\"arc\""), played);
        for (const QByteArray again : {"arc", ""})
            QCOMPARE(widthsAndTimes("cut", R"((0.2), "values": [)",
                                    R"((0.25, 0.2), "values": [{"args": [&")" + again
                                        + R"(", 2.0, false], "method": &"play"}, )"),
                     played);
        QCOMPARE(widthsAndTimes("arc", "length = 0.5", "length = 0.25"), (QList<QPoint>{{2, 200}, {3, 200}}));

        const auto warningsWith = [&](const QByteArray &from, const QByteArray &to) {
            const QString changed = scratch.write("mole.tscn", QByteArray(scene).replace(from, to));
            return importAsset(changed)->warnings.filter("does not follow").size();
        };
        QCOMPARE(warningsWith("Mole", "Mole"), 0);
        QCOMPARE(warningsWith("&\"play\"", "&\"stop\""), 1);
        QCOMPARE(warningsWith("2.0, false", "true"), 1);
    }

    void aPlayersSpeedSetsItsAnimationsTimes()
    {
        const Scratch scratch;
        const QByteArray player = "type=\"AnimationPlayer\" parent=\".\"]\n";
        const QByteArray boxer = contentsOf(HITLAB_SOURCE_DIR "/resources/samples/boxer.tscn");
        scratch.write("fighter.png", contentsOf(HITLAB_SOURCE_DIR "/resources/samples/fighter.png"));
        const auto firstStepAt = [&](const QByteArray &speed) {
            const QString path =
                scratch.write("boxer.tscn", QByteArray(boxer).replace(player, player + speed));
            return qRound(projectOf(path).project.assets.value(0).animation("kick").steps.value(0).duration);
        };
        QCOMPARE(firstStepAt({}), 100);
        QCOMPARE(firstStepAt("speed_scale = 2.0\n"), 50);
        QCOMPARE(firstStepAt("playback_speed = 0.5\n"), 200);
        QCOMPARE(firstStepAt("speed_scale = 0.0\n"), 100);
        const QString withTree = scratch.write(
            "tree.tscn", QByteArray(boxer).replace(player, player + "speed_scale = 2.0\n")
                             + "[node name=\"Tree\" type=\"AnimationTree\" parent=\".\"]\nanim_player = "
                               "NodePath(\"../AnimationPlayer\")\n");
        QCOMPARE(
            qRound(projectOf(withTree).project.assets.value(0).animation("kick").steps.value(0).duration),
            100);
    }

    void anAnimationMaySetItsPlayersSpeedButNotItsSprites()
    {
        const Scratch scratch;
        scratch.write("dot.png", solidImage(2, 2));
        scratch.write("bar.png", solidImage(4, 2));
        const QByteArray scene = R"([gd_scene format=3]
[ext_resource type="Texture2D" path="dot.png" id="a"]
[ext_resource type="Texture2D" path="bar.png" id="b"]
[sub_resource type="SpriteFrames" id="f"]
animations = [{"frames": [{"texture": ExtResource("a")}, {"texture": ExtResource("b")}], "loop": false, "name": &"go", "speed": 10.0}]
[sub_resource type="Animation" id="go"]
tracks/0/type = "value"
tracks/0/path = NodePath("Player:speed_scale")
tracks/0/keys = {"times": PackedFloat32Array(0, 0.5), "update": 1, "values": [4.0, LAST]}
tracks/1/type = "value"
tracks/1/path = NodePath("Body:flip_h")
tracks/1/keys = {"times": PackedFloat32Array(0), "update": 1, "values": [false]}
[node name="Mob" type="Node2D"]
[node name="Body" type="AnimatedSprite2D" parent="."]
sprite_frames = SubResource("f")
[node name="Player" type="AnimationPlayer" parent="."]
anims/go = SubResource("go")
)";
        const auto read = [&](const char *last) {
            return *importAsset(scratch.write("mob.tscn", QByteArray(scene).replace("LAST", last)), {});
        };
        const Animation go = read("4.0").asset.animation("go");
        QCOMPARE(go.steps.size(), 2);
        QCOMPARE(qRound(go.steps[0].duration), 100);
        QCOMPARE(qRound(go.steps[1].duration), 150);
        VERIFY_CONTAINS(read("1.0").warnings.join(u' '), "Player:speed_scale that Hitlab does not follow");
        const Result<Imported> late = importAsset(
            scratch.write("mob.tscn",
                          QByteArray(scene).replace("LAST", "4.0").replace("(0, 0.5)", "(0.4, 0.5)")),
            {});
        QCOMPARE(qRound(late->asset.animation("go").steps[1].duration), 900);
        QCOMPARE(late->warnings.size(), 1);
    }

    void aNullKeyClearsAShapeExceptOnAContinuousTrackOfGodot3()
    {
        const Scratch scratch;
        for (const auto &[format, update, count] : {std::tuple("2", "0", 1), {"2", "1", 0}, {"3", "0", 0}}) {
            const QByteArray scene = R"([gd_scene format=FORMAT]
[sub_resource type="CircleShape2D" id="c"]
[sub_resource type="Animation" id="go"]
tracks/0/type = "value"
tracks/0/path = NodePath("Shape:shape")
tracks/0/keys = {"times": PackedFloat32Array(0, 0.5), "update": MODE, "values": [SubResource("c"), null]}
[node name="Mob" type="Area2D"]
[node name="Shape" type="CollisionShape2D" parent="."]
shape = SubResource("c")
[node name="Player" type="AnimationPlayer" parent="."]
anims/go = SubResource("go")
)";
            const QString path = scratch.write(
                "mob.tscn", QByteArray(scene).replace("FORMAT", format).replace("MODE", update));
            QCOMPARE(hitboxesAtTick(projectOf(path).project.assets.value(0), "go", 45).size(), count);
        }
    }

    void aTickJustBeforeAKeyMakesNoFrame()
    {
        const Scratch scratch;
        QImage sheet = solidImage(8, 4);
        sheet.setPixel(0, 0, 0);
        scratch.write("sheet.png", sheet);
        const QString path = scratch.write("mob.tscn", QByteArray(R"([gd_scene format=3]
[ext_resource type="Texture2D" path="sheet.png" id="t"]
[sub_resource type="CircleShape2D" id="c"]
[sub_resource type="Animation" id="go"]
length = 0.2
tracks/0/type = "value"
tracks/0/path = NodePath("Body:frame")
tracks/0/keys = {"times": PackedFloat32Array(0, 0.0667), "update": 1, "values": [0, 1]}
tracks/1/type = "value"
tracks/1/path = NodePath("Shape:disabled")
tracks/1/keys = {"times": PackedFloat32Array(0, 0.0667), "update": 1, "values": [true, false]}
tracks/2/type = "value"
tracks/2/path = NodePath(".:position")
tracks/2/keys = {"times": PackedFloat32Array(0, 0.2), "update": 0, "values": [Vector2(0, 0), Vector2(9, 0)]}
[node name="Mob" type="Area2D"]
[node name="Body" type="Sprite2D" parent="."]
texture = ExtResource("t")
hframes = 2
[node name="Shape" type="CollisionShape2D" parent="."]
shape = SubResource("c")
[node name="Player" type="AnimationPlayer" parent="."]
anims/go = SubResource("go")
)"));
        QCOMPARE(projectOf(path).project.assets.value(0).frameCount(), 2);
    }

    void anIconsAnimationAndAHalfSetPictureMakeNoFrames()
    {
        const Scratch scratch;
        scratch.write("dot.png", solidImage(4, 4));
        const Asset asset = projectOf(scratch.write("mob.tscn", QByteArray(R"([gd_scene format=3]
[ext_resource type="Texture2D" path="dot.png" id="t"]
[sub_resource type="SpriteFrames" id="f"]
animations = [{"frames": [{"texture": ExtResource("t")}], "name": &"default", "speed": 5.0}]
[sub_resource type="Animation" id="go"]
tracks/0/type = "value"
tracks/0/path = NodePath("Body:vframes")
tracks/0/keys = {"times": PackedFloat32Array(0.001), "update": 1, "values": [1]}
[node name="Mob" type="Node2D"]
[node name="Body" type="Sprite2D" parent="."]
texture = ExtResource("t")
vframes = 2
[node name="InteractionIcon" type="AnimatedSprite2D" parent="."]
sprite_frames = SubResource("f")
[node name="Player" type="AnimationPlayer" parent="."]
anims/go = SubResource("go")
)")))
                                .project.assets.value(0);
        QCOMPARE(asset.frameCount(), 1);
        QCOMPARE(asset.frame(0).art.size(), QSize(4, 4));
    }

    void aCharacterNamedLikeAShadowKeepsItsBody()
    {
        const Scratch scratch;
        scratch.write("dot.png", solidImage(2, 2, qRgb(255, 0, 0)));
        QByteArray scene =
            "[gd_scene format=3]\n[ext_resource type=\"Texture2D\" path=\"dot.png\" id=\"t\"]\n"
            "[node name=\"ShadowKnight\" type=\"Node2D\"]\n";
        for (const auto &[name, x] : {std::pair("ShadowKnightSprite", "0"), {"Sword", "4"}, {"Shadow", "20"}})
            scene += QByteArray("[node name=\"") + name
                     + "\" type=\"Sprite2D\" parent=\".\"]\nposition = Vector2(" + x
                     + ", 0)\ntexture = ExtResource(\"t\")\n";
        QCOMPARE(projectOf(scratch.write("knight.tscn", scene)).project.assets.value(0).frame(0).art.size(),
                 QSize(6, 2));
    }

    void theOnlyAnimatedSpriteIsNoShadowOfAnother()
    {
        const Scratch scratch;
        scratch.write("dot.png", solidImage(2, 2, qRgb(255, 0, 0)));
        const auto widthWith = [&](const QByteArray &name) {
            const QByteArray scene = R"([gd_scene format=3]
[ext_resource type="Texture2D" path="dot.png" id="t"]
[sub_resource type="SpriteFrames" id="f"]
animations = [{"frames": [{"duration": 1.0, "texture": ExtResource("t")}], "name": &"default", "speed": 5.0}]
[node name="Enemy" type="Node2D"]
[node name="Sword" type="Sprite2D" parent="."]
texture = ExtResource("t")
[node name="NAME" type="AnimatedSprite2D" parent="."]
position = Vector2(4, 0)
sprite_frames = SubResource("f")
)";
            const QString path = scratch.write("enemy.tscn", QByteArray(scene).replace("NAME", name));
            return projectOf(path).project.assets.value(0).frame(0).art.size().width();
        };
        QCOMPARE(widthWith("ShadowKnightSprite"), 6);
        QCOMPARE(widthWith("glow_worm"), 6);
        QCOMPARE(widthWith("ShadowSprite2D"), 2);
        QCOMPARE(widthWith("SwordGlow"), 2);
    }

    void aSpriteOnTheCameraIsNotTheCharacter()
    {
        const Scratch scratch;
        const QString path = copyOfGame(scratch, "godot4") + "/actor.tscn";
        const QSize before = projectOf(path).project.assets.at(0).art->frames[0].art.size();
        scratch.write(
            "godot4/actor.tscn",
            QByteArray(
                contentsOf(path).replace(
                    "[sub_resource",
                    "[ext_resource type=\"Texture2D\" path=\"res://sheet.png\" id=\"book\"]\n[sub_resource")
                + R"(
[node name="View" type="Camera2D" parent="."]
[node name="Book" type="Sprite2D" parent="View"]
texture = ExtResource("book")
)"));
        QCOMPARE(projectOf(path).project.assets.at(0).art->frames[0].art.size(), before);
    }

    void whatCannotBeFollowedIsNamed()
    {
        const Scratch scratch;
        const QString path = copyOfGame(scratch, "godot4") + "/hero.tscn";
        replaceIn(scratch, "godot4/moves.tres", "Hurtbox:position", "Guide:position");
        replaceIn(scratch, "godot4/hero.tscn", "[node name=\"Arm\"",
                  "[node name=\"Guide\" type=\"RemoteTransform2D\" parent=\".\"]\nremote_path = "
                  "NodePath(\"../Hurtbox\")\n[node name=\"Arm\"");
        QFile::remove(scratch.path("godot4/sword.tscn"));
        const Result<Imported> read = importAsset(path);
        VERIFY_OK(read);
        VERIFY_CONTAINS(read->warnings.join(u'\n'), "track for Guide:position");
        VERIFY_CONTAINS(read->warnings.join(u'\n'), "Arm/SwordHitbox is left out");
    }

    void badScenesAreRefusedWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("cause");
        const QByteArray root = "[node name=\"A\" type=\"Node2D\"]\n";
        const QByteArray self = "[ext_resource type=\"PackedScene\" path=\"res://a.tscn\" id=\"1\"]\n";
        QTest::newRow("instances itself")
            << QByteArray(self + root + "[node name=\"B\" parent=\".\" instance=ExtResource(\"1\")]")
            << "includes itself";
        QTest::newRow("inherits itself")
            << QByteArray(self + "[node name=\"A\" instance=ExtResource(\"1\")]") << "includes itself";
        QTest::newRow("map") << QByteArray(root + "[node name=\"B\" type=\"TileMapLayer\" parent=\".\"]")
                             << "maps made in Godot";
        QByteArray scenery = root;
        for (int tree = 0; tree < 150; ++tree)
            scenery += "[node name=\"T" + QByteArray::number(tree) + "\" type=\"Sprite2D\" parent=\".\"]\n";
        QTest::newRow("scenery") << scenery << "maps made in Godot";
        QTest::newRow("3D") << QByteArray(QByteArray(self).replace("a.tscn", "a.glb")
                                          + "[node name=\"A\" instance=ExtResource(\"1\")]")
                            << "3D model";
        const auto glide = [](int number, const char *times) {
            return QStringLiteral("tracks/%1/type = \"value\"\ntracks/%1/path = NodePath(\"B:position:x\")\n"
                                  "tracks/%1/keys = {\"times\": PackedFloat32Array(%2), \"update\": 0, "
                                  "\"values\": [0.0, 1.0]}\n")
                .arg(number)
                .arg(times)
                .toUtf8();
        };
        QTest::newRow("endless") << QByteArray(
            "[sub_resource type=\"Animation\" id=\"a\"]\nlength = 1e5\n" + glide(0, "0, 1e5")
            + glide(1, "-2e9, -1e9") + root
            + "[node name=\"B\" type=\"Sprite2D\" parent=\".\"]\n[node name=\"P\" type=\"AnimationPlayer\" "
              "parent=\".\"]\nanims/a = SubResource(\"a\")\n")
                                 << "ticks of continuous tracks";
        QTest::newRow("cut off") << QByteArray(root + "position = Vector2(1,") << "cut off";
        QTest::newRow("deep") << QByteArray(root + "a = " + QByteArray(5000, '[')) << "nested past the limit";
        QTest::newRow("many") << QByteArray(
            root + QByteArray("[node name=\"B\" type=\"Node\" parent=\".\"]\n").repeated(20'000))
                              << "limit of 20,000 nodes";
    }
    void badScenesAreRefusedWithTheCause()
    {
        QFETCH(const QByteArray, body);
        QFETCH(const QString, cause);
        const Scratch scratch;
        const QString error =
            errorOf(importAsset(scratch.write("a.tscn", QByteArray("[gd_scene format=3]\n" + body))));
        VERIFY_CONTAINS(error, cause);
        VERIFY_CONTAINS(error, "a.tscn");
    }

    void aTileSetHasItsMarginsLayersAndOneWays()
    {
        const Scratch scratch;
        const Result<Imported> tiles = importAsset(copyOfGame(scratch, "godot4") + "/tiles.tres");
        VERIFY_OK(tiles);
        QCOMPARE(eachFrame(tiles, &Frame::name), (QStringList{"3/0:0", "3/1:0", "3/2:0"}));
        const QImage sheet = QImage(scratch.path("godot4/sheet.png")).convertToFormat(QImage::Format_ARGB32);
        QCOMPARE(rowsOf(tiles->asset.art->frames[1].art.image()), rowsOf(sheet.copy(80, 16, 16, 16)));
        QCOMPARE(boxesAt(tiles->asset, {}, 0), QStringList{"body -8 -8 8 0"});
        QCOMPARE(tiles->asset.frame(0).hitboxes.value(0).properties.value("one_way"), PropertyValue(true));
        QCOMPARE(tiles->asset.frame(2).hitboxes.value(0).properties.value("physics_layer"),
                 PropertyValue(1.0));
    }

    void aGameMakerSpriteHasItsOriginSpeedAndMask()
    {
        const Scratch scratch;
        const QString path = copyOfGame(scratch, "gamemaker") + "/spr_coin.yy";
        const Result<Imported> coin = importAsset(path);
        VERIFY_OK(coin);
        QCOMPARE(eachFrame(coin, &Frame::duration), (QList{100, 100}));
        QCOMPARE(boxesAt(coin->asset, "spr_coin", 0), QStringList{"body -6 -12 4 -6"});
        // The pictures overlap at both distances, and the masks, which are 10 px wide, only at the first.
        for (const auto &[pose, hits] : {std::pair("x=9", true), {"x=11", false}}) {
            const CommandRun run =
                runCommand({"check", path, path, "--b", pose, "--method", "gamemaker", "--json"});
            QVERIFY2(run.json()["methods"][0]["verdict"] == (hits ? "hit" : "miss"),
                     qPrintable(run.out + run.err));
        }
    }

    void aMugenCharacterHasItsActionsAndBoxes()
    {
        const Scratch scratch;
        const QString folder = copyOfGame(scratch, "mugen");
        for (const char *name : {"/hero.def", "/hero.air"}) {
            const Result<Imported> hero = importAsset(folder + name);
            VERIFY_OK(hero);
            QCOMPARE(hero->asset.animation("0").loopStart, 1);
            QVERIFY(!hero->asset.animation("200").loops);
            QCOMPARE(boxesAt(hero->asset, "0", 8), QStringList{"hurt -3 -2 3 0"});
            QCOMPARE(boxesAt(hero->asset, "200", 1), (QStringList{"hurt -1 -4 1 -2", "hurt -3 -2 3 0"}));
            // An element's offset and flip move its picture, and not its boxes.
            QCOMPARE(boxesAt(hero->asset, "200", 2),
                     (QStringList{"hit 3 -2 9 -1", "hurt -1 -4 1 -2", "hurt -3 -2 3 0"}));
            const PosedSprite punch =
                hero->asset.posed({}, hero->asset.animation("200").stepRefs()[1], {}, {});
            QCOMPARE(punch.alphaAt({-1, -1}), 255);
            QCOMPARE(punch.alphaAt({3, -1}), 0);
        }
    }

    void everyPackingOfASpriteGivesItsPixels_data()
    {
        QTest::addColumn<QByteArray>("sff");
        QImage indexed(reinterpret_cast<const uchar *>(sffPixels.constData()), 6, 2, 6,
                       QImage::Format_Indexed8);
        indexed.setColorTable({qRgb(1, 2, 3), qRgb(4, 5, 6), qRgb(7, 8, 9)});
        QImage colored = indexed.copy();
        colored.setColorTable({0, qRgb(255, 0, 0), qRgb(0, 0, 255)});
        const QByteArray pcx = ByteWriter()
                                   .bytes({10, 5, 1, 8})
                                   .little(2, {0, 0, 5, 1})
                                   .zeros(53)
                                   .bytes({1, 6})
                                   .zeros(61)
                                   .raw(QByteArray("\xC2\0\xC3\1\2", 5).repeated(2))
                                   .bytes({12, 9, 9, 9, 255, 0, 0, 0, 0, 255})
                                   .zeros(759);
        QTest::newRow("SFF 1") << QByteArray(ByteWriter()
                                                 .raw("ElecbyteSpr")
                                                 .bytes({0, 0, 1, 0, 1})
                                                 .little(4, {1, 1, 32, 32})
                                                 .little(4, {0, pcx.size()})
                                                 .little(2, {3, 2, 0, 0, 0})
                                                 .zeros(14)
                                                 .raw(pcx));
        QTest::newRow("raw") << sffWith(0, sffPixels);
        QTest::newRow("RLE8") << sffWith(2, QByteArray("\x42\0\x43\1\2", 5).repeated(2));
        QTest::newRow("RLE5") << sffWith(3, ByteWriter().bytes({1, 5, 0x41, 2, 0x20, 0x41, 2}));
        QTest::newRow("LZ5") << sffWith(4, ByteWriter().bytes({8, 0x40, 0x61, 0x22, 5, 5}));
        QTest::newRow("PNG8") << sffWith(10, encoded(indexed));
        QTest::newRow("PNG32") << sffWith(12, encoded(colored.convertToFormat(QImage::Format_ARGB32)), 32);
    }
    void everyPackingOfASpriteGivesItsPixels()
    {
        QFETCH(const QByteArray, sff);
        const Scratch scratch;
        const QString folder = copyOfGame(scratch, "mugen");
        scratch.write("mugen/hero.sff", sff);
        const Result<Imported> hero = importAsset(folder + "/hero.def");
        QCOMPARE(picturesOf(hero).first(), "..####/..####");
        const Frame &frame = hero->asset.art->frames[0];
        QCOMPARE(frame.art.image().pixel(4, 1), qRgb(255, 0, 0));
        QCOMPARE(frame.art.image().pixel(5, 1), qRgb(0, 0, 255));
        QCOMPARE(frame.pivot(), (Vec2{3, 2}));
    }

    void aFolderListsWhatHasHitboxesAndWhatDoesNotOpen()
    {
        const Scratch scratch;
        const QString folder = copyOfGame(scratch, "godot4");
        scratch.write("godot4/addons/tool.tscn", contentsOf(folder + "/sword.tscn"));
        scratch.write("godot4/broken.tscn", QByteArray("[gd_scene format=3]\n[node"));
        scratch.write("godot4/menu.tscn",
                      QByteArray("[gd_scene format=3]\n[node name=\"A\" type=\"Control\"]"));
        scratch.write("godot4/ground.yy",
                      QByteArray(R"({"modelName": "GMTileSet", "tilewidth": 8, "tileheight": 8})"));
        QVERIFY(isGameFolder(folder));
        QStringList listed;
        for (const GameEntry &entry : listGame(folder))
            listed += QFileInfo(entry.path).fileName() + (entry.error.isEmpty() ? "" : "!");
        QCOMPARE(listed,
                 (QStringList{"actor.tscn", "broken.tscn!", "hero.tscn", "sword.tscn", "tiles.tres"}));
    }

    void aStateThatTheRunningGameProbablyChangesIsNamed()
    {
        const Scratch scratch;
        const auto warnings = [&](const QString &area, const QString &rests, const QString &key) {
            const QString scene = R"([gd_scene format=3]
[sub_resource type="CircleShape2D" id="c"]
[sub_resource type="Animation" id="a"]
tracks/0/type = "value"
tracks/0/path = NodePath("%1/CollisionShape2D:disabled")
tracks/0/keys = {"times": PackedFloat32Array(0, 0.5), "transitions": PackedFloat32Array(1, 1), "update": 1, "values": [%3, true]}
[sub_resource type="AnimationLibrary" id="l"]
_data = {"first": SubResource("a")}
[node name="Mob" type="Node2D"]
[node name="%1" type="Area2D" parent="."]
[node name="CollisionShape2D" type="CollisionShape2D" parent="%1"]
shape = SubResource("c")
disabled = %2
[node name="AnimationPlayer" type="AnimationPlayer" parent="."]
libraries = {"": SubResource("l")}
autoplay = "first"
)";
            const Result<Imported> mob =
                importAsset(scratch.write("mob.tscn", scene.arg(area, rests, key).toUtf8()));
            return mob ? mob->warnings.join(u'\n') : mob.error().message;
        };
        VERIFY_CONTAINS(warnings("HitBox", "false", "false"), "probably switches these shapes: HitBox");
        VERIFY_CONTAINS(warnings("HurtBox", "true", "false"), "probably switches these shapes: HurtBox");
        QCOMPARE(warnings("HitBox", "true", "false"), "");
        QCOMPARE(warnings("HurtBox", "false", "false"), "");
    }

    void anIdleAnimationWithoutTracksShowsTheSceneAtRest()
    {
        const Scratch scratch;
        const Asset mob = projectOf(scratch.write("mob.tscn", QByteArray(R"([gd_scene format=3]
[sub_resource type="CircleShape2D" id="c"]
[sub_resource type="Animation" id="dead"]
tracks/0/type = "value"
tracks/0/path = NodePath("Hurtbox/Skin:disabled")
tracks/0/keys = {"times": PackedFloat32Array(0), "transitions": PackedFloat32Array(1), "update": 1, "values": [true]}
[sub_resource type="Animation" id="idle"]
[sub_resource type="AnimationLibrary" id="l"]
_data = {"dead": SubResource("dead"), "idle": SubResource("idle")}
[node name="Mob" type="Node2D"]
[node name="Hurtbox" type="Area2D" parent="."]
[node name="Skin" type="CollisionShape2D" parent="Hurtbox"]
shape = SubResource("c")
[node name="AnimationPlayer" type="AnimationPlayer" parent="."]
libraries = {"": SubResource("l")}
)")))
                              .project.assets.value(0);
        QCOMPARE(mob.animations().value(0).name, "idle");
        QCOMPARE(hitboxesAtTick(mob, "idle", 0).size(), 1);
        QCOMPARE(hitboxesAtTick(mob, "dead", 0).size(), 0);
    }

    void anAirWithBareCarriageReturnsReadsTheSame()
    {
        const Scratch scratch;
        const QString folder = copyOfGame(scratch, "mugen");
        const Asset clean = projectOf(folder + "/hero.def").project.assets.value(0);
        scratch.write("mugen/hero.air",
                      contentsOf(folder + "/hero.air").replace("\r\n", "\n").replace('\n', '\r'));
        Scene scene = projectOf(folder + "/hero.def");
        QCOMPARE(scene.project.assets.size(), 1);
        QCOMPARE(firstDifference(scene.project.assets[0], clean), QString());

        Dice dice(1);
        for (int edit = 0; edit < 8; ++edit)
            editAtRandom(scene.project.assets[0], dice);
        QCOMPARE(writeToGame(scene), QString());
        QCOMPARE(
            firstDifference(scene.project.assets[0], projectOf(folder + "/hero.def").project.assets.value(0)),
            QString());
    }

    void aMisspeltDefaultHeadingGivesBoxesToOneElement()
    {
        const Scratch scratch;
        const QString path = copyOfGame(scratch, "mugen") + "/hero.def";
        replaceIn(scratch, "mugen/hero.air", "Clsn2Default: 1", "Clsn2Defailt: 1");
        const Asset hero = projectOf(path).project.assets.value(0);
        QCOMPARE(hitboxesAtTick(hero, "0", 0).size(), 1);
        QCOMPARE(hitboxesAtTick(hero, "0", 7).size(), 0);
    }

    void anSffThatGitHasNotFetchedIsNamedAsSuch()
    {
        const Scratch scratch;
        const QString path = copyOfGame(scratch, "mugen") + "/hero.def";
        const QString sff = QDir(scratch.path("mugen")).entryList({"*.sff"}).value(0);
        scratch.write("mugen/" + sff, QByteArray("version https://git-lfs.github.com/spec/v1\n"));
        VERIFY_CONTAINS(errorOf(importAsset(path, {})), sff + ": this is a Git LFS pointer");
    }

    void aMugenScaleThatCannotBeUsedIsNamed()
    {
        const Scratch scratch;
        const QString path = copyOfGame(scratch, "mugen") + "/hero.def";
        replaceIn(scratch, "mugen/hero.def", "anim=", "cns = hero.cns\nanim=");
        VERIFY_CONTAINS(importAsset(path)->warnings.join(u'\n'), "hero.cns cannot be read");
        scratch.write("mugen/hero.cns", QByteArray("[Size]\rxscale = 0\ryscale = 2\r"));
        const Result<Imported> hero = importAsset(path);
        VERIFY_OK(hero);
        VERIFY_CONTAINS(hero->warnings.join(u'\n'), "'xscale = 0' is ignored");
        QCOMPARE(hero->asset.art->gameSize.scale, (Vec2{1, 2}));
    }

    void aRegionPastTheTextureRepeatsItWhereGodotDoes_data()
    {
        QTest::addColumn<QByteArray>("root");
        QTest::addColumn<QByteArray>("sprite");
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QString>("picture");
        const QByteArray none;
        QTest::newRow("off") << none << none << QByteArray("flags/repeat=0") << ".#.....";
        QTest::newRow("on") << none << QByteArray("texture_repeat = 2") << none << ".#..#..";
        QTest::newRow("inherited mirror") << QByteArray("texture_repeat = 3") << none << none << "##....#";
        QTest::newRow("overruled") << QByteArray("texture_repeat = 2") << QByteArray("texture_repeat = 1")
                                   << none << ".#.....";
        QTest::newRow("Godot 3") << none << none << QByteArray("flags/repeat=1") << ".#..#..";
    }
    void aRegionPastTheTextureRepeatsItWhereGodotDoes()
    {
        QFETCH(const QByteArray, root);
        QFETCH(const QByteArray, sprite);
        QFETCH(const QByteArray, settings);
        QFETCH(const QString, picture);
        const Scratch scratch;
        QImage spike = solidImage(3, 1, 0);
        spike.setPixel(0, 0, qRgb(255, 0, 0));
        scratch.write("spike.png", spike);
        scratch.write("spike.png.import", QByteArray("[params]\n" + settings));
        const QByteArray scene =
            "[gd_scene format=3]\n[ext_resource type=\"Texture2D\" path=\"spike.png\" id=\"t\"]\n"
            "[node name=\"Spikes\" type=\"Node2D\"]\n"
            + root
            + "\n[node name=\"Row\" type=\"Sprite2D\" parent=\".\"]\n"
              "texture = ExtResource(\"t\")\nregion_enabled = true\nregion_rect = Rect2(-1, 0, 7, 1)\n"
            + sprite;
        QCOMPARE(picturesOf(importAsset(scratch.write("spikes.tscn", scene))).first(), picture);
    }
};

HITLAB_SUITE(GameFilesTest)

} // namespace hitlab::test

#include "game_files_test.moc"
