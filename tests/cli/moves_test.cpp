#include "core/analysis/frame_data.h"
#include "core/edits/track_edits.h"
#include "core/import/import.h"
#include "core/mask/pixel_rows.h"
#include "core/project/project_file.h"
#include "tests/support/puppet.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include "tests/support/work.h"

#include <QJsonArray>
#include <QPainter>

namespace hitlab::test {

/// The commands moves and follow.
class MovesTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    static Asset randomFighter(Dice &dice)
    {
        QList<Frame> frames;
        for (int left = dice.between(1, 5); left > 0; --left) {
            Frame &frame =
                frames.emplace_back(Frame{QString::number(frames.size()), Art(solidImage(24, 24))});
            for (const char *kind : {"hit", "hurt", "hurt", "push"}) {
                const Vec2 at{dice.between(-8, 60) / 2.0, dice.between(0, 40) / 2.0};
                const Vec2 size{dice.between(2, 20) / 2.0, dice.between(2, 20) / 2.0};
                const std::array<Shape, 3> shapes{Box::between(at, at + size), Circle{at, size.x},
                                                  Polygon{{at, at + size, at + Vec2{-3, size.y}}}};
                if (!dice.oneIn(3))
                    appendHitboxes(frame.hitboxes, kind, {shapes.at(dice.between(0, 2))});
            }
        }
        return assetOf("a", frames);
    }

    /// Every distance on every frame, by the method that the editor shows.
    static QList<int> landingDistances(const Asset &asset, const Animation &animation, const Pose &target)
    {
        Frame hurt = asset.frame(0);
        hurt.hitboxes.removeIf([](const Hitbox &hitbox) { return hitbox.kind != u"hurt"; });
        QList<int> distances;
        // The target walks up from afar, until the bounds of the push boxes meet.
        const auto pushBounds = [&](int frame, const Pose &pose) {
            const std::vector<Shape> shapes =
                shapesOfKind(PosedSprite("", asset.frame(frame), 1, pose).worldHitboxes(), "push");
            return shapes.empty() ? Box{} : boundsOf(shapes.front());
        };
        for (const int frame : animation.frames()) {
            Pose pose = target;
            for (pose.position.x = 110;
                 pose.position.x >= 0 && pushBounds(frame, {}).intersected(pushBounds(0, pose)).isEmpty();
                 --pose.position.x) {
                if (verdictOf("hitboxes", {"a", asset.frame(frame), 1, {}}, {"b", hurt, 1, pose}) == u"hit")
                    distances += static_cast<int>(pose.position.x);
            }
        }
        std::ranges::sort(distances);
        return distances;
    }

private slots:
    void frameDataEqualsBruteForce()
    {
        Dice dice(16);
        int landed = 0;
        for (int round = 0; round < 60; ++round) {
            Asset asset = randomFighter(dice);
            OwnAnimation own{"move"};
            QString timeline;
            for (int left = dice.between(1, 6); left > 0; --left) {
                const int frame = dice.between(0, asset.frameCount() - 1);
                const int ticks = dice.between(1, 7);
                own.steps += OwnStep{asset.frameId(frame), ticks * 1000.0 / 30};
                timeline +=
                    QString(ticks, shapesOfKind(asset.frame(frame).hitboxes, "hit").empty() ? u'.' : u'x');
            }
            asset.work.animations = {own};
            const Pose target{.position = {0, dice.between(-6, 6) * 1.0}, .flipH = dice.oneIn(2)};
            const QList<Move> moves = measureMoves({asset}, {"b", asset.frame(0), 1, target}, 30);
            QCOMPARE(moves.size(), timeline.contains(u'x') ? 1 : 0);
            if (moves.isEmpty())
                continue;
            QMap<QString, qint64> expected{
                {"startup", timeline.indexOf(u'x')},
                {"active", timeline.lastIndexOf(u'x') + 1 - timeline.indexOf(u'x')},
                {"recovery", timeline.size() - 1 - timeline.lastIndexOf(u'x')}};
            if (const QList<int> distances = landingDistances(asset, asset.animation("move"), target);
                !distances.isEmpty()) {
                expected.insert({{"nearest", distances.first()}, {"farthest", distances.last()}});
                ++landed;
            }
            QCOMPARE(moves.first().figures(), expected);
        }
        QVERIFY(landed > 15);
    }

