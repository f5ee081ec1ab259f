#include "core/formats/mugen/action_use.h"
#include "core/games/audit_report.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include <QDir>

namespace hitlab::test {

/// Which findings the audit leaves out because of the game's code.
class AuditCodeTest : public QObject
{
    Q_OBJECT

    static QString problemsIn(const AuditReport &report)
    {
        QStringList problems;
        for (const Finding &finding : report.findings)
            problems += problemId(finding.problem);
        problems.sort();
        return problems.join(u' ');
    }

    /// Writes the sample boxer, whose kick starts early, with its hurt box beside it and a script on its
    /// root.
    static QString boxerWith(const Scratch &scratch, const QString &script)
    {
        scratch.write("project.godot", QByteArray("config_version=5"));
        scratch.write("fighter.png", contentsOf(HITLAB_SOURCE_DIR "/resources/samples/fighter.png"));
        const QString file = script.contains(u';') ? "Boxer.cs" : "boxer.gd";
        scratch.write(file, script.toUtf8());
        return scratch.write(
            "boxer.tscn",
            contentsOf(HITLAB_SOURCE_DIR "/resources/samples/boxer.tscn")
                .append("[node name=\"Gun\" type=\"Sprite2D\" parent=\".\"]\n")
                .replace("Vector2(0, -22)", "Vector2(-40, -22)\nunique_name_in_owner = true")
                .replace("[ext_resource", "[ext_resource type=\"Script\" path=\"res://" + file.toUtf8()
                                              + "\" id=\"code\"]\n[ext_resource")
                .replace("\"CharacterBody2D\"]", "\"CharacterBody2D\"]\nscript = ExtResource(\"code\")\n"
                                                 "exported = NodePath(\"Hurtbox\")"));
    }

private slots:
    void aMugenActionIsJudgedByWhatItsStatesDo_data()
    {
        QTest::addColumn<QByteArray>("states");
        QTest::addColumn<QString>("problems");
        const QByteArray enter = "[Statedef -1]\n[State -1]\ntype = ChangeState\nvalue = 200\n";
        const QByteArray hit = "[State 200]\nType = HitDef\nattr = S, NA\n";
        const QByteArray punch = enter + "[StateDef 200, punch] ; a comment\nanim = 200\n" + hit;
        const QString both = "long-attack lost-hurt-box";
        const QString hurt = "lost-hurt-box";
        const auto row = [](const char *name, const QByteArray &states, const QString &problems) {
            QTest::newRow(name) << states << problems;
        };
        row("no states", "[Size]\nxscale = 1", both);
        row("a punch", punch, both);
        row("in an expression", QByteArray(punch).replace("anim = 200", "anim = ifelse(var(1), 5, 200)"),
            both);
        row("by ChangeAnim", enter + "[Statedef 200]\n[State]\ntype = changeanim\nvalue = 200\n" + hit, both);
        row("a sum", QByteArray(punch).replace("anim = 200", "anim = 190 + 10 * var(1)"), both);
        row("the state's number", QByteArray(punch).replace("anim = 200", "anim = StateNo"), both);
        row("the next action",
            QByteArray(punch).replace("anim = 200", "anim = 199")
                + "[State]\ntype = ChangeAnim\nvalue = anim + 1",
            both);
        row("a computed state", QByteArray(punch).replace("value = 200", "value = 190+10*(command=\"b\")"),
            both);
        row("another action", QByteArray(punch).replace("anim = 200", "anim = var(200)"), "");
        row("a helper's state",
            enter + "[Statedef 200]\n[State]\ntype = Helper\nstateno = 300\n[Statedef 300]\nanim = 200\n"
                + hit,
            "");
        row("a counter", QByteArray(punch).replace("HitDef", "ReversalDef"), "");
        row("a throw", QByteArray(punch).replace("NA", "NT"), "");
        row("a flame", punch + "[State]\ntype = Explod\nanim = 7000", hurt);
        row("a common dust cloud", punch + "[State]\ntype = Explod\nanim = F120", both);
        row("a hit spark", punch + "[State]\ntype = Explod\ntrigger1 = Time > 0 && MoveHit\nanim = 7000",
            both);
        row("a flame from state -2",
            punch + "[Statedef -2]\n[State]\ntype = Helper\ntrigger1 = StateNo = 200", hurt);
        row("another move's flame",
            punch + "[Statedef -2]\n[State]\ntype = Helper\ntrigger1 = StateNo = 210 || StateNo != 200",
            both);
        row("invincible", punch + "[State]\ntype = NotHitBy\nvalue = SCA", "long-attack");
        row("safe from throws", punch + "[State]\ntype = NotHitBy\nvalue = , NT", both);
        row("a super", punch + "[State]\ntype = SuperPause", "");
        row("paid with power", QByteArray(punch).replace("anim =", "poweradd = -500\nanim ="), "");
        row("giving power", QByteArray(punch).replace("anim =", "poweradd = 20\nanim ="), both);
        row("a teleport", punch + "[State]\ntype = PosAdd\nx = -90", "long-attack");
        row("a leap to the opponent", punch + "[State]\ntype = PosAdd\nx = P2BodyDist X - 10", "long-attack");
        row("a step", punch + "[State]\ntype = PosAdd\nx = 12", both);
        row("a flame that is switched off", punch + "[State]\ntype = Explod\ntrigger1 = 0\nanim = 7000",
            both);
        row("a command that is switched off",
            QByteArray(punch).replace("ChangeState", "Null") + "[Statedef 210]\n[State]\nvalue = 210", "");
        row("holding the opponent", punch + "[State]\ntype = TargetBind", "");
    }

