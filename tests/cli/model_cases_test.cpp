#include "core/project/project_file.h"
#include "tests/support/project_runs.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

namespace hitlab::test {

/// The inputs in tests/data/model, and projects whose files are moved.
class ModelCasesTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    QDir m_case;

    void useCase(const QString &name) { m_case.setPath(copyOfCase(*m_scratch, "model/" + name)); }
    QString file(const QString &name) const { return m_case.filePath(name); }
    void copy(const QString &from, const QString &to) const
    {
        m_scratch->write(m_case.dirName() + u'/' + to, contentsOf(file(from)));
    }
    static QString failureOf(const QStringList &command)
    {
        const CommandRun run = runCommand(command);
        return run.exitCode == 0 ? QString() : run.err;
    }
    /// The number of frames in each animation.
    static QMap<QString, qsizetype> animationsIn(const QJsonObject &report)
    {
        QMap<QString, qsizetype> counts;
        for (const QJsonValue animation : report["animations"].toArray())
            counts[animation["name"].toString()] = animation["frames"].toArray().size();
        return counts;
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void foldersOfFramesAreOneCharacter()
    {
        useCase("character-in-many-files");
        const QMap<QString, qsizetype> expected{{"idle", 2}, {"run", 3}};
        QCOMPARE(animationsIn(runCommand({"info", file("scout"), "--character", "--json"}).json()), expected);
        QCOMPARE(animationsIn(exportedShapes(file("scout"), {"--character"})), expected);
    }

    void aFileThatIsAddedToTheFolderIsANewAnimation()
    {
        useCase("character-in-many-files");
        QCOMPARE(failureOf({"fit", file("scout"), "--character", "--save", file("p.hitlab")}), "");
        m_scratch->write("character-in-many-files/scout/jump/0.png", solidImage(3, 3));
        QCOMPARE(animationsIn(exportedShapes(file("p.hitlab"))).keys(), (QStringList{"idle", "jump", "run"}));
    }

    void fittingOneTileKeepsTheFloor()
    {
        useCase("floor-vanishes");
        QCOMPARE(failureOf({"fit", file("m.tmx"), "--level", "--solid", "ground", "--solid", "crates",
                            "--save", file("p.hitlab")}),
                 "");
        const double before = solidArea(exportedShapes(file("p.hitlab#m")).value("frames")[0]);
        QVERIFY(before > 4 * 16 * 16);
        QCOMPARE(
            failureOf({"fit", file("t.tsx"), "--frame", "1", "--shape", "box", "--save", file("p.hitlab")}),
            "");
        QVERIFY(solidArea(exportedShapes(file("p.hitlab#m")).value("frames")[0]) >= before);
    }

    void aTileThatBothSidesChangedIsListed()
    {
        useCase("mended-tile");
        QCOMPARE(reviewList(file("p.hitlab")), QStringList{"conflict 1"});
        VERIFY_CONTAINS(
            runCommand({"export", file("p.hitlab"), "--format", "json", "--output", file("out")}).err,
            "needs review");
        copy("t-before.tsx", "t.tsx");
        QCOMPARE(reviewList(file("p.hitlab")), QStringList());
    }

    void aLevelPastTheCornerLimitIsNotExported()
    {
        useCase("corner-limit");
        VERIFY_CONTAINS(exportedShapes(file("p.hitlab#m")).value("error").toString(), "past the limit");
        QCOMPARE(
            exportedShapes(file("p.hitlab#t")).value("frames")[1]["hitboxes"][0]["outline"].toArray().size(),
            64);
    }

    void theGridFollowsWiderCells()
    {
        useCase("sheet-grid-drift");
        copy("before.png", "hero.png");
        QCOMPARE(failureOf({"fit", file("hero.png"), "--grid", "64x64", "--shape", "box", "--save",
                            file("p.hitlab")}),
                 "");
        const qsizetype count = exportedShapes(file("p.hitlab")).value("frames").toArray().size();
        copy("after.png", "hero.png");
        const QJsonArray frames = exportedShapes(file("p.hitlab")).value("frames").toArray();
        QVERIFY(count > 1 && frames.size() == count);
        for (const QJsonValue frame : frames) {
            QCOMPARE(frame["width"], 68);
            QCOMPARE(frame["hitboxes"][0]["x"].toDouble() - frame["pivot"][0].toDouble(), -8);
        }
    }

    void aMergedBoxIsOnItsOwnPicture()
    {
        SKIP_ON_WINDOWS("The Windows tests have no git to merge with.");
        useCase("git-merge");
        const QString project = file("p.hitlab");
        const auto fitFrame = [&](const QString &frame) {
            return failureOf(
                {"fit", file("hero.aseprite"), "--frame", frame, "--shape", "box", "--save", project});
        };
        copy("v1.aseprite", "hero.aseprite");
        QCOMPARE(fitFrame("0"), "");
        const QByteArray base = contentsOf(project);
        QCOMPARE(fitFrame("4"), "");
        const QByteArray fitted = contentsOf(project);
        const QJsonValue box = exportedShapes(project).value("frames")[4]["hitboxes"];

        m_scratch->write("git-merge/p.hitlab", base);
        copy("v2.aseprite", "hero.aseprite");
        QCOMPARE(failureOf({"review", project, "--accept"}), "");
        const std::optional<QByteArray> merged = mergedByGit(base, contentsOf(project), fitted);
        QVERIFY(merged);
        m_scratch->write("git-merge/p.hitlab", *merged);
        QCOMPARE(exportedShapes(project).value("frames")[5]["hitboxes"], box);
        QVERIFY(openProject(project)->scene.project.assets[0].frame(4).hitboxes.isEmpty());
    }

    void movedArtIsRelinked()
    {
        const QString project = m_scratch->path("p.hitlab");
        QCOMPARE(failureOf({"fit", m_scratch->write("art/a.png", solidImage(4, 2)),
                            m_scratch->write("art/b.png", solidImage(2, 2)), "--save", project}),
                 "");
        QVERIFY(QDir(m_scratch->path()).rename("art", "sprites")
                && QFile::remove(m_scratch->path("sprites/b.png")));
        const CommandRun run = runCommand({"relink", project, m_scratch->path()});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err, "b.png");
        QCOMPARE(solidArea(exportedShapes(project + "#a").value("frames")[0]), 8);
        QCOMPARE(failureOf({"relink", project, m_scratch->write("c.png", solidImage(2, 2)), "--asset", "b"}),
                 "");
        QCOMPARE(openProject(project)->warnings, QStringList());
    }

