#include "core/edits/animation_edits.h"
#include "core/edits/track_edits.h"
#include "core/import/import.h"
#include "core/project/project_file.h"
#include "core/simulation/drop_test.h"
#include "tests/support/engine_runs.h"
#include "tests/support/project_runs.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include <QJsonDocument>

namespace hitlab::test {

/// An export behaves in its engine as in the drop test. A plan is a list of `{file, x, y, angle, pivot,
/// width, height}` with the pivot's place. The answer has `bodies`, in the same order: after ten seconds each
/// one's `angle`, how far it has fallen, and how high it rose from its first landing.
class BehaviourTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    Scene m_scene;

    void open(const QString &name)
    {
        m_scene = openProject(copyOfCase(*m_scratch, "behaviour/" + name) + "/p.hitlab")->scene;
    }
    /// Its top is at y = 0.
    void addFloor()
    {
        Asset floor = importAsset(m_scratch->write("ground.png", solidImage(2400, 40)))->asset;
        floor.work.properties = {{"static", true}, {"friction", 0.5}};
        m_scene.addSprite({.name = "ground", .asset = m_scene.project.addAsset(floor), .pose = {{0, 20}}});
    }
    /// In a lane of its own, with its lowest point this high above y = 0.
    void place(const QString &name, double angle, double height = 2)
    {
        const double x = 200.0 * static_cast<double>(m_scene.project.sprites.size()) - 1100;
        const SpriteId id = m_scene.addSprite(
            {.name = name, .asset = m_scene.project.findAsset(name)->id, .pose = {{x, 0}, angle}});
        double lowest = -1e9;
        for (const Hitbox &hitbox : m_scene.posed(*m_scene.project.findSprite(id)).worldHitboxes())
            lowest = std::max(lowest, boundsOf(hitbox.shape).bottom);
        m_scene.project.editSprite(id).pose.position.y = -lowest - height;
    }

