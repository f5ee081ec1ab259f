#include "core/analysis/advice.h"
#include "core/collision/method_list.h"
#include "core/project/project_file.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include <QJsonArray>

namespace hitlab::test {

/// `hitlab rank` and its advice.
class RankTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    static QJsonObject ranked(const QString &a, const QString &b, const QStringList &flags = {})
    {
        return runCommand(QStringList{"rank", a, b, "--json"} + flags).json();
    }
    QString disc() const
    {
        QImage image = solidImage(24, 24, 0);
        for (int index = 0; index < 24 * 24; ++index) {
            const QPoint pixel(index % 24, index / 24);
            if ((Vec2::of(pixel) - Vec2{11.5, 11.5}).length() < 10)
                image.setPixel(pixel, 0xFF000000);
        }
        return m_scratch.write("disc.png", image);
    }

private slots:
    void theCountsAreThoseOfALoopOverEveryOffset()
    {
        const QImage a = imageOf({"#...", "##+.", "#-.."});
        const QImage b = imageOf({".#.", "###", ".-."});
        const QJsonObject ranking = ranked(m_scratch.write("a.png", a), m_scratch.write("b.png", b),
                                           {"--b", "angle=30", "--set", "gamemaker.mask=diamond"});
        QCOMPARE(ranking["methods"].toArray().size(), std::ssize(allMethods()) - 1);
        QCOMPARE(ranking["notApplicable"][0]["id"], "hitboxes");
        QCOMPARE(ranking["alternatives"].toArray().size(), 6);
        int wrongBefore = 0;
        for (const QJsonValue entry : ranking["methods"].toArray()) {
            QMap<Agreement, int> counts;
            for (int index = 0; index < 21 * 21; ++index)
                ++counts[resultOf(entry["id"].toString(), spriteOf(a),
                                  spriteOf(b, {Vec2::of(QPoint(index % 21 - 10, index / 21 - 10)), 30}),
                                  {{"gamemaker.mask", 3}})
                             .agreement];
            QCOMPARE((QJsonArray{entry["id"], entry["falseHits"], entry["falseMisses"]}),
                     (QJsonArray{entry["id"], counts[Agreement::FalseHit], counts[Agreement::FalseMiss]}));
            const int wrong = counts[Agreement::FalseHit] + counts[Agreement::FalseMiss];
            QVERIFY(std::exchange(wrongBefore, wrong) <= wrong);
        }
        QVERIFY(wrongBefore > 0);
    }

    void theWorstCaseIsWrongWhenChecked()
    {
        const QString art = disc();
        for (const QJsonValue entry : ranked(art, ":/samples/sword.png").value("methods").toArray()) {
            QCOMPARE(entry["worst"].isNull(), entry["falseHits"].toInt() + entry["falseMisses"].toInt() == 0);
            const QJsonValue place = entry["worst"]["position"];
            const QString pose = QString("x=%1,y=%2").arg(place[0].toDouble()).arg(place[1].toDouble());
            QCOMPARE(runCommand({"check", art, ":/samples/sword.png", "--b", pose, "--method",
                                 entry["id"].toString(), "--json"})
                         .json()
                         .value("methods")[0]["agrees"],
                     entry["worst"].isNull());
        }
    }

    void theAdviceIsInTheEnginesOwnTerms()
    {
        const QString art = disc();
        const auto advice = [&](const QString &engine, const QString &of) {
            return ranked(of, of, {"--engine", engine}).value("advice").toString();
        };
        VERIFY_CONTAINS(advice("pygame", art), "collide_mask is never wrong here");
        VERIFY_CONTAINS(advice("gamemaker", art), "Ellipse is never wrong here");
        VERIFY_CONTAINS(advice("godot", art), "Auto-fit");
        VERIFY_CONTAINS(advice("scratch", ":/samples/ship.png"), "erase the glow of ship");
        VERIFY_CONTAINS(ranked(art, art, {"--engine", "phaser"}).value("code").toString(),
                        "a.body.setCircle(10, 2, 2); // disc");
        VERIFY_CONTAINS(advice("pygame", m_scratch.write("square.png", solidImage(8, 8))),
                        "keep collide_rect");
        VERIFY_CONTAINS(ranked(art, art, {"--engine", "scratch", "--b", "flip=v"}).value("advice").toString(),
                        "upside down");
        VERIFY_CONTAINS(runCommand({"rank", art, art, "--engine", "unreal"}).err, "pygame, scratch");
        QCOMPARE((QStringList{oftenText(10, 52, "X"), oftenText(3, 4, "X"), oftenText(1, 40, "X")}),
                 (QStringList{"a fifth as often as X", "25% less often than X", "1/40 as often as X"}));
    }

    void aProjectRemembersItsEngineAndItsMaskType()
    {
        const QString path = m_scratch.path("p.hitlab");
        QCOMPARE(runCommand({"fit", disc(), "--save", path}).exitCode, 0);
        Scene scene = openProject(path)->scene;
        scene.project.engine = GameEngine::GameMaker;
        scene.project.options = {{"gamemaker.mask", 4}};
        VERIFY_OK(saveProject(scene, path));
        VERIFY_CONTAINS(contentsOf(path), R"("gamemaker.mask": "precise")");
        const CommandRun run = runCommand({"rank", path, path});
        VERIFY_CONTAINS(run.out, "In GameMaker, keep Precise");
        QCOMPARE(run.err, "");
    }
};

HITLAB_SUITE(RankTest)

} // namespace hitlab::test

#include "rank_test.moc"