    void movesReportsTheSampleFighter()
    {
        const QString fighter = HITLAB_SOURCE_DIR "/resources/samples/fighter.hitlab#fighter";
        const auto jab = [&](const QStringList &flags) {
            return runCommand(QStringList{"moves", fighter, fighter, "--json"} + flags)
                .json()
                .value("moves")[0];
        };
        QCOMPARE(jab({"--b", "flip=h,frame=0"}), (QJsonObject{{"name", "jab"},
                                                              {"startup", 4},
                                                              {"active", 6},
                                                              {"recovery", 10},
                                                              {"total", 20},
                                                              {"damage", 8},
                                                              {"onHit", -3},
                                                              {"onBlock", QJsonValue()},
                                                              {"nearest", 14},
                                                              {"farthest", 35}}));
        QCOMPARE(jab({"--fps", "120"})["startup"], 8);
        QVERIFY(jab({"--b", "y=500"})["farthest"].isNull());
        QCOMPARE(runCommand({"moves", fighter, fighter, "--fps", "0"}).exitCode, 2);
    }

    void followCarriesABoxAndKeepsACorrection()
    {
        const Puppet puppet = makePuppet({.frames = 8, .size = 64});
        QImage sheet = clearImage({8 * 64, 64});
        for (int frame = 0; frame < 8; ++frame)
            QPainter(&sheet).drawImage(64 * frame, 0, puppet.pictures[frame].image);
        Asset asset = importAsset(m_scratch.write("p.png", sheet), {.slicing = GridSlicing{{64, 64}}})->asset;
        const TrackId track = addHitbox(asset, 2, "hurt", puppet.head[2]);
        putKey(asset, 6, {track, Shape(puppet.head[6])});
        Scene scene;
        scene.addSprite({.name = "p", .asset = scene.project.addAsset(asset)});
        const QString path = m_scratch.path("p.hitlab");
        VERIFY_OK(saveProject(scene, path));

        const CommandRun run = runCommand({"follow", path, "--hitbox", "hurt", "--frame", "2", "--json"});
        QCOMPARE(run.json().value("frames").toArray().size(), 8);
        const Asset saved = openProject(path)->scene.project.assets.first();
        for (int frame = 0; frame < 8; ++frame) {
            const Vec2 middle = boundsOf(saved.frame(frame).hitboxes.at(0).shape).center();
            const QJsonValue offset = run.json().value("frames")[frame]["offset"];
            QVERIFY((middle - puppet.head[frame].center()).length() <= (frame % 4 == 2 ? 1e-6 : 2));
            QVERIFY(
                (middle - puppet.head[2].center() - Vec2{offset[0].toDouble(), offset[1].toDouble()}).length()
                < 1e-5);
        }
        VERIFY_CONTAINS(runCommand({"follow", path, "--hitbox", "hed", "--frame", "2"}).err, "has only hurt");
    }

    void advantageIsTheStunLessWhatIsLeftOfTheMove()
    {
        QList<Frame> frames;
        for (int index = 0; index < 3; ++index) {
            frames += Frame{.name = QString::number(index), .art = Art(solidImage(20, 20)), .duration = 50};
            frames.last().hitboxes = {{"hurt", "hurt", Box{0, 0, 20, 20}},
                                      {"push", "push", Box{4, 0, 16, 20}}};
        }
        Asset asset = assetOf("a", frames);
        putKey(asset, 1,
               {asset.work.tracks.idFor("fist", "hit"),
                Shape(Box{10, 5, 30, 10}),
                {{"damage", 8.0}, {"hitstun", 9.0}, {"blockstun", 2.0}}});
        const Move move = measureMoves({asset}, asset.posed({}, 0, {}, {}), 60).value(0);
        QCOMPARE(move.total(), 9);
        QCOMPARE(move.damage, 8);
        // After the first active tick, two more and three of recovery are left.
        QCOMPARE(move.advantage(move.hitstun), 4);
        QCOMPARE(move.advantage(move.blockstun), -3);
        QCOMPARE(move.nearest, 12);
    }
};

HITLAB_SUITE(MovesTest)

} // namespace hitlab::test

#include "moves_test.moc"