    void aFolderWithABadFileLeavesTheProjectAsItWas()
    {
        const QString project = m_scratch->path("p.hitlab");
        QCOMPARE(failureOf({"fit", m_scratch->write("first.png", solidImage(2, 2)), "--save", project}), "");
        const QByteArray before = contentsOf(project);
        m_scratch->write("art/a.png", solidImage(2, 2));
        m_scratch->write("art/z.png", encoded(solidImage(2, 2)).left(40));
        VERIFY_CONTAINS(failureOf({"fit", m_scratch->path("art"), "--save", project}), "z.png");
        QCOMPARE(contentsOf(project), before);
    }

    void versionsAndStorageFoldersDoNotMixUpNames()
    {
        for (int shade = 100; const char *name : {"jab2-00", "jab2-01", "jab2-00-1.3", "jab2-01-1.3",
                                                  "jab3-00-1.3", "jab3-01-1.3"})
            m_scratch->write(QString("Monk/png/%1.png").arg(name), solidImage(4, 4, shade++));
        const QJsonObject monk = exportedShapes(m_scratch->path("Monk/png"), {"--character"});
        QCOMPARE(monk["name"], "Monk");
        QCOMPARE(animationsIn(monk),
                 (QMap<QString, qsizetype>{{"jab2", 2}, {"jab2-1.3", 2}, {"jab3-1.3", 2}}));
    }
};

HITLAB_SUITE(ModelCasesTest)

} // namespace hitlab::test

#include "model_cases_test.moc"