    /// Exports the scene's art into the folder "game", and returns the path of the plan there.
    QString writePlan(const QString &format, const QStringList &flags = {}) const
    {
        const QString project = m_scratch->path("played.hitlab");
        QFile::remove(project);
        QJsonArray plan;
        for (const Sprite &sprite :
             saveProject(m_scene, project) ? m_scene.project.sprites : QList<Sprite>()) {
            const CommandRun run =
                runCommand(QStringList{"export", project + u'#' + m_scene.project.assetOf(sprite).name,
                                       "--format", format, "--output", m_scratch->path("game"), "--json"}
                           + flags);
            const PosedSprite posed = m_scene.posed(sprite);
            plan.append(QJsonObject{{"file", run.json().value("files")[0]},
                                    {"x", sprite.pose.position.x},
                                    {"y", sprite.pose.position.y},
                                    {"angle", sprite.pose.angle},
                                    {"pivot", QJsonArray{posed.pivot().x, posed.pivot().y}},
                                    {"width", posed.size().width()},
                                    {"height", posed.size().height()}});
        }
        return m_scratch->write("game/plan.json", QJsonDocument(plan).toJson());
    }
    CommandRun playInGodot4() const
    {
        writePlan("godot4");
        return runGodot4(*m_scratch, "game", "plan.gd");
    }
    QJsonValue playInGodot3() const
    {
        writePlan("godot3", {"--texture", "embed"});
        m_scratch->write("game/project.godot",
                         QByteArray("config_version=4\n[physics]\n2d/default_gravity=980\n"));
        m_scratch->write("game/probe.gd", contentsOf(probePath("godot3_plan.gd")));
        return answerOf(runProcess("godot3-server", {"--path", m_scratch->path("game"), "--fixed-fps", "60",
                                                     "-s", "probe.gd"}))
            .value("bodies");
    }
    QJsonValue playInPhaser() const
    {
        return answerOf(runProcess("node", {probePath("phaser_probe.js"),
                                            writeSnippet(*m_scratch, "snippet.js", "Phaser", "js"),
                                            writePlan("phaser")}))
            .value("bodies");
    }
    /// The scene after each of 600 ticks.
    QList<Scene> dropHere(PhysicsEngine engine) const
    {
        DropTest test(prepareWorld(m_scene, {.engine = engine}));
        QList<Scene> scenes;
        while (scenes.size() < 600) {
            test.step();
            test.pose(scenes.emplace_back(m_scene));
        }
        return scenes;
    }
    void compareAngles(const QJsonValue &bodies, PhysicsEngine engine) const
    {
        const QList<Sprite> resting = dropHere(engine).last().project.sprites;
        QCOMPARE(bodies.toArray().size(), resting.size());
        for (int index = 0; index < resting.size(); ++index) {
            const double angle = bodies[index]["angle"].toDouble();
            QVERIFY2(std::abs(std::remainder(angle - resting[index].pose.angle, 360.0)) < 5,
                     qPrintable(QString("%1: %2 here, %3 there")
                                    .arg(resting[index].name)
                                    .arg(resting[index].pose.angle)
                                    .arg(angle)));
        }
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void tiltedPropsComeToRestTheSameWayUp()
    {
        open("godot-centre-of-mass");
        addFloor();
        for (const QString bottle : {"feet", "middle", "corner"}) {
            place(bottle, 6);
            place(bottle, -40);
        }
        for (const double angle : {30, -50, 170})
            place("hammer", angle);
        const QList<Sprite> resting = dropHere(PhysicsEngine::Box2D).last().project.sprites;
        QCOMPARE((QList{qRound(resting[1].pose.angle), qRound(resting[2].pose.angle)}), (QList{0, -90}));
        compareAngles(playInPhaser(), PhysicsEngine::Matter);
        compareAngles(playInGodot3(), PhysicsEngine::Godot);
        const CommandRun run = playInGodot4();
        VERIFY_GODOT4_RAN(run);
        compareAngles(answerOf(run).value("bodies"), PhysicsEngine::Godot);
    }

    void rubberOnGlassBouncesAsInGodot()
    {
        open("godot-bounce");
        m_scene.addSprite(
            {.name = "floor", .asset = m_scene.project.findAsset("floor")->id, .pose = {{-900, 16}}});
        place("ball", 0, 200);
        const auto reboundWith = [&](PhysicsEngine engine) {
            double lowest = -1e9;
            double rebound = 0;
            for (const Scene &scene : dropHere(engine)) {
                const double y = scene.project.sprites[1].pose.position.y;
                lowest = rebound > 0 ? lowest : std::max(lowest, y);
                rebound = std::max(rebound, lowest - y);
            }
            return rebound;
        };
        const CommandRun run = playInGodot4();
        VERIFY_GODOT4_RAN(run);
        const double inGodot = answerOf(run).value("bodies")[1]["rebound"].toDouble();
        QVERIFY2(std::abs(reboundWith(PhysicsEngine::Godot) / inGodot - 1) < 0.12,
                 qPrintable(QString("%1, %2").arg(reboundWith(PhysicsEngine::Godot)).arg(inGodot)));
        QVERIFY(reboundWith(PhysicsEngine::Box2D) < 0.8 * inGodot);
    }

    void aCharacterLandsOnOneWayCapsulesAndTurnedBoxes()
    {
        runCommand({"export", copyOfCase(*m_scratch, "behaviour/godot-one-way-capsule") + "/m.tmx", "--level",
                    "--solid", "o", "--format", "godot4", "--output", m_scratch->path("game")});
        const CommandRun run = runGodot4(*m_scratch, "game", "platforms.gd");
        VERIFY_GODOT4_RAN(run);
        QCOMPARE(answerOf(run).value("heights"), (QJsonArray{96, 96, 103}));
    }

    void aCharacterAndABoxCrossFittedGrass()
    {
        Dice dice(7);
        QImage grass = solidImage(128, 32);
        for (int x = 0; x < grass.width(); ++x) {
            for (int y = dice.between(4, 10); y >= 0; --y)
                grass.setPixel(x, y, 0);
        }
        m_scratch->write("t.png", grass);
        const QString map = m_scratch->write(
            "m.tmx",
            QByteArray(
                "<map width='16' height='1' tilewidth='32' tileheight='32'><tileset firstgid='1' "
                "tilewidth='32' tileheight='32'><image source='t.png'/></tileset><layer name='grass' "
                "width='16' "
                "height='1'><data encoding='csv'>1,2,3,4,2,1,4,3,1,1,4,2,3,3,2,4</data></layer></map>"));
        runCommand({"export", map, "--level", "--solid-fitted", "grass", "--format", "godot4", "--output",
                    m_scratch->path("game")});
        const CommandRun run = runGodot4(*m_scratch, "game", "crossing.gd");
        VERIFY_GODOT4_RAN(run);
        const QJsonArray bodies = answerOf(run).value("bodies").toArray();
        QCOMPARE(bodies.size(), 2);
        for (const QJsonValue body : bodies) // Two seconds at 200 px a second.
            QVERIFY2(body["distance"].toDouble() > 390 && body["bump"].toDouble(1) < 0.2,
                     qPrintable(run.out));
    }

    void aSceneKeepsTheUidThatGodotsEditorGaveIt()
    {
        open("godot-centre-of-mass");
        place("feet", 0);
        writePlan("godot4");
        m_scratch->write("game/feet.tscn",
                         contentsOf(m_scratch->path("game/feet.tscn"))
                             .replace("format=3]", "format=3 uid=\"uid://c4k2bnh3xyw1e\"]"));
        m_scratch->write("game/user.tscn",
                         QByteArray("[gd_scene format=3]\n[ext_resource type=\"PackedScene\" "
                                    "uid=\"uid://c4k2bnh3xyw1e\" path=\"res://old/feet.tscn\" id=\"1\"]\n"
                                    "[node name=\"User\" instance=ExtResource(\"1\")]\n"));
        m_scene.project.assets[0].work.properties["static"] = true;
        writePlan("godot4");
        const CommandRun run = runGodot4(*m_scratch, "game", "uid.gd");
        VERIFY_GODOT4_RAN(run);
        QCOMPARE(answerOf(run).value("type"), "StaticBody2D");
    }

    void aGrowingHitboxLandsOnTheTickOfItsFrameData()
    {
        m_scene = {};
        Asset hero =
            importAsset(m_scratch->write("hero.png", solidImage(12, 4)), {.slicing = GridSlicing{{4, 4}}})
                ->asset;
        for (int frame = 0; frame < 3; ++frame)
            addHitbox(hero, frame, "body", Box{0, 0, 4, 4});
        addHitbox(hero, 1, "hit", Box{4, 0, 10, 4});
        addHitbox(hero, 2, "hit", Box{4, 0, 30, 4});
        // Each step lasts 6 ticks.
        for (const auto &[name, frames] :
             {std::pair("instant", QList{2, 2}), {"appearing", {0, 2}}, {"growing", {1, 2}}})
            addAnimation(hero, name, frames);
        m_scene.addSprite({.name = "hero", .asset = m_scene.project.addAsset(hero)});
        writePlan("godot4");
        const CommandRun run = runGodot4(*m_scratch, "game", "timing.gd");
        VERIFY_GODOT4_RAN(run);
        const QJsonObject ticks = answerOf(run);
        QCOMPARE(ticks["appearing"].toInt() - ticks["instant"].toInt(), 6);
        QCOMPARE(ticks["growing"], ticks["appearing"]);
    }

    void aSwordSensorDoesNotToppleItsHeroInPhaser()
    {
        open("phaser-sensor-mass");
        addFloor();
        place("hero", 0);
        const QJsonValue hero = playInPhaser()[1];
        QVERIFY2(std::abs(hero["angle"].toDouble(90)) < 1 && hero["fall"].toDouble() > 1,
                 QJsonDocument(hero.toObject()).toJson());
    }

    void theManualsCodeKeepsAStaticMaterialAndTheOriginInPhaser()
    {
        open("phaser-static-material");
        addFloor();
        m_scene.project.assets[0].work.frames = {};
        addHitbox(m_scene.project.assets[0], 0, "body", Box{0, 0, 100, 32});
        place("pad", 0, 50);
        const QJsonValue pad = playInPhaser()[1];
        QCOMPARE((QJsonArray{pad["friction"], pad["restitution"], pad["fall"], pad["originError"]}),
                 (QJsonArray{0.02, 0.8, 0, 0}));
    }

    void aKinematicBodyStaysWhereItIsEverywhere()
    {
        open("godot-centre-of-mass");
        m_scene.project.assets[0].work.properties["kinematic"] = true;
        addFloor();
        place("feet", 0, 50);
        QCOMPARE(dropHere(PhysicsEngine::Box2D).last().project.sprites[1].pose.position,
                 m_scene.project.sprites[1].pose.position);
        QCOMPARE(playInPhaser()[1]["fall"], 0);
        const CommandRun run = playInGodot4();
        VERIFY_GODOT4_RAN(run);
        QCOMPARE(answerOf(run).value("bodies")[1]["fall"], 0);
    }
};

HITLAB_SUITE(BehaviourTest)

} // namespace hitlab::test

#include "behaviour_test.moc"
