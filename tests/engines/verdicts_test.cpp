#include "core/collision/method_list.h"
#include "tests/support/engine_runs.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include <QJsonArray>
#include <QJsonDocument>

namespace hitlab::test {

/// Asks pygame, Scratch, Phaser and Godot about seeded poses near contact. The probes are in verdicts/ and
/// godot4/.
class VerdictsTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    QList<QImage> m_art;

    struct PoseLimits {
        bool isForScratch = false;
        bool hasHitboxes = false;
        /// Where A is, roughly.
        Vec2 place;
    };

    static QList<Hitbox> randomHitboxes(Dice &dice, bool isEvenlyScaled)
    {
        const Vec2 at{1.0 * dice.between(4, 12), 1.0 * dice.between(4, 12)};
        const std::array<Shape, 5> shapes{Box::between(at, at + Vec2{12, 6}),
                                          Polygon{{at, at + Vec2{14, 0}, at + Vec2{5, 5}, at + Vec2{0, 16}}},
                                          OrientedBox{at, {14, 5}, 20}, Circle{at, 6},
                                          Capsule{at, at + Vec2{8, 6}, 3}};
        return {{"body", "body", shapes.at(dice.between(0, isEvenlyScaled ? 4 : 1))}};
    }

    PosedSprite randomSprite(Dice &dice, const PoseLimits &limits) const
    {
        const int index = dice.between(0, static_cast<int>(m_art.size()) - 1);
        const auto coordinate = [&] { return dice.oneIn(2) ? dice.between(-8, 8) / 2.0 : dice.real(-4, 4); };
        const auto scale = [&] {
            return std::array{1.0, 1.0, 2.0, 0.75, 1.5, dice.real(0.6, 2)}.at(dice.between(0, 5));
        };
        Pose pose{.position = limits.place + Vec2{coordinate(), coordinate()}};
        pose.angle = std::array{0.0, 90.0 * dice.between(-3, 4), dice.real(-360, 360)}.at(dice.between(0, 2));
        pose.scale = Vec2{1, 1} * scale();
        pose.flipH = dice.oneIn(3) && !(limits.isForScratch && pose.isRotated());
        if (!limits.isForScratch) {
            pose.scale.y = dice.oneIn(3) ? scale() : pose.scale.y;
            pose.flipV = dice.oneIn(4);
        }
        if (dice.oneIn(2))
            pose.pivot = Vec2{dice.between(-4, 60) / 2.0, dice.between(-4, 60) / 2.0};
        Frame frame{.art = Art(m_art[index])};
        if (limits.hasHitboxes)
            frame.hitboxes = randomHitboxes(dice, pose.scale.x == pose.scale.y);
        return {QString("%1.png").arg(index), frame, 1, pose};
    }

    /// B comes in from some side, and stops within two pixels of where the method first says hit.
    std::vector<Pair> pairsNearContact(const QString &id, const OptionValues &options,
                                       const PoseLimits &limits) const
    {
        Dice dice(7);
        std::vector<Pair> pairs;
        while (pairs.size() < 600) {
            const PosedSprite a = randomSprite(dice, limits);
            const PosedSprite b = randomSprite(dice, limits);
            const Vec2 way = directionAt(dice.real(0, 360));
            int distance = 200;
            while (distance > 0 && verdictOf(id, a, b.moved((way * distance).pixel()), options) != u"hit")
                --distance;
            if (distance > 0)
                pairs.emplace_back(a, b.moved((way * (distance + dice.between(-1, 2))).pixel()));
        }
        return pairs;
    }

    static Json spriteJson(const PosedSprite &sprite)
    {
        const Pose &pose = sprite.pose();
        const IntRect solid = sprite.silhouette()->solidBox();
        Json::Array hitboxes;
        for (const Hitbox &hitbox : sprite.frame().hitboxes)
            hitboxes.emplace_back(shapeToJson(hitbox.shape));
        return Json::Object{{"file", sprite.name()},
                            {"x", pose.position.x},
                            {"y", pose.position.y},
                            {"angle", pose.angle},
                            {"scaleX", pose.scale.x},
                            {"scaleY", pose.scale.y},
                            {"flipH", pose.flipH},
                            {"flipV", pose.flipV},
                            {"pivot", pointToJson(sprite.pivot())},
                            {"hasPivot", pose.pivot.has_value()},
                            {"solidBox", Json::Array{solid.x, solid.y, solid.width, solid.height}},
                            {"hitboxes", std::move(hitboxes)}};
    }

    QString write(const std::vector<Pair> &pairs) const
    {
        Json::Array list;
        for (const Pair &pair : pairs)
            list.emplace_back(Json::Object{{"a", spriteJson(pair.a())}, {"b", spriteJson(pair.b())}});
        return m_scratch.write("pairs/pairs.json", Json(Json::Object{{"pairs", std::move(list)}}).toText());
    }