    void aMugenActionIsJudgedByWhatItsStatesDo()
    {
        QFETCH(const QByteArray, states);
        QFETCH(const QString, problems);
        const Scratch scratch;
        const QString def = copyOfGame(scratch, "mugen") + "/hero.def";
        const QByteArray body = "Clsn2: 1\nClsn2[0] = -1,-2,3,0\n";
        scratch.write("mugen/hero.air", "[Begin Action 200]\n" + body + "0,0, 0,0, 6\n0,0, 0,0, 6\n" + body
                                            + "0,0, 0,0, 6\n" + body
                                            + "Clsn1: 1\nClsn1[0] = 6,-2,14,0\n0,0, 1,0, 6\n");
        scratch.write("mugen/hero.cns", states);
        scratch.write("mugen/hero.def", contentsOf(def) + "st = hero.cns\n");
        const AuditReport report = auditAll({.files = {def}});
        QCOMPARE(problemsIn(report), problems);
        QCOMPARE(report.unread.filter("checked in full: 200").size(), report.findings.size() == 2 ? 0 : 1);

        // States that cannot be read may play any action and make it strike, but the others still do what
        // they do. An empty file has no states.
        scratch.write("mugen/hero.def", contentsOf(def) + "st1 = empty.cns\n");
        scratch.write("mugen/empty.cns", QByteArray());
        QCOMPARE(problemsIn(auditAll({.files = {def}})), problems);
        scratch.write("mugen/hero.def", contentsOf(def) + "st2 = missing.cns\n");
        const QMap<QString, QString> unlessKnown{
            {"another action", "long-attack lost-hurt-box"},
            {"a helper's state", "long-attack lost-hurt-box"},
            {"a command that is switched off", "long-attack lost-hurt-box"},
            {"a counter", "long-attack"}};
        QCOMPARE(problemsIn(auditAll({.files = {def}})),
                 unlessKnown.value(QTest::currentDataTag(), problems));
    }

    void anElementThatLastsForEverNeedsItsHurtBox()
    {
        const Scratch scratch;
        const QString def = copyOfGame(scratch, "mugen") + "/hero.def";
        for (const auto &[ticks, problems] : {std::pair("1", ""), {"-1", "lost-hurt-box"}}) {
            scratch.write(
                "mugen/hero.air",
                QByteArray("[Begin Action 41]\nClsn2: 1\nClsn2[0] = -1,-2,3,0\n0,0, 0,0, 6\n0,0, 0,0, ")
                    + ticks);
            QCOMPARE(problemsIn(auditAll({.files = {def}})), problems);
        }
    }

