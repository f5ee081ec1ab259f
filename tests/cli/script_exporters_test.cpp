#include "core/project/project_file.h"
#include "tests/support/export_scene.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>

namespace hitlab::test {

/// Export formats from users' JavaScript.
class ScriptExportersTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    QString scriptWriting(const QByteArray &body) const
    {
        return m_scratch->write("mine.js",
                                "hitlab.registerExporter({id: 'mine', write(art) {\n" + body + "\n}});");
    }
    CommandRun exportWith(const QString &script, const QString &format = "mine") const
    {
        return runCommand({"export", m_scratch->write("a.png", solidImage(5, 3)), "--script", script,
                           "--format", format, "--output", m_scratch->path("out")});
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void theManualsExampleWritesItsFileAndKeepsAnothers()
    {
        const QString page = contentsOf(HITLAB_SOURCE_DIR "/resources/docs/scripts.md");
        const QString script = m_scratch->write(
            "sizes.js", "\xEF\xBB\xBF" + page.section("```js\n", 1).section("```", 0, 0).toUtf8());
        m_scratch->write("out/a.txt", QByteArray("mine"));
        const CommandRun run = exportWith(script, "sizes");
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(contentsOf(m_scratch->path("out/a.txt")), "5");
        QCOMPARE(contentsOf(m_scratch->path("out/.hitlab-backups/a.txt.bak")), "mine");
    }

    void aFaultNamesTheScriptAndWritesNothing_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *body, const char *message) {
            QTest::newRow(body) << QByteArray(body) << QString(message);
        };
        row("let a = 1;\nreturn nothing;", "line 3: ReferenceError");
        row("\n\nlet 3;", "line 4: SyntaxError");
        row("\nthrow 'no';", "line 3: no");
        row("const f = () => f() + 1; f();", "RangeError");
        row("return require('fs');", "require is not defined");
        row("return new XMLHttpRequest();", "XMLHttpRequest is not defined");
        row("return 'text';", "must return an object");
        row("return {'a.txt': 5};", "no text for the file 'a.txt'");
        row("return {'a': '', 'a/b': ''};", "both as a file and as a folder");
        row("}}); while (true) try {} catch (e) {} ({a() {", "stopped after 2 seconds");
        for (const char *name : {"../x", "a/../../x", "/x", "..\\\\x", ".hitlab-written", "", "a/"})
            row(QByteArray("return {'ok.txt': '', '" + QByteArray(name) + "': ''};"), "may not write");
    }
    void aFaultNamesTheScriptAndWritesNothing()
    {
        QFETCH(const QByteArray, body);
        QFETCH(const QString, message);
        const CommandRun run = exportWith(scriptWriting(body));
        QCOMPARE(run.exitCode, 2);
        VERIFY_CONTAINS(run.err, "mine.js: ");
        VERIFY_CONTAINS(run.err, message);
        QVERIFY(!QFileInfo::exists(m_scratch->path("out")));
    }

    void aLinkLeadsNoFileOutOfTheFolder()
    {
        QVERIFY(QDir(m_scratch->path()).mkpath("out") && QDir(m_scratch->path()).mkpath("other"));
        QVERIFY(QFile::link(m_scratch->path("other"), m_scratch->path("out/link")));
        QCOMPARE(exportWith(scriptWriting("return {'link/x': ''};")).exitCode, 2);
        QVERIFY(QDir(m_scratch->path("other")).isEmpty());
    }

    void aProjectsScriptRunsOnlyWhenItIsNamed()
    {
        const ExportScene scene;
        const QString script = scriptWriting("hitlab.warn('mind'); return {'n.txt': art.name};");
        Project project = scene.project;
        project.exports = {
            {.format = "mine", .folder = m_scratch->path("out"), .oneFile = "all", .script = script}};
        VERIFY_OK(saveProject({project}, scene.path));
        VERIFY_CONTAINS(runCommand({"export", scene.path}).err, "add --script " + script);
        VERIFY_CONTAINS(runCommand({"export", scene.path, "--script", script}).err, "all: mind");
        QCOMPARE(contentsOf(m_scratch->path("out/n.txt")), "all");
        QVERIFY(QFile::remove(script));
        QCOMPARE(readProject(scene.path)->project.exports, project.exports);
    }

    void defoldGetsCounterClockwiseHullsAboutThePivot()
    {
        const ExportScene scene;
        scene.exported("defold", {"--script", HITLAB_SOURCE_DIR "/resources/scripts/defold.js"});
        const QDir folder(scene.scratch.path("defold/hero"));
        const IntRect window{-2, -2, 50, 40};
        for (const int index : {0, 1, 2, 4}) {
            const Frame frame = scene.asset().frames[index];
            const QString object =
                contentsOf(folder.filePath(folder.entryList({QString::number(index) + "_*.go"}).value(0)));
            QList<Hitbox> read;
            const QStringList components = object.split("embedded_components").mid(1);
            for (const QString &component : components) {
                const QString kind = QRegularExpression("group: ..([a-z]+)").match(component).captured(1);
                std::vector<double> numbers;
                for (const QRegularExpressionMatch &match :
                     QRegularExpression("data: (-?[0-9.]+)").globalMatch(component))
                    numbers.push_back(match.captured(1).toDouble());
                for (const QRegularExpressionMatch &hull :
                     QRegularExpression(R"(index: (\d+)\\n +count: (\d+))").globalMatch(component)) {
                    Ring ring;
                    for (int at = hull.captured(1).toInt(); std::ssize(ring) < hull.captured(2).toInt() / 3;
                         at += 3)
                        ring.push_back({numbers.at(at), numbers.at(at + 1)});
                    QVERIFY(signedArea(ring) > 0 && ring.size() <= 16);
                    read.append(
                        {{}, kind, Polygon{Affine{1, 0, 0, -1, frame.pivot().x, frame.pivot().y}.map(ring)}});
                }
            }
            QSet<QString> kinds;
            for (const Hitbox &hitbox : frame.hitboxes)
                kinds += hitbox.kind;
            QCOMPARE(components.size(), kinds.size());
            const QStringList expected = kindsPicture(frame.hitboxes, window, 0.001);
            QCOMPARE(withDoubts(kindsPicture(read, window), expected), expected);
        }
    }
};

HITLAB_SUITE(ScriptExportersTest)

} // namespace hitlab::test

#include "script_exporters_test.moc"
