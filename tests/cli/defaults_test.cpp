#include "core/project/project_file.h"
#include "tests/support/imports.h"
#include "tests/support/project_runs.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include "tests/support/unprivileged.h"
#include <QJsonDocument>

namespace hitlab::test {

/// What the command line does with no flags.
class DefaultsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    QByteArray exported(const QString &input, const QString &format, const QStringList &flags = {}) const
    {
        const CommandRun run = runCommand(
            QStringList{"export", input, "--format", format, "--output", m_scratch->path("out"), "--json"}
            + flags);
        return contentsOf(run.json().value("files")[0].toString());
    }
    /// Its first tile has a shape.
    QString writeTileset() const
    {
        m_scratch->write("t.png", imageOf({".......", ".##.#..", ".##.##.", "......."}));
        return m_scratch->write(
            "t.tsx",
            QByteArray(
                "<tileset tilewidth='2' tileheight='2' margin='1' spacing='1'><image source='t.png'/>"
                "<tile id='0'><objectgroup><object width='2' height='1'/></objectgroup></tile></tileset>"));
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void theShapeIsAutoUnlessABudgetIsGiven()
    {
        const QString crate = m_scratch->write("crate.png", solidImage(9, 9));
        const auto typeWith = [&](const QStringList &flags) {
            return runCommand(QStringList{"fit", crate, "--json"} + flags)
                .json()
                .value("frames")[0]["shapes"][0]["type"];
        };
        QCOMPARE((QJsonArray{typeWith({}), typeWith({"--vertices", "8"}), typeWith({"--tolerance", "1"})}),
                 (QJsonArray{"box", "polygon", "polygon"}));
    }

    void aTileWithoutAShapeStaysEmpty()
    {
        QCOMPARE(solidArea(exportedShapes(writeTileset()).value("frames")[1]), 0);
        QCOMPARE(solidArea(exportedShapes(writeTileset(), {"--shape", "box"}).value("frames")[1]), 0);
        QVERIFY(solidArea(exportedShapes(writeTileset(), {"--fit-empty"}).value("frames")[1]) > 0);
    }

    void godotGetsAPictureFileAndNoAnimationForEachFrame()
    {
        const QString fighter = HITLAB_SOURCE_DIR "/resources/samples/fighter.hitlab#fighter";
        VERIFY_CONTAINS(exported(fighter, "godot4").left(300), "fighter.sheet.png");
        QVERIFY(!exported(fighter, "godot4").contains("\"7\": SubResource"));
        QVERIFY(exported(fighter, "godot4", {"--frame-animations"}).contains("\"7\": SubResource"));
    }

    void everyFormatHasTheSameBodyType()
    {
        const QString crate = m_scratch->write("crate.png", solidImage(9, 9));
        VERIFY_CONTAINS(exported(crate, "godot4"), "RigidBody2D");
        for (const char *format : {"box2d", "json", "libgdx", "love", "phaser", "unity"}) {
            QVERIFY2(QString(exported(crate, format)).contains(QRegularExpression("bodyType\\W+dynamic")),
                     format);
            QVERIFY2(
                QString(exported(writeTileset(), format)).contains(QRegularExpression("bodyType\\W+static")),
                format);
        }
    }

    void anOlderProjectsPropsStayStaticInGodot()
    {
        m_scratch->write("crate.png", solidImage(9, 9));
        const auto rootFor = [&](const QString &formats) {
            const QString project = m_scratch->write(
                "old.hitlab", quoted("{'format':'hitlab-project','version':3,'assets':[{'name':'crate','"
                                     "files':['crate.png'],'frames':[]}],'exports':["
                                     + formats + "]}"));
            const CommandRun run = runCommand({"export", project});
            return run.err + contentsOf(m_scratch->path("game/crate.tscn"));
        };
        const QString godot = "{'format':'godot4','folder':'game','autoShape':true}";
        QVERIFY(rootFor(godot).startsWith("[gd_scene") && rootFor(godot).contains("StaticBody2D"));
        VERIFY_CONTAINS(rootFor(godot + ",{'format':'love','folder':'game'}"), "RigidBody2D");
    }

    void aMaskLiesOverItsSheet()
    {
        const QStringList picture{".......", ".##.#..", ".##.##.", "......."};
        QCOMPARE(rowsOf(QImage::fromData(exported(writeTileset(), "mask-png"))), picture);
        const QStringList grid{"--grid", "2x2", "--margin", "1", "--spacing", "1"};
        QCOMPARE(rowsOf(QImage::fromData(exported(m_scratch->path("t.png"), "mask-png", grid))), picture);
        QVERIFY(QImage::fromData(
                    exported(m_scratch->path("t.png"), "mask-png", grid + QStringList{"--layout", "packed"}))
                    .size()
                != QSize(7, 4));
    }

    void savedSpritesDoNotOverlap()
    {
        const QString project = m_scratch->path("p.hitlab");
        for (int index = 0; index < 30; ++index)
            m_scratch->write(QString("%1/%2.png").arg(index < 27 ? "art" : "more").arg(index),
                             solidImage(5 + index, 40 - index));
        for (const char *folder : {"art", "more"})
            QCOMPARE(runCommand({"fit", m_scratch->path(folder), "--save", project}).exitCode, 0);
        const Scene scene = openProject(project)->scene;
        QCOMPARE(scene.project.sprites.size(), 30);
        for (const Sprite &one : scene.project.sprites) {
            for (const Sprite &other : scene.project.sprites)
                QVERIFY(one.id == other.id
                        || !scene.posed(one).box().toQt().intersects(scene.posed(other).box().toQt()));
        }
    }

    void anUnknownKindInMeetsIsNamed()
    {
        const QString project =
            m_scratch->write("p.hitlab", quoted("{'format':'hitlab-project','version':3,'kinds':[{'name':'"
                                                "body','color':'#ffffff','meets':['body','hurtt']}]}"));
        VERIFY_CONTAINS(readProject(project)->warnings.join(u' '),
                        "'body' is set to collide with types that the project does not have: hurtt");
    }

    void aStaleLockInAReadOnlyFolderIsAnError()
    {
        const Unprivileged guard;
        if (!guard.holds())
            QSKIP("needs file permissions");
        const Scratch scratch;
        const QString art = scratch.write("locked/a.png", solidImage(2, 2));
        scratch.write("locked/p.hitlab.lock",
                      QByteArray("999999999\nhitlab\n" + QSysInfo::machineHostName().toUtf8() + '\n'));
        QVERIFY(QFile::setPermissions(scratch.path("locked"), QFile::ReadOwner | QFile::ExeOwner));
        const CommandRun run = runCommand({"fit", art, "--save", scratch.path("locked/p.hitlab")});
        QFile::setPermissions(scratch.path("locked"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        VERIFY_CONTAINS(run.err, "p.hitlab.lock: this lock cannot be removed");
    }
};

HITLAB_SUITE(DefaultsTest)

} // namespace hitlab::test

#include "defaults_test.moc"