    void aCharacterIsUsedIfASelectDefListsIt()
    {
        const Scratch scratch;
        const QDir source(copyOfGame(scratch, "mugen"));
        QStringList defs;
        for (const QString folder : {"game/chars/Hero/", "game/chars/rival/"}) {
            for (const QString &name : source.entryList(QDir::Files))
                scratch.write(folder + name, contentsOf(source.filePath(name)));
            scratch.write(
                folder + "hero.air",
                QByteArray("[Begin Action 0]\nClsn2: 1\nClsn2[0] = -1,-2,3,0\n0,0, 0,0, 6\n0,0, 0,0, 6\n"));
            defs += scratch.path(folder + "hero.def");
        }
        const auto judged = [](const QStringList &files) {
            return auditAll({.files = files}).findings.size();
        };
        QCOMPARE(judged(defs), 2);
        scratch.write(
            "game/Data/select.def",
            QByteArray(
                "[Characters]\r\nHERO , stages/a.def\r\n;rival/hero.def\r\n[ExtraStages]\r\nstages/a.def"));
        VERIFY_CONTAINS(auditAll({.files = defs}).unread.join(u'\n'), "rival/hero.def: the game never loads");
        QCOMPARE(judged(defs), 1);
        QCOMPARE(judged({QDir().relativeFilePath(defs[0]), QDir().relativeFilePath(defs[1])}), 1);
        QCOMPARE(judged({defs[1], scratch.write("game/stages/a.def", QByteArray("[BGdef]"))}), 1);
        scratch.write("game/Data/big/select.def", QByteArray("[Characters]\nrival\\hero.def, order=2"));
        QCOMPARE(judged(defs), 2);
    }

    void aStateSaysWhenItsAttackStartsAndEnds()
    {
        const auto useWith = [](const QByteArray &more) {
            return mugen::actionUsesIn(mugen::groupsOf("[State]\nvalue = 200\n[Statedef 200]\nanim = 200\n"
                                                       "[State]\ntype = HitDef\n"
                                                       + more))[200];
        };
        QCOMPARE(useWith("trigger1 = Time = 0").firstStrike, 1);
        QCOMPARE(useWith("trigger1 = AnimElem = 4\ntrigger1 = var(1)").firstStrike, 4);
        QCOMPARE(useWith("trigger1 = AnimElem = 4\ntrigger2 = animelem=3").firstStrike, 3);
        QCOMPARE(useWith("trigger1 = AnimElem = 4\ntrigger2 = var(1)").firstStrike, 1);
        QVERIFY(useWith("[State]\ntype = StateTypeSet\nmovetype = I").endsAttack);
        QVERIFY(!useWith("[State]\ntype = StateTypeSet\nstatetype = A").endsAttack);
    }