    /// A pose is exempt if moving B by `slack` pixels changes Hitlab's verdict.
    static void compare(const QString &id, const OptionValues &options, const std::vector<Pair> &pairs,
                        const QJsonValue &answers, double slack = 0)
    {
        QCOMPARE(answers.toArray().size(), std::ssize(pairs));
        QStringList differences;
        int hits = 0;
        int exempt = 0;
        for (int index = 0; const Pair &pair : pairs) {
            const QJsonValue answer = answers[index++];
            const QString theirs = answer.isNull() ? "n/a" : answer.toBool() ? "hit" : "miss";
            hits += answer.toBool() ? 1 : 0;
            const auto agreesAfter = [&](Vec2 move) {
                Pose pose = pair.b().pose();
                pose.position = pose.position + move * slack;
                return verdictOf(id, pair.a(), {{}, pair.b().frame(), 1, pose}, options) == theirs;
            };
            if (agreesAfter({}))
                continue;
            if (std::ranges::any_of(Box{-1, -1, 1, 1}.corners(), agreesAfter))
                ++exempt;
            else
                differences +=
                    theirs + u' '
                    + QString(Json(Json::Array{spriteJson(pair.a()), spriteJson(pair.b())}).toText())
                          .simplified();
        }
        qInfo() << id << options << "poses:" << pairs.size() << "hits:" << hits << "exempt:" << exempt;
        QVERIFY2(differences.isEmpty(), qPrintable(QString::number(differences.size()) + " differ:\n"
                                                   + differences.mid(0, 3).join(u'\n')));
        QVERIFY(hits > std::ssize(pairs) / 4 && hits < std::ssize(pairs) * 3 / 4
                && exempt <= std::ssize(pairs) / 100);
    }

    void askPygame(const QString &python, double rounding, Vec2 place) const
    {
        for (const QString id : {"pygame-rect", "pygame-mask"}) {
            const OptionValues options{{id + ".rounding", rounding}};
            const std::vector<Pair> pairs = pairsNearContact(id, options, {.place = place});
            compare(
                id, options, pairs,
                answerOf(runProcess(python, {"-B", probePath("verdicts/pygame_verdicts.py"), write(pairs)}))
                    .value(id));
        }
    }

private slots:
    void initTestCase()
    {
        for (const char *name : {"person", "block", "ring", "ship", "sword"})
            m_art.append(QImage(QString(":/samples/%1.png").arg(name)));
        for (const char *name : {"diagonal", "ell", "islands", "soft", "star"})
            m_art.append(
                QImage(QString(HITLAB_SOURCE_DIR "/tests/data/gamemaker-verdicts/%1.png").arg(name)));
        for (int index = 0; index < m_art.size(); ++index)
            m_scratch.write(QString("pairs/%1.png").arg(index), m_art[index]);
    }

    /// Its truncation is modelled for positions on the screen.
    void pygame21() { askPygame("/usr/bin/python3", 1, {400, 400}); }

    void pygame26()
    {
        const QString python = QCoreApplication::applicationDirPath() + "/engines/pygame/bin/python";
        if (!QFileInfo::exists(python))
            QSKIP("pygame 2.6 could not be installed");
        askPygame(python, 0, {});
    }

    void scratch()
    {
        for (const Vec2 place : {Vec2{}, Vec2{-215, 160}}) {
            const std::vector<Pair> pairs =
                pairsNearContact("scratch", {}, {.isForScratch = true, .place = place});
            compare("scratch", {}, pairs,
                    answerOf(runProcess("node", {probePath("verdicts/scratch_verdicts.js"), write(pairs)}))
                        .value("scratch"));
        }
    }

    void phaser()
    {
        for (double choice = 0; const QString body : {"frame", "trimmed", "circle"}) {
            const OptionValues options{{"phaser-arcade.body", choice++}};
            const std::vector<Pair> pairs = pairsNearContact("phaser-arcade", options, {});
            compare("phaser-arcade", options, pairs,
                    answerOf(runProcess("node", {probePath("verdicts/phaser_verdicts.js"), write(pairs)}))
                        .value("phaser-arcade " + body));
        }
    }

    void godot()
    {
        m_scratch.write("pairs/godot.gd", contentsOf(":/code/godot.gd"));
        for (const bool hasHitboxes : {true, false}) {
            const std::vector<Pair> pairs = pairsNearContact("godot", {}, {.hasHitboxes = hasHitboxes});
            write(pairs);
            const CommandRun run = runGodot4(m_scratch, "pairs", "verdicts.gd");
            VERIFY_GODOT4_RAN(run);
            // Godot has float32, and its editor rounds to tenths of a pixel.
            compare("godot", {}, pairs, answerOf(run).value("godot"), hasHitboxes ? 0.001 : 0.1);
        }
    }
};

HITLAB_SUITE(VerdictsTest)

} // namespace hitlab::test

#include "verdicts_test.moc"
