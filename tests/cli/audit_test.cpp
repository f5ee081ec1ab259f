#include "core/games/audit_report.h"
#include "core/project/project_file.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"
#include "tests/support/work.h"
#include <QDir>
#include <QJsonArray>
#include <QPainter>

namespace hitlab::test {

/// What the audit finds, and what it leaves alone.
class AuditTest : public QObject
{
    Q_OBJECT

    struct Step {
        /// How far the arm is drawn to the right of the body, which is 20 x 40.
        int arm = 0;
        std::optional<Box> attack;
        std::optional<Box> hurt = Box{20, 10, 40, 50};
        /// A second attack box.
        std::optional<Box> touch;
        QRect body{20, 10, 20, 40};
    };

    static Asset heroOf(const QList<Step> &steps, const QStringList &animations)
    {
        QList<Frame> frames;
        for (const Step &step : steps) {
            QImage image = solidImage(100, 60, 0);
            QPainter(&image).fillRect(step.body, Qt::red);
            QPainter(&image).fillRect(40, 20, step.arm, 8, Qt::red);
            Frame &frame =
                frames.emplace_back(Frame{QStringLiteral("move_%1").arg(frames.size()), Art(image)});
            for (const auto &[kind, box] : {std::pair("hit", step.attack), {"hurt", step.hurt}}) {
                if (box)
                    frame.hitboxes.append({kind, kind, *box});
            }
            if (step.touch)
                frame.hitboxes.append({"touch", "hit", *step.touch});
        }
        Asset asset = assetOf("hero", frames);
        for (const QString &name : animations) {
            OwnAnimation &move = asset.work.animations.emplace_back(OwnAnimation{name});
            for (int frame = 0; frame < asset.frameCount(); ++frame)
                move.steps += OwnStep{asset.frameId(frame), 100};
        }
        return asset;
    }

    /// Each finding as its problem and its step.
    static QStringList findingsOf(const QList<Step> &steps, const QString &animation = "move")
    {
        QStringList found;
        for (const Finding &finding : auditAsset(heroOf(steps, {animation}), {}))
            found += problemId(finding.problem) + u' ' + QString::number(finding.step);
        found.sort();
        return found;
    }

private slots:
    void eachFaultIsFoundAndAFairMoveIsNot()
    {
        const Box fist{55, 19, 71, 29};
        const Step punch{30, fist};
        QCOMPARE(findingsOf({{}, {}, punch, {}}), QStringList());
        QCOMPARE(findingsOf({{}, {0, fist}, punch, {}}), QStringList{"early-attack 1"});
        QCOMPARE(findingsOf({{}, punch, {0, fist}, {}}), QStringList{"late-attack 2"});
        QCOMPARE(findingsOf({{}, {}, {50, Box{40, 19, 55, 29}}, {}}), QStringList{"short-attack 2"});
        QCOMPARE(findingsOf({{}, {}, {30, Box{55, 19, 99, 29}}, {}}), QStringList{"long-attack 2"});
        QCOMPARE(findingsOf({{}, {0, {}, {}}, {}, {}}), QStringList{"lost-hurt-box 1"});
        QCOMPARE(findingsOf({{}, {}, {0, {}, Box{60, 10, 80, 50}}, {}}),
                 (QStringList{"jumps 2", "off-art 2", "uncovered 2"}));
    }

    void whatDesignersDoOnPurposeIsLeftAlone()
    {
        const Step forgiving{0, {}, Box{24, 16, 36, 48}};
        QCOMPARE(findingsOf({forgiving, forgiving, forgiving, forgiving}), QStringList());
        const Step spiky{0, Box{55, 19, 71, 29}};
        QCOMPARE(findingsOf({spiky, spiky, {30, spiky.attack}, spiky}), QStringList());
    }

    void aBoxThatHurtsOnTouchDoesNotHideAMistimedAttack()
    {
        const Box fist{55, 19, 71, 29};
        QList<Step> steps{{}, {0, fist}, {30, fist}, {}};
        for (Step &step : steps)
            step.touch = step.hurt;
        QCOMPARE(findingsOf(steps), QStringList{"early-attack 1"});
    }

    void anAttackFarTallerThanItsSwingIsFound()
    {
        QCOMPARE(findingsOf({{}, {30, Box{55, -15, 71, 29}}, {}}), QStringList{"long-attack 1"});
        QCOMPARE(findingsOf({{}, {30, Box{55, 0, 71, 29}}, {}}), QStringList());
    }