    void anAnimationThatKeepsWhatIdleLeftIsNotJudged()
    {
        const Scratch scratch;
        const QString scene = boxerWith(scratch, {});
        const QByteArray boxer = contentsOf(scene);
        for (const auto &[place, isKickJudged] : {std::pair("6", true), {"15", false}}) {
            scratch.write("boxer.tscn", QByteArray(boxer).replace("resource_name = \"idle\"",
                                                                  QByteArray(R"(tracks/1/type = "value"
tracks/1/path = NodePath("Sprite2D:position")
tracks/1/keys = {"times": PackedFloat32Array(0), "values": [Vector2()")
                                                                      + place + ", -28)]}"));
            QCOMPARE(problemsIn(auditAll({.files = {scene}})).contains(u"early-attack"), isKickJudged);
        }
    }

    void aCommonStateThatIsReplacedPlaysNoCommonAction()
    {
        const QByteArray punch = "[State]\nvalue = 200\n[Statedef 200]\nanim = 200\n";
        QVERIFY(mugen::actionUsesIn(mugen::groupsOf(punch)).contains(105));
        const auto uses = mugen::actionUsesIn(mugen::groupsOf(punch + "[Statedef 105]\nanim = 106"));
        QVERIFY(uses.contains(106) && !uses.contains(105));
        QVERIFY(uses.contains(21));
        QVERIFY(!mugen::actionUsesIn(mugen::groupsOf(punch + "[Statedef 20]\nanim = 0")).contains(21));
    }

    void aDashOfTheCharactersOwnMayBeInvincible()
    {
        const QByteArray dodge = "\nanim = 100\n[State]\ntype = NotHitBy\nvalue = SCA\n";
        const QByteArray punch = "[State]\nvalue = 200\n[Statedef 200]";
        QVERIFY(mugen::actionUsesIn(mugen::groupsOf(punch + "\n[Statedef 100]" + dodge))[100].isInvincible);
        QVERIFY(!mugen::actionUsesIn(mugen::groupsOf(punch + dodge))[100].isInvincible);
    }

    void aCharacterThatNeverGuardsInTheAirPlaysNoAirGuard()
    {
        const auto usesWith = [](const QByteArray &state, const QByteArray &trigger) {
            return mugen::actionUsesIn(mugen::groupsOf(
                "[State]\nvalue = 200\n[Statedef 200]\n[Statedef " + state
                + "]\n[State]\ntype = AssertSpecial\nflag2 = NoAirGuard\ntrigger1 = " + trigger));
        };
        QVERIFY(!usesWith("-2", "1").contains(132) && usesWith("-2", "1").contains(131));
        QVERIFY(usesWith("-2", "Life < 100").contains(132));
        QVERIFY(usesWith("210", "1").contains(132));
    }

    void aStateThatOnlyFollowsAHitIsStaged()
    {
        const auto isStaged = [](const QByteArray &entry) {
            return mugen::actionUsesIn(
                       mugen::groupsOf("[Statedef 210]\nanim = 210\n[Statedef 200]\n[State]\n" + entry))[210]
                .isStaged;
        };
        const QByteArray change = "type = ChangeState\nvalue = 210\n";
        QVERIFY(isStaged("type = HitDef\np1stateno = 210"));
        QVERIFY(isStaged(change + "trigger1 = MoveHit"));
        QVERIFY(isStaged(change + "triggerall = MoveHit\ntrigger1 = Time = 3"));
        for (const char *free :
             {"trigger1 = !MoveHit", "trigger1 = !(MoveHit)", "trigger1 = MoveHit\ntrigger2 = Time = 9"})
            QVERIFY2(!isStaged(change + free), free);
        QVERIFY(!isStaged(change + "trigger1 = MoveHit\n[Statedef -1]\n[State]\n" + change
                          + "trigger2 = MoveContact"));
    }

    void aBoxThatAScriptMovesIsNotJudgedByItsPlace_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<bool>("isMoved");
        const auto row = [](const char *script, bool isMoved) {
            QTest::newRow(script) << QString::fromUtf8(script) << isMoved;
        };
        row("\t$Hurtbox.position.x = 40", true);
        row("\t$\"Hurtbox/CollisionShape2D\".shape.size.x *= 2", true);
        row("\t%CollisionShape2D.set_deferred('position', here)", true);
        row("\tget_node('Hurtbox').look_at(foe)", true);
        row("@onready var art: Sprite2D = $Sprite2D\r\n\tart.offset.x -= 40\r\n", true);
        row("\texported.global_position = here", true);
        row("box = GetNode<Area2D>(\"Hurtbox\");\nbox.Position = here;", true);
        row("\t$Sprite2D.scale = Vector2(2, 2)", true);
        row("\t$Hurtbox.set_position(here)", true);
        row("\t$Hurtbox.position = Vector2(40, 1)", true);
        row("extends Mover", true);
        row("extends \"res://base/steps.gd\"", true);
        row("\t$Hitbox.position.x = 40", false);
        row("\tposition.x += 40", false);
        row("\t$Sprite2D.scale = Vector2(-facing, 1)", false);
        row("\t$Sprite2D.scale = Vector2(way, 1) # face", false);
        row("\t$Sprite2D.scale = Vector2.ONE", false);
        row("\t$Hurtbox.position.x *= -1", false);
        row("\t$Sprite2D.texture.get_width()", false);
        row("\t$Hurtbox.global_position.direction_to(foe)", false);
        row("\t$Gun.look_at(foe)", false);
        row("\t$Sprite2D.scale.x = -1", false);
        row("\t$Hurtbox.rotation_degrees = 180\r\n", false);
        row("\tif $Hurtbox.position.x == 40: shot.position = $Hurtbox.position", false);
        row("\t# $Hurtbox.position.x = 40", false);
        row("\t$Hurtbox/CollisionShape2D.disabled = true", false);
        row("class_name Loop extends Loop", false);
    }

    void aBoxThatAScriptMovesIsNotJudgedByItsPlace()
    {
        QFETCH(const QString, script);
        QFETCH(const bool, isMoved);
        const Scratch scratch;
        scratch.write("base/steps.gd",
                      QByteArray("class_name Mover extends Node2D\n\t$Hurtbox.position = here"));
        const AuditReport report = auditAll({.files = {boxerWith(scratch, script)}});
        QCOMPARE(problemsIn(report), isMoved ? "early-attack" : "early-attack off-art");
        QCOMPARE(report.unread.size(), isMoved ? 1 : 0);
    }

    void anAnimationThatNoScriptPlaysIsNotJudged()
    {
        const Scratch scratch;
        const auto isKickJudged = [&](const QString &script) {
            return problemsIn(auditAll({.files = {boxerWith(scratch, script)}})).contains(u"early-attack");
        };
        QVERIFY(!isKickJudged("\tmoves.play('jab')\r\n\tif Input.is_action_pressed('kick'): "
                              "sound.play()\n\tart.animation = \"walk\"\r\n"));
        for (const char *more : {"moves.play(&\"kick\")", "moves.play(chosen)", "moves.play('ki' + rest)",
                                 "moves.play('ki%s' % rest)", "art.animation = chosen"})
            QVERIFY2(isKickJudged(QStringLiteral("\tmoves.play('jab')\n\t") + more), more);
        const QString scene = boxerWith(scratch, "\tmoves.play(chosen)");
        scratch.write("boxer.tscn", contentsOf(scene).replace("\"kick\"", "\"kick (copy)\""));
        QCOMPARE(problemsIn(auditAll({.files = {scene}})), "off-art");
    }

    void aHurtBoxThatAScriptSwapsForAnotherIsNotJudged()
    {
        const Scratch scratch;
        const QString scene = boxerWith(
            scratch,
            "\t$Hurtbox/CollisionShape2D.disabled = true\n\t$Hurtbox/Low.set_deferred('disabled', false)");
        scratch.write("boxer.tscn", contentsOf(scene)
                                        + "[node name=\"Low\" type=\"CollisionShape2D\" parent=\"Hurtbox\"]\n"
                                          "disabled = true\n");
        QCOMPARE(problemsIn(auditAll({.files = {scene}})), "early-attack");
    }

    void aBaseSceneIsJudgedInThoseThatInheritIt()
    {
        const Scratch scratch;
        const QString base = boxerWith(scratch, {});
        scratch.write("project.godot", QByteArray("config_version=5\nrun/main_scene=\"res://rival.tscn\""));
        const QByteArray rival = R"([gd_scene format=3]
[ext_resource type="PackedScene" path="boxer.tscn" id="b"]
[node name="Rival" instance=ExtResource("b")]
[node name="CollisionShape2D" parent="Hurtbox" index="0"]
position = Vector2(0, -22)
)";
        const AuditReport report = auditAll({.files = {base, scratch.write("rival.tscn", rival)}});
        QCOMPARE(problemsIn(report), "early-attack");
        QVERIFY(report.findings.first().file.endsWith("rival.tscn"));
    }

    void aSceneIsUsedIfTheMainSceneLeadsToIt()
    {
        const Scratch scratch;
        const QString boxer = boxerWith(scratch, {});
        const auto write = [&](const QString &name, const QStringList &placed, const QByteArray &root = {}) {
            QByteArray text = "[gd_scene format=3]\n";
            for (const QString &one : placed)
                text += "[ext_resource path=\"" + one.toUtf8() + ".tscn\" id=\"" + one.toUtf8() + "\"]\n";
            scratch.write(name + ".tscn", text + root);
        };
        const auto isJudged = [&] { return !auditAll({.files = {boxer}}).findings.isEmpty(); };
        scratch.write("project.godot", QByteArray("config_version=5\nrun/main_scene=\"res://menu.tscn\""));
        write("menu", {"cave", "field", "town"});
        for (const char *level : {"cave", "field", "town"})
            write(level, {"menu"});
        write("draft", {"boxer"});
        QVERIFY(!isJudged());
        write("cave", {"draft"});
        QVERIFY(isJudged());
        write("cave", {"draft"}, "[node name=\"Cave\" instance=ExtResource(\"draft\")]");
        QVERIFY(isJudged());

        // The levels are not linked up yet.
        write("menu", {});
        write("cave", {});
        QVERIFY(isJudged());
    }

    void aSceneThatIsNotCheckedIsNamed()
    {
        const Scratch scratch;
        const QString scene = boxerWith(scratch, {});
        const QByteArray boxer = contentsOf(scene);
        const QString level = scratch.write("level.tscn", QByteArray(R"([gd_scene format=3]
[ext_resource type="PackedScene" path="boxer.tscn" id="b"]
[node name="Level" type="Node2D"]
[node name="Boxer" parent="." instance=ExtResource("b")]
)"));
        VERIFY_CONTAINS(auditAll({.files = {level}}).unread.join(u'\n'), "level.tscn: this scene is a level");
        scratch.write("boxer.tscn", QByteArray(boxer).replace("texture = ExtResource(\"1_sheet\")", ""));
        VERIFY_CONTAINS(auditAll({.files = {scene}}).unread.join(u'\n'), "supplies its picture");
    }
};

HITLAB_SUITE(AuditCodeTest)

} // namespace hitlab::test

#include "audit_code_test.moc"
