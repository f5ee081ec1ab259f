#include "core/base/backups.h"
#include "core/project/project_file.h"
#include "tests/support/imports.h"
#include "tests/support/work.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace hitlab::test {

/// The project file, and the commands that read and write it.
class ProjectsTest : public QObject
{
    Q_OBJECT

    /// Saved by the first release. It must never be changed.
    const QString m_version1 = HITLAB_SOURCE_DIR "/tests/data/version-1/scene.hitlab";
    std::unique_ptr<Scratch> m_scratch;

    QString copyOfVersion1(const QByteArray &from = {}, const QByteArray &to = {}) const
    {
        m_scratch->write("a#b/art/sheet.ppm",
                         contentsOf(QFileInfo(m_version1).dir().filePath("art/sheet.ppm")));
        return m_scratch->write("a#b/p.hitlab", contentsOf(m_version1).replace(from, to));
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void aVersion1FileOpensWhole()
    {
        const Result<OpenedProject> opened = openProject(m_version1);
        VERIFY_OK(opened);
        QCOMPARE(opened->warnings, QStringList());
        const Project &project = opened->scene.project;
        const PosedSprite hero = opened->scene.posed(project.sprites[0]);
        QVERIFY((hero.pose() == Pose{{-3.5, 7}, 33.3, {2, 0.5}, true, true, Vec2{1, 2}}));
        QCOMPARE(hero.threshold(), 40);
        QCOMPARE(rowsOf(hero.image()), (QStringList{"##", ".#"}));
        QCOMPARE(rowsOf(hero.silhouette()->mask()), (QStringList{"..", "##"}));
        const QList<Hitbox> expected{
            {"a", "body", Box{-1, 0.5, 3, 2.5}},
            {"b", "hit", OrientedBox{{10.25, 1}, {3, 1}, 30}},
            {"c", "hurt", Circle{{1, 1}, 1.5}},
            {"d", "hurt", Capsule{{0, 0}, {0, 4}, 1}},
            {"e", "抓 \"grab\"", Polygon{{{0, 0}, {9, 0}, {0, 9}}, {{{1, 1}, {1, 3}, {3, 1}}}}}};
        QVERIFY(hero.frame().hitboxes == expected);
        QCOMPARE(project.assets[1].frameCount(), 2);
        QCOMPARE(project.options["tink.accuracy"], 2.0);
        QVERIFY(project.kinds.meet("hurt", "hit") && !project.kinds.meet("body", "hit"));
        QCOMPARE(project.kinds.colorOf("抓 \"grab\""), 0xFF102030);

        const QDir folder = QFileInfo(m_version1).dir();
        QCOMPARE(describe(*projectFromText(*projectToText(opened->scene, folder), folder)),
                 describe(opened->scene));
    }

    void aVersion3FileOpensWhole()
    {
        const QString path = HITLAB_SOURCE_DIR "/tests/data/version-3/scene.hitlab";
        const Result<OpenedProject> opened = openProject(path);
        VERIFY_OK(opened);
        QCOMPARE(opened->notes, QStringList());
        const QDir folder = QFileInfo(path).dir();
        QCOMPARE(describe(*projectFromText(*projectToText(opened->scene, folder), folder)),
                 describe(opened->scene));
        QCOMPARE(describe(opened->scene), describe(*readProject(path)));

        QStringList causes;
        for (const QJsonValue item : runCommand({"review", path, "--json"}).json().value("review").toArray())
            causes += item["cause"].toString() + u' ' + item["frame"].toString();
        QCOMPARE(causes, (QStringList{"guessed 2", "lost 3", "new 0"}));
        VERIFY_CONTAINS(runCommand({"verify", path}).out, "pass  the fist lands\nFAIL  on a lost frame");

        QCOMPARE(runCommand({"export", path, "--format", "json", "--output", m_scratch->path()}).exitCode, 0);
        const QJsonDocument exported =
            QJsonDocument::fromJson(contentsOf(m_scratch->path("hero.shapes.json")));
        const auto json = [](const char *text) {
            return QJsonDocument::fromJson(quoted(QString("[%1]").arg(text)))[0];
        };
        QJsonObject jab = exported["animations"][0].toObject();
        QCOMPARE(jab.take("steps").toArray().size(), 2);
        QCOMPARE(QJsonValue(jab), json("{'name':'jab','frames':[2,3],'loop':true,'durations':[100,100]}"));
        const QJsonValue frames = exported["frames"];
        QCOMPARE(QJsonValue(QJsonArray{frames[0]["pivot"], frames[1]["pivot"], frames[2]["pivot"]}),
                 json("[[2,4],[2,3],[1,4]]"));
        // One property each from the key, the track, the asset and the kind.
        QCOMPARE(frames[2]["hitboxes"][0]["properties"],
                 json("{'damage':12,'sound':'thud','heavy':true,'knockback':[1,0]}"));
        QCOMPARE(frames[2]["points"], json("[{'name':'hand','x':3.5,'y':2,'properties':{'grip':'left'}}]"));
    }

    void aVersion4FileOpensWhole()
    {
        const QString path = HITLAB_SOURCE_DIR "/tests/data/version-4/scene.hitlab";
        const Result<OpenedProject> opened = openProject(path);
        VERIFY_OK(opened);
        QCOMPARE(opened->warnings + opened->notes, QStringList());
        const Project &project = opened->scene.project;
        const Asset &scout = *project.findAsset("scout");
        QVERIFY(scout.work.facing == Facing::Left);
        QVERIFY(scout.keysOf(0).first().origin == KeyOrigin::Fitted);
        QVERIFY(scout.frame({2, {"run"}}).hitboxes.last().properties["damage"] == PropertyValue(7.0));
        QCOMPARE(scout.frame({2, {"feint"}}).hitboxes.size(), 1);
        QCOMPARE(scout.animation("feint").steps, (QList<AnimationStep>{{2, 40}, {2, 0, {{3, 0}, true}}}));
        QCOMPARE(project.findAsset("m")->frame(0).hitboxes.size(), 1);
        const QDir folder = QFileInfo(path).dir();
        QCOMPARE(describe(*projectFromText(*projectToText(opened->scene, folder), folder)),
                 describe(opened->scene));
    }

    void aMovedFolderStillOpens()
    {
        copyOfVersion1();
        QVERIFY(QDir(m_scratch->path()).rename("a#b", "搬 moved"));
        QCOMPARE(openProject(m_scratch->path("搬 moved/p.hitlab"))->warnings, QStringList());
    }

    void missingArtKeepsItsWorkThroughASave()
    {
        const QString path = copyOfVersion1();
        QVERIFY(QFile::rename(m_scratch->path("a#b/art/sheet.ppm"), m_scratch->path("away.ppm")));
        const Result<OpenedProject> opened = openProject(path);
        VERIFY_CONTAINS(opened->warnings.join(' '), "sheet.ppm: no such file");
        VERIFY_OK(saveProject(opened->scene, path));

        VERIFY_CONTAINS(runCommand({"info", path + "#hero"}).err, "sheet.ppm: no such file");

        QVERIFY(QFile::rename(m_scratch->path("away.ppm"), m_scratch->path("a#b/art/sheet.ppm")));
        const Scene again = openProject(path)->scene;
        QCOMPARE(describe(again), describe(openProject(copyOfVersion1())->scene));
    }

    void aFrameThatTheArtLosesKeepsItsWork()
    {
        const QString path = copyOfVersion1("\"width\": 2, \"height\": 2, \"margin\"",
                                            "\"width\": 4, \"height\": 2, \"margin\"");
        const Result<OpenedProject> opened = openProject(path);
        VERIFY_CONTAINS(opened->warnings.join(' '), "no longer has the frame '1'");
        VERIFY_CONTAINS(*projectToText(opened->scene, QDir()), "oriented-box");
    }

    void aBadProjectSaysWhatIsWrong_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *from, const char *to, const char *cause) {
            QTest::newRow(cause) << from << to << cause;
        };
        row("'version': 1", "'version': 99", "newer Hitlab, in format version 99");
        row("'version': 1,", "\n<<<<<<< HEAD\n'version': 1,\n=======\n'version': 2,\n>>>>>>> theirs\n",
            "merge-conflict markers");
        row("hitlab-project", "other", "not a Hitlab project");
        row("'tink.accuracy': 2}\n}", "", "cut off");
        row("'radius': 1.5", "'radius': -1", "size is not above 0");
        row("'radius': 1.5", "'radius': 1e9", "past the limit of 65,536");
        row("[9, 0], [0, 9]]", "[9, 0]]", "three points");
        row("'type': 'circle'", "'type': 'blob'", "'blob'");
        row("'kind': 'hit'", "'kind': 'zap'", "'zap' is not among");
        row("'asset': 'ring'", "'asset': 'gone'", "sprite 'ring': there is no asset 'gone'");
        row("'name': 'parts'", "'name': 'sheet'", "used twice");
        row("'scale': [2, 0.5]", "'scale': [200, 1]", "hero: the scale");
        row("'size': [48, 48]", "'size': [99999, 48]", "16,384");
        row("'threshold': 40", "'threshold': 0", "threshold");
        row("[[1, 0, 1]]", "[[1, 0]]", "[y, x, length]");
    }

    void aBadProjectSaysWhatIsWrong()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const QString, cause);
        const CommandRun run = runCommand({"info", copyOfVersion1(quoted(from), quoted(to)) + "#ring"});
        QCOMPARE(run.exitCode, 2);
        VERIFY_CONTAINS(run.err, "p.hitlab: ");
        VERIFY_CONTAINS(run.err, cause);
    }

    void anUnknownKeyAnywhereIsNamedAndSavedAgain()
    {
        m_scratch->write("hero.pbm", contentsOf(HITLAB_SOURCE_DIR "/tests/data/version-3/hero.pbm"));
        const QByteArray clean = contentsOf(HITLAB_SOURCE_DIR "/tests/data/version-3/scene.hitlab");
        const QRegularExpression usersNames("\"(properties|pictures|figures)\": $");
        int tried = 0;
        for (qsizetype brace = clean.indexOf('{'); brace >= 0; brace = clean.indexOf('{', brace + 1)) {
            if (usersNames.match(clean.left(brace)).hasMatch() || clean[brace + 1] == '}')
                continue;
            const QString path = m_scratch->write(
                "p.hitlab", QByteArray(clean).insert(brace + 1, quoted("'hitbx': [1, {'a': 'é'}],")));
            const Result<OpenedProject> opened = openProject(path);
            VERIFY_OK(opened);
            VERIFY_CONTAINS(opened->warnings.value(0), "p.hitlab: the key 'hitbx' is not known");
            VERIFY_OK(saveProject(opened->scene, path, opened->digest));
            VERIFY_CONTAINS(contentsOf(path), quoted("'hitbx': [1, {'a': 'é'}]"));
            QCOMPARE(readProject(path)->project.unknownKeys, opened->scene.project.unknownKeys);
            ++tried;
        }
        QVERIFY(tried > 20);
    }

    void aMisspeltKeyOutlivesItsTrack()
    {
        const QString art = m_scratch->write("s.png", solidImage(8, 4));
        const QString path = m_scratch->path("p.hitlab");
        QCOMPARE(runCommand({"fit", art, "--grid", "4x4", "--shape", "box", "--save", path}).exitCode, 0);
        m_scratch->write("p.hitlab", contentsOf(path).replace(quoted("'keys'"), quoted("'hitbox'")));
        for (const QStringList &command :
             {QStringList{"info", path},
              {"verify", path},
              {"review", path, "--accept"},
              {"fit", art, "--save", path},
              {"export", path, "--format", "json", "--output", m_scratch->path("out")}}) {
            const CommandRun run = runCommand(command);
            QCOMPARE(run.exitCode, 0);
            QVERIFY2(run.err.count("hitbox' is not known at ") == 1, qPrintable(command[0] + run.err));
        }
        const QJsonValue keys = QJsonDocument::fromJson(contentsOf(path))["tracks > 's/body' > hitbox"];
        QCOMPARE(keys[1]["width"], 4);
    }

    void noReleasedKeyIsUnknown()
    {
        for (int version = 1; version <= projectFormatVersion; ++version) {
            const Result<StoredProject> stored =
                readProject(QString(HITLAB_SOURCE_DIR "/tests/data/version-%1/scene.hitlab").arg(version));
            VERIFY_OK(stored);
            QCOMPARE(stored->warnings, QStringList());
        }
    }

    void whatWouldNotOpenIsNotSaved()
    {
        const QString path = copyOfVersion1();
        StoredProject stored = *readProject(path);
        stored.project.options["tink.accuracy"] = -5;
        VERIFY_CONTAINS(errorOf(saveProject(stored, path, stored.digest)),
                        "p.hitlab: the project would not open again");
        QCOMPARE(contentsOf(path), contentsOf(m_version1));
    }

    void twoTilesetsOfManyClassesOpenAgain()
    {
        const QString path = m_scratch->path("p.hitlab");
        m_scratch->write("tile.png", solidImage(4, 4));
        for (const QString name : {"a", "b"}) {
            QString objects;
            for (int i = 0; i < 127; ++i)
                objects += QString("<object id='%2' type='%1%2' x='0' y='0' width='2' height='2'/>")
                               .arg(name)
                               .arg(i + 1);
            const QString tileset = m_scratch->write(
                name + ".tsx",
                quoted("<tileset name='t' tilewidth='4' tileheight='4' tilecount='1' columns='1'><image "
                       "source='tile.png' width='4' height='4'/><tile id='0'><objectgroup>"
                       + objects + "</objectgroup></tile></tileset>"));
            QCOMPARE(runCommand({"fit", tileset, "--save", path}).exitCode, 0);
        }
        QCOMPARE(readProject(path)->project.kinds.kinds().size(), KindTable().kinds().size() + 254);
    }

    void aSaveThatRunsOutOfRoomLeavesTheOldFileWhole()
    {
#ifdef Q_OS_UNIX
        const QString path = copyOfVersion1();
        const Project project = openProject(path)->scene.project;
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{200, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        const Result<SavedProject> saved = saveProject({project}, path, fileDigest(path));
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_CONTAINS(errorOf(saved), "p.hitlab: cannot be written");
        QCOMPARE(contentsOf(path), contentsOf(m_version1));
        QCOMPARE(QFileInfo(path).dir().entryList(QDir::Files), QStringList{"p.hitlab"});
#else
        QSKIP("needs a limit on file sizes");
#endif
    }

    void fitReportsShapesInTheFixedForm()
    {
        const QString path = m_scratch->write("bar.png", imageOf({"....", ".##."}));
        QJsonObject frame =
            runCommand({"fit", path, "--tolerance", "0", "--json", "--picture", m_scratch->path("fit.png")})
                .json()
                .value("frames")[0]
                .toObject();
        QCOMPARE(frame.take("file").toString(), path);
        QCOMPARE(frame, QJsonDocument::fromJson(
                            quoted("{'name':'bar.png','vertices':4,'missed':0,'extra':0,'solid':2,'shapes':"
                                   "[{'type':'polygon','outline':[[1,1],[3,1],[3,2],[1,2]],'holes':[]}]}"))
                            .object());
        QVERIFY(!QImage(m_scratch->path("fit.png")).isNull());
        for (const char *flags : {"--shape blob", "--vertices 2", "--shape boxes --vertices 3",
                                  "--tolerance -1", "--tag run", "--frame 1"}) {
            const CommandRun run = runCommand(QStringList{"fit", path} + QString(flags).split(' '));
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.err, QString(flags).split(' ').filter("--").last());
        }
    }

    void fitSavesIntoAProjectThatCommandsThenRead()
    {
        const QString path = copyOfVersion1();
        const QString sheet = m_scratch->write("two.png", imageOf({"#...", "##.#"}));
        QCOMPARE(runCommand({"fit", sheet, "--grid", "2x2", "--shape", "box", "--save", path}).exitCode, 0);
        const QByteArray first = contentsOf(path);
        QCOMPARE(runCommand({"fit", path + "#two", "--shape", "box", "--save", path}).exitCode, 0);
        QCOMPARE(contentsOf(path), first);
        QCOMPARE(openProject(path)->scene.project.assets[0].frame(1).hitboxes.size(), 5);

        const auto verdictAt = [&](const QString &pose) {
            return runCommand({"check", path + "#two", path + "#two", "--a", "x=0,y=0", "--b", pose,
                               "--method", "hitboxes", "--json"})
                .json()
                .value("methods")[0]["verdict"];
        };
        QCOMPARE(verdictAt("frame=1,x=0,y=-1"), "hit");
        QCOMPARE(verdictAt("frame=1,x=1,y=0"), "miss");
        VERIFY_CONTAINS(runCommand({"info", path + "#nobody"}).err, "its sprites are: hero, ring, two");
        QCOMPARE(runCommand({"fit", sheet, "--save", sheet}).exitCode, 2);
    }

    void fitRespectsWhatTheTargetProjectHolds()
    {
        const QString path = copyOfVersion1(quoted("'kind': 'hit'"), quoted("'kind': 'hurt'"));
        const QString sheet = m_scratch->path("a#b/art/sheet.ppm");
        const QString key = QJsonDocument::fromJson(contentsOf(path))["assets"][0]["key"].toString();
        const QStringList fit{"fit", sheet,     "--grid", "2x2",    "--spacing", "1", "--key",
                              key,   "--shape", "box",    "--json", "--save",    path};
        const CommandRun run =
            runCommand(fit + QStringList{"--threshold", "40", "--kind", "hurt", "--replace"});
        // The art of that frame is two rows high, and its edited mask one.
        QCOMPARE(run.json()["frames"][1]["shapes"][0]["height"], 1);
        VERIFY_CONTAINS(run.err, "'hurt', and removes them: b, d");
        VERIFY_CONTAINS(runCommand(fit).err, "saved as 'sheet_2'");

        const QString other = m_scratch->write("other.png", solidImage(2, 2));
        for (const QString &picture : {path, sheet})
            VERIFY_CONTAINS(runCommand({"fit", other, "--save", path, "--picture", picture}).err,
                            "would overwrite");
        VERIFY_CONTAINS(runCommand({"fit", other, "--save", path + "#hero"}).err, "without #NAME");
    }

    void fitsThatRunSideBySideAllReachTheProject()
    {
        const QString path = m_scratch->path("p.hitlab");
        std::array<QProcess, 6> programs;
        for (size_t i = 0; i < programs.size(); ++i)
            programs.at(i).start(
                HITLAB_PROGRAM,
                {"fit", m_scratch->write(QString("s%1.png").arg(i), solidImage(2, 2)), "--save", path});
        for (QProcess &program : programs)
            QVERIFY(program.waitForFinished());
        QCOMPARE(readProject(path)->project.sprites.size(), 6);
    }

    void aProjectOpensThroughLinks()
    {
#ifdef Q_OS_UNIX
        const QString art = m_scratch->write("real/art/a.png", solidImage(2, 2));
        QVERIFY(QDir(m_scratch->path()).mkpath("real/work"));
        QVERIFY(QFile::link(m_scratch->path("real/work"), m_scratch->path("work")));
        QVERIFY(QFile::link(m_scratch->path("real/art"), m_scratch->path("art")));
        for (const QString &input : {m_scratch->path("art/a.png"), art})
            QCOMPARE(runCommand({"fit", input, "--save", m_scratch->path("work/p.hitlab")}).exitCode, 0);
        QVERIFY(QFile::link(m_scratch->path("work/p.hitlab"), m_scratch->path("p.hitlab")));
        for (const char *name : {"real/work/p.hitlab", "work/p.hitlab", "p.hitlab"}) {
            const Result<OpenedProject> opened = openProject(m_scratch->path(name));
            QCOMPARE(opened->warnings, QStringList());
            QCOMPARE(opened->scene.project.assets.size(), 1);
        }
        VERIFY_CONTAINS(contentsOf(m_scratch->path("p.hitlab")), "\"../art/a.png");
#else
        QSKIP("needs symbolic links");
#endif
    }

    void commandsUseAProjectsPoseAndEditedMask()
    {
        const QString path = copyOfVersion1();
        QCOMPARE(runCommand({"check", path + "#ring", path + "#hero", "--json"}).json()["hit"], false);
        QCOMPARE(
            runCommand({"check", path + "#ring", path + "#hero", "--b", "x=-18", "--json"}).json()["hit"],
            true);
        QCOMPARE(runCommand({"export", path + "#hero", "--pose", "frame=1,angle=0,scale=1,flip=none,x=0",
                             "--format", "mask-png", "--output", m_scratch->path()})
                     .exitCode,
                 0);
        QCOMPARE(rowsOf(QImage(m_scratch->path("hero.mask.png"))), (QStringList{"..", "##"}));
        QCOMPARE(runCommand({"export", path, "--format", "mask-png", "--output", m_scratch->path(), "--json"})
                     .json()["files"]
                     .toArray()
                     .size(),
                 5);
    }
};

HITLAB_SUITE(ProjectsTest)

} // namespace hitlab::test

#include "projects_test.moc"
