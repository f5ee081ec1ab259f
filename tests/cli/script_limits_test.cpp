#include "core/collision/evaluate.h"
#include "core/lessons/grade.h"
#include "core/scripting/process_limits.h"
#include "core/scripting/script_messages.h"
#include "core/scripting/script_methods.h"
#include "core/scripting/script_process.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QProcess>
#include <QThreadPool>

namespace hitlab::test {

/// Scripts that crash, hang or eat memory end only their own process.
class ScriptLimitsTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    CommandRun check(const QString &script) const
    {
        const QString art = m_scratch.write("a.png", solidImage(3, 3));
        return runCommand({"check", art, art, "--script", script});
    }

    CommandRun exportWith(const QByteArray &body) const
    {
        const QString script =
            m_scratch.write("mine.js", "hitlab.registerExporter({id: 'mine', write() {" + body + "}});");
        return runCommand({"export", m_scratch.write("a.png", solidImage(3, 3)), "--script", script,
                           "--format", "mine", "--output", m_scratch.path("out")});
    }

    static Pair squaresApart(double x, int size = 3)
    {
        return {cornerAt(solidImage(size, size), 0, 0), cornerAt(solidImage(size, size), x, 0)};
    }

    static Outcome outcomeOf(const Method &method, const Pair &pair)
    {
        return evaluate(method, pair, {}).outcome;
    }

private slots:
    void aHarmfulScriptIsAnErrorAndTheNextOneRuns_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"cycle.js", "fill.js", "generator.js", "sparse.js"})
            QTest::newRow(name) << QString(name);
    }
    void aHarmfulScriptIsAnErrorAndTheNextOneRuns()
    {
        QFETCH(const QString, name);
        const CommandRun run = check(HITLAB_SOURCE_DIR "/tests/data/scripts/" + name);
        QCOMPARE(run.exitCode, 2);
        VERIFY_CONTAINS(run.err, name + ": ");
        QCOMPARE(check(m_scratch.write("good.js", QByteArray("function test() { return true; }"))).err, "");
    }

    void anExporterThatHangsWritesNothing()
    {
        const CommandRun run = exportWith("for (;;);");
        VERIFY_CONTAINS(run.err, "mine.js: it was stopped after 10 seconds");
        QVERIFY(!QFileInfo::exists(m_scratch.path("out")));
    }

    void anExporterThatEatsMemoryWritesNothing()
    {
        SKIP_ON_WINDOWS("Wine does not enforce a job's memory limit.");
        if (!scriptMemoryLimit())
            QSKIP("This build has no memory limit.");
        // It would end by itself, at 1 GiB.
        const CommandRun run = exportWith("const kept = []; while (kept.length < 64) kept.push(new "
                                          "Uint8Array(1 << 24)); return {'a.txt': ''};");
        QCOMPARE(run.exitCode, 2);
        VERIFY_CONTAINS(run.err, "mine.js: ");
        VERIFY_CONTAINS(run.err, "memory");
        QVERIFY(!QFileInfo::exists(m_scratch.path("out")));
    }

    void aHugeErrorIsCutShort()
    {
        const Method method = firstMethodOf({"s.js", "throw 'x'.repeat(1e6);"}, {});
        QVERIFY(outcomeOf(method, squaresApart(0)).reason.size() < 2000);
    }

    void aStoppedMethodIsNotRunAgain()
    {
        const Script script{"s.js", "function test(a, b) { while (b.x === 1); return true; }"};
        const Method method = firstMethodOf(script, {});
        QVERIFY(!method.moves(squaresApart(0), Trial(method, {}, false), {}));
        QCOMPARE(outcomeOf(method, squaresApart(0)).verdict, Verdict::Hit);
        VERIFY_CONTAINS(outcomeOf(method, squaresApart(1)).reason, "stopped after 2 seconds");
        VERIFY_CONTAINS(outcomeOf(method, squaresApart(0)).reason, "stopped after 2 seconds");
        QCOMPARE(outcomeOf(firstMethodOf(script, {}), squaresApart(0)).verdict, Verdict::Hit);
    }

    void aMethodThatThrowsIsRunAgainFromTheStart()
    {
        const Method method = firstMethodOf(
            {"s.js",
             "var runs = (runs || 0) + 1; function test(a, b) { if (b.x) throw 1; return runs === 1; }"},
            {});
        QCOMPARE(outcomeOf(method, squaresApart(1)).verdict, Verdict::NotApplicable);
        QCOMPARE(outcomeOf(method, squaresApart(0)).verdict, Verdict::Hit);
    }

    void processesThatShareAMapTryEveryOffset()
    {
        const Script boxes{
            "s.js", "function test(a, b) { return Math.abs(a.x - b.x) < 150 && Math.abs(a.y - b.y) < 150; }"};
        const Result<Grade> grade = gradeCode(boxes, squaresApart(7, 150), {Reference::Kind::Boxes});
        VERIFY_OK(grade);
        QCOMPARE(grade->moves, 305 * 305);
        QCOMPARE(grade->wrong(), 0);
    }

    void aBusyChildEndsWhenItsParentHasGone()
    {
        QProcess child;
        child.start(HITLAB_PROGRAM, {scriptChildFlag});
        QVERIFY(child.waitForReadyRead());
        QDataStream stream(&child);
        stream << ScriptRequest{ScriptRequest::Kind::Load, "for (;;);"};
        QVERIFY(!child.waitForFinished(200));
        child.closeWriteChannel();
        QVERIFY(child.waitForFinished());
    }

    void aMissingProgramIsAnErrorThatIsNotRemembered()
    {
        const Method method = firstMethodOf({"s.js", "function test() { return true; }"}, {});
        // A new thread has no idle child.
        const auto runOnNewThread = [&] {
            Outcome outcome;
            QThreadPool pool;
            pool.start([&] { outcome = outcomeOf(method, squaresApart(0)); });
            pool.waitForDone();
            return outcome;
        };
        setScriptProgram(m_scratch.path("missing"));
        const Outcome failed = runOnNewThread();
        setScriptProgram(HITLAB_PROGRAM);
        VERIFY_CONTAINS(failed.reason, "s.js: Hitlab could not start");
        QCOMPARE(runOnNewThread().verdict, Verdict::Hit);
    }
};

HITLAB_SUITE(ScriptLimitsTest)

} // namespace hitlab::test

#include "script_limits_test.moc"
