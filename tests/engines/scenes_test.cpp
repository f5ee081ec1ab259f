#include "tests/support/engine_runs.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include <QJsonArray>
#include <QJsonDocument>

namespace hitlab::test {

/// The shapes of scenes at every tick, as Hitlab reads and writes them and as Godot reports them.
class ScenesTest : public QObject
{
    Q_OBJECT

    /// Where Godot's rings are not Hitlab's shapes, in words.
    static QString difference(const Asset &asset, const QJsonObject &answer)
    {
        const QJsonObject animations = answer["animations"].toObject();
        for (const QString &key : animations.keys()) {
            const QJsonArray ticks = animations[key]["ticks"].toArray();
            for (int tick = 0; tick < ticks.size(); ++tick) {
                QList<Hitbox> left = hitboxesAtTick(asset, key.section(u'|', 1), tick);
                for (const auto &ring : ticks[tick].toObject()) {
                    const auto found = std::ranges::find_if(
                        left, [&](const Hitbox &hitbox) { return liesOn(ring.toArray(), hitbox.shape); });
                    if (found == left.end())
                        return QStringLiteral("%1, tick %2: only Godot has %3")
                            .arg(key)
                            .arg(tick)
                            .arg(QJsonDocument(ring.toArray()).toJson(QJsonDocument::Compact));
                    left.erase(found);
                }
                if (!left.isEmpty())
                    return QStringLiteral("%1, tick %2: only Hitlab has %3")
                        .arg(key)
                        .arg(tick)
                        .arg(left.first().name);
            }
        }
        return animations.size() == asset.art->animations.size() ? QString()
                                                                 : QStringLiteral("other animations");
    }
    static bool liesOn(const QJsonArray &points, const Shape &shape)
    {
        Ring ring;
        for (const auto &point : points)
            ring.push_back({point.toArray().at(0).toDouble(), point.toArray().at(1).toDouble()});
        const Ring outline = asPolygon(shape).outline;
        // Godot's round shapes come as 32 points.
        return std::ranges::all_of(ring, [&](Vec2 point) { return distanceToRing(point, outline) < 0.02; })
               && std::ranges::all_of(outline,
                                      [&](Vec2 point) { return distanceToRing(point, ring) < 0.15; });
    }

private slots:
    void godotReportsWhatWasReadAndWhatWasWritten_data()
    {
        QTest::addColumn<QString>("game");
        QTest::newRow("Godot 4") << "godot4";
        QTest::newRow("Godot 3") << "godot3";
    }
    void godotReportsWhatWasReadAndWhatWasWritten()
    {
        QFETCH(const QString, game);
        const bool isFour = game == u"godot4";
        for (quint32 seed = 0; seed < 8; ++seed) {
            const Scratch scratch;
            const QString folder = copyOfGame(scratch, game);
            if (const QByteArray player = "type=\"AnimationPlayer\" parent=\".\"]\n"; seed % 2 == 1) {
                const QByteArray text = contentsOf(folder + "/hero.tscn");
                QVERIFY(text.contains(player));
                scratch.write(
                    game + "/hero.tscn",
                    QByteArray(text).replace(player, player + (isFour ? "speed_scale" : "playback_speed")
                                                         + (seed % 4 == 1 ? " = 1.37\n" : " = 0.71\n")));
            }
            Scene scene = projectOf(folder + "/hero.tscn");
            Dice dice(seed);
            for (quint32 edit = 0; edit < seed; ++edit)
                editAtRandom(scene.project.assets[0], dice);
            QCOMPARE(writeToGame(scene), QString());

            // Only Godot's editor can import a PNG.
            scratch.write(
                game + "/sheet.tres",
                QByteArray(isFour ? "[gd_resource type=\"PlaceholderTexture2D\" format=3]\n[resource]\n"
                                  : "[gd_resource type=\"ImageTexture\" format=2]\n[resource]\n"));
            const QString owner = game + (isFour ? "/actor.tscn" : "/hero.tscn");
            scratch.write(owner, contentsOf(scratch.path(owner)).replace("sheet.png", "sheet.tres"));
            scratch.write(game + "/scenes.json", QByteArray("[\"res://hero.tscn\"]"));
            scratch.write(game + "/three.gd", contentsOf(probePath("godot3_scene_shapes.gd")));
            const CommandRun run = isFour ? runGodot4(scratch, game, "scene_shapes.gd")
                                          : runProcess("godot3-server", {"--path", folder, "-s", "three.gd"},
                                                       {"LANG=en", "LC_ALL=en"});
            VERIFY_GODOT4_RAN(run);
            const QString context = QStringLiteral("seed %1: ").arg(seed);
            QCOMPARE(context
                         + difference(scene.project.assets[0], answerOf(run)["res://hero.tscn"].toObject()),
                     context);
        }
    }
};

HITLAB_SUITE(ScenesTest)

} // namespace hitlab::test

#include "scenes_test.moc"