    void whatThePicturesCannotShowIsLeftAlone()
    {
        const Box fist{55, 19, 71, 29};
        QCOMPARE(findingsOf({{}, {0, fist}, {}}), QStringList());
        QCOMPARE(findingsOf({{}, {0, fist}, {30, fist}, {}}, "death"), QStringList());
        const Step fading{.body = {20, 10, 4, 4}};
        QCOMPARE(findingsOf({{}, {}, fading}), QStringList());
        const Step spark{.hurt = {}, .body = {10, 28, 4, 4}};
        const Step fireball{.attack = Box{40, 20, 60, 40}, .hurt = {}, .body = {20, 0, 60, 60}};
        QCOMPARE(findingsOf({spark, fireball}), QStringList());
    }

    void aMistakeThatAnimationsShareIsListedOnce()
    {
        const Box fist{55, 19, 71, 29};
        const QList<Finding> findings =
            auditAsset(heroOf({{}, {0, fist}, {30, fist}, {}}, {"move", "jab", "cross"}), {});
        QCOMPARE(findings.size(), 1);
        QVERIFY(findings.first().reason.endsWith("is in: jab, cross"));
    }

    void pixelsTooFaintToSeeAreFound()
    {
        const Scratch scratch;
        QImage image = solidImage(60, 60, 2);
        QPainter(&image).fillRect(20, 20, 20, 20, Qt::red);
        const QJsonValue finding =
            runCommand({"audit", scratch.write("glow.png", image), "--json"}).json()["findings"][0];
        QCOMPARE(finding["problem"], "faint-mask");
        QCOMPARE(finding["pixels"], 20);
    }

    void theSampleGameHasOneFaultWhichCanBeIntended()
    {
        const QString scene = HITLAB_SOURCE_DIR "/resources/samples/boxer.tscn";
        const QJsonObject report =
            runCommand({"audit", HITLAB_SOURCE_DIR "/resources/samples", "--json"}).json();
        QCOMPARE(report["sprites"], 1);
        QCOMPARE(report["findings"].toArray().size(), 1);
        const QJsonValue finding = report["findings"][0];
        QCOMPARE(finding["file"], scene);
        QCOMPARE(finding["animation"], "kick");
        QCOMPARE(finding["step"], 1);
        QCOMPARE(finding["hitbox"], "Foot");
        QCOMPARE(finding["problem"], "early-attack");

        const Scratch scratch;
        Scene project = projectOf(scene);
        project.project.intendedFindings += auditAsset(project.project.assets[0], {}).first().key();
        VERIFY_OK(saveProject(project, scratch.path("p.hitlab")));
        QCOMPARE(runCommand({"audit", scratch.path("p.hitlab"), "--json"}).json()["findings"],
                 QJsonValue(QJsonArray()));
    }

    void namesStayTextInThePage()
    {
        const Scratch scratch;
        scratch.write("fighter.png", contentsOf(HITLAB_SOURCE_DIR "/resources/samples/fighter.png"));
        const QString scene =
            scratch.write("a&b.tscn", contentsOf(HITLAB_SOURCE_DIR "/resources/samples/boxer.tscn")
                                          .replace("Foot", "<script>%4")
                                          .replace("\"kick\"", "\"<i>\\\"kick\""));
        QCOMPARE(runCommand({"audit", scene, "--html", scratch.path("page.html")}).exitCode, 0);
        const QString page = QString::fromUtf8(contentsOf(scratch.path("page.html")));
        for (const char *text :
             {"a&amp;b.tscn", "&lt;script&gt;%4", "&lt;i&gt;&quot;kick", "src=\"data:image/png;base64,iVBOR"})
            VERIFY_CONTAINS(page, text);
        QVERIFY(!page.contains(u"<script") && !page.contains(u"<i>"));
    }

    void aSceneWhosePictureIsMissingIsNamed()
    {
        const Scratch scratch;
        const QString folder = copyOfGame(scratch, "godot4");
        const auto unread = [&] { return auditAll({.files = {folder + "/hero.tscn"}}).unread.join(u'\n'); };
        QCOMPARE(unread(), "");
        for (const QFileInfo &picture : QDir(folder).entryInfoList({"*.png"}))
            QVERIFY(QFile::remove(picture.filePath()));
        VERIFY_CONTAINS(unread(), "hero.tscn: its picture");
    }

    void theWeaponOfAnAttackWithoutAHitBoxNeedsNoHurtBox()
    {
        const Step swing{60, {}, Box{20, 10, 30, 30}};
        QCOMPARE(findingsOf({swing, swing}), QStringList{"uncovered 0"});
        QCOMPARE(findingsOf({swing, swing}, "air_attack"), QStringList());
    }
};

HITLAB_SUITE(AuditTest)

} // namespace hitlab::test

#include "audit_test.moc"
