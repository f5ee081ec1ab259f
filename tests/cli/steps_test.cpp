#include "core/edits/animation_edits.h"
#include "core/edits/key_runs.h"
#include "core/edits/track_edits.h"
#include "core/import/import.h"
#include "core/project/project_file.h"
#include "tests/support/aseprite_writer.h"
#include "tests/support/project_runs.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

namespace hitlab::test {

/// Hitboxes and properties of single animation steps, from the edit to the export.
class StepsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    Scene m_scene;
    TrackId m_fist{};

    Asset &hero() { return m_scene.project.assets[0]; }
    StepRef step(const QString &animation, int entry) { return hero().animation(animation).stepRef(entry); }
    QString saved() const
    {
        const QString path = m_scratch->path("p.hitlab");
        QFile::remove(path);
        return saveProject(m_scene, path) ? path : QString();
    }
    QJsonArray exportedSteps(const QString &name) const
    {
        for (const QJsonValue animation : exportedShapes(saved()).value("animations").toArray()) {
            if (animation["name"] == name)
                return animation["steps"].toArray();
        }
        return {};
    }
    /// For each step, the damage of its attack, or "-".
    QString damageIn(const QString &animation) const
    {
        QString text;
        for (const QJsonValue played : exportedSteps(animation)) {
            const QJsonValue attack = played["hitboxes"][1];
            text += attack.isUndefined() ? "-" : QString::number(attack["properties"]["damage"].toInt());
        }
        return text;
    }

private slots:
    /// Three frames of 8 x 1 px that last 100, 40 and 80 ms. The last has an attack that does 5 damage.
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_scene = {};
        const QString art = m_scratch->write(
            "hero.aseprite",
            aseFile({8, 1}, {{aseLayer(), aseCel(0, "#g")}, {aseCel(0, "#gg")}, {aseCel(0, "#ggg#")}}));
        m_scene.addSprite({.name = "hero", .asset = m_scene.project.addAsset(importAsset(art)->asset)});
        for (int frame = 0; frame < 3; ++frame)
            addHitbox(hero(), frame, "hurt", Box{3, 0, 5, 1});
        m_fist = addHitbox(hero(), 2, "hit", Box{5, 0, 8, 1});
        hero().work.tracks.replace({m_fist, "hit", "hit", {{"damage", 5.0}}});
        addAnimation(hero(), "jab", {1, 2});
        addAnimation(hero(), "feint", {1, 2});
    }

    void aFeintHasTheAttacksPicturesWithoutItsHit()
    {
        dropKey(hero(), step("feint", 1), m_fist);
        QCOMPARE(damageIn("jab") + u' ' + damageIn("feint"), "-5 --");
        applyToEveryUse(hero(), step("feint", 1));
        QCOMPARE(damageIn("jab"), "--");
    }

    void onePictureIsActiveAndThenInactive()
    {
        addAnimation(hero(), "hold", {2, 2, 2});
        dropKey(hero(), step("hold", 1), m_fist);
        QCOMPARE(damageIn("hold"), "5-5");
    }

    void eachAttackHasItsOwnDamage()
    {
        setAnimationProperties(hero(), m_fist, "feint", {{"damage", 1.0}});
        QCOMPARE(damageIn("jab") + u' ' + damageIn("feint"), "-5 -1");
        renameAnimation(m_scene, hero().id, "feint", "poke");
        QCOMPARE(damageIn("poke"), "-1");
    }

    void stepsAreMeasuredFromThePivotAndKeepTheirTiming()
    {
        const QJsonArray steps = exportedSteps("jab");
        QCOMPARE(
            (QJsonArray{steps[0]["frame"], steps[0]["duration"], steps[1]["frame"], steps[1]["duration"]}),
            (QJsonArray{1, 40, 2, 80}));
        QCOMPARE(steps[1]["hitboxes"][1]["x"], 1);
        setDurations(hero(), "jab", {0}, 15);
        addAnimation(hero(), "start", hero().animation("jab"), {0});
        QCOMPARE(exportedSteps("start").at(0)["duration"], 15);
    }

    void aFlippedStepHasFlippedHitboxes()
    {
        changeSteps(hero(), "jab", {1}, [](OwnStep &one) { one.placement = {{10, 0}, true}; });
        const QJsonValue flipped = exportedSteps("jab")[1];
        QCOMPARE(flipped["flip"], "h");
        QCOMPARE(flipped["hitboxes"][1]["x"], 10 - 4);
    }

    void everyFormatOfShapesCarriesAStepsOwn_data()
    {
        QTest::addColumn<QString>("format");
        for (const char *format : {"box2d", "godot3", "godot4", "libgdx", "love", "phaser", "unity"})
            QTest::newRow(format) << format;
    }

    void everyFormatOfShapesCarriesAStepsOwn()
    {
        QFETCH(const QString, format);
        const auto exported = [&] {
            QDir(m_scratch->path("out")).removeRecursively();
            QByteArray all;
            for (const QJsonValue file : runCommand({"export", saved(), "--format", format, "--output",
                                                     m_scratch->path("out"), "--json"})
                                             .json()
                                             .value("files")
                                             .toArray())
                all += contentsOf(file.toString());
            return all;
        };
        const QByteArray shared = exported();
        addHitbox(hero(), step("feint", 1), "body", Box{0, 0, 2, 1});
        const QByteArray own = exported();
        QVERIFY(!shared.isEmpty() && own != shared);
        applyToEveryUse(hero(), step("feint", 1));
        QVERIFY(exported() != own);
    }

    void aBoxThatIsTheSameOnAllStepsStandsStill()
    {
        const TrackId torso = hero().keysOf(0).first().track;
        QVERIFY(standsStill(hero(), torso, hero().animation({}).stepRefs()));
        putKey(hero(), 1, hero().keysOf(1).first().moved(Vec2{1, 0}));
        QVERIFY(!standsStill(hero(), torso, hero().animation({}).stepRefs()));
    }

    void artThatFacesLeftHasTheSameFrameData()
    {
        const auto moves = [&] {
            return runCommand({"moves", saved() + "#hero", saved() + "#hero", "--json"}).json();
        };
        const QJsonObject right = moves();
        QCOMPARE(right["moves"][0]["farthest"], 4);
        putKey(hero(), 2, {m_fist, Shape(Box{0, 0, 3, 1})});
        const QJsonObject left = moves();
        QCOMPARE(left["facing"], "left");
        QCOMPARE(left["moves"], right["moves"]);
    }

    void aFrameKeepsNoHitboxThatNoStepShows()
    {
        dropKey(hero(), step("feint", 1), m_fist);
        putKey(hero(), step("jab", 1), {m_fist, Shape(Box{5, 0, 7, 1})});
        QVERIFY(hero().frame(2).hitboxes.last().shape == Shape(Box{5, 0, 7, 1}));
        setAnimationProperties(hero(), m_fist, "jab", {{"damage", 9.0}});
        QCOMPARE(damageIn("jab") + u' ' + damageIn("feint"), "-9 --");
        QCOMPARE(exportedShapes(saved()).value("frames")[2]["hitboxes"][1]["properties"]["damage"], 9);
    }
};

HITLAB_SUITE(StepsTest)

} // namespace hitlab::test

#include "steps_test.moc"
