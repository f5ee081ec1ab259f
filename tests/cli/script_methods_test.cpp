#include "core/analysis/contact_map.h"
#include "core/collision/evaluate.h"
#include "core/collision/method_list.h"
#include "core/scripting/script_methods.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>

namespace hitlab::test {

/// Collision methods from users' JavaScript.
class ScriptMethodsTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    CommandRun run(const QString &command, const QByteArray &script, const QStringList &flags = {}) const
    {
        const QString art = m_scratch.write("a.png", imageOf({"##.", "#.."}));
        return runCommand(
            QStringList{command, art, art, "--script", m_scratch.write("s.js", script), "--json"} + flags);
    }

private slots:
    void aScriptsMethodIsOneMoreRow()
    {
        const QByteArray script =
            "hitlab.registerMethod({id: 'own', name: 'Own', test: (a, b) => b.x - a.x === 7 && a.width === 2 "
            "&& a.height === 3 && b.alpha.join() === '255,255,0,255,0,0'})";
        const QJsonArray methods =
            run("check", script, {"--a", "angle=90,pivot-x=0,pivot-y=0", "--b", "x=5,pivot-x=0,pivot-y=0"})
                .json()
                .value("methods")
                .toArray();
        QCOMPARE(methods.size(), std::ssize(allMethods()) + 1);
        QCOMPARE(methods.last()["id"], "own");
        QCOMPARE(methods.last()["verdict"], "hit");
        QCOMPARE(methods.last()["agrees"], false);
    }

    void theMapGradesItAtEveryOffset()
    {
        const QJsonObject map = run("map", "function test() {}", {"--method", "mine"}).json();
        // Three pixels against themselves have seven differences.
        QCOMPARE(map["falseMisses"], 7);
        QCOMPARE(map["falseHits"], 0);
    }

    void aFaultIsAnErrorWithItsLine()
    {
        for (const char *command : {"check", "map"}) {
            const CommandRun failed =
                run(command, "function test(a) {\n\n  return a.no.x;\n}", {"--method", "mine"});
            QCOMPARE(failed.exitCode, 2);
            VERIFY_CONTAINS(failed.err, "s.js: line 3: TypeError");
        }
        VERIFY_CONTAINS(run("check", "hitlab.registerMethod({id: 'exact', test() {}})").err, "is built in");
    }

    void theCodeToTakeAwayAgreesWithItsMethod_data()
    {
        QTest::addColumn<QString>("path");
        for (const Method &method : allMethods()) {
            // The lines for an engine run in that engine.
            if (method.engine)
                continue;
            const QStringList files = QDir(":/code").entryList({method.id + ".*"});
            QCOMPARE(files.size(), 1);
            if (files.first().endsWith(u".js"))
                QTest::newRow(qPrintable(method.id)) << ":/code/" + files.first();
        }
    }
    void theCodeToTakeAwayAgreesWithItsMethod()
    {
        QFETCH(const QString, path);
        const auto sprite = [](const QStringList &rows) {
            return PosedSprite("s", {"s", Art(imageOf(rows)), Vec2{}}, 1, {});
        };
        const Pair pair(sprite({"........", ".###....", ".#.##...", ".#..###.", ".##.....", "........"}),
                        sprite({"....#", "..###", "###..", "#....", "....."}));
        const Result<ContactMap> expected = mapContacts(**findMethod(QFileInfo(path).baseName()), pair, {});
        const Result<ContactMap> found = mapContacts(firstMethodOf(*Script::read(path), {}), pair, {});
        VERIFY_OK(found);
        const IntRect area = expected->hits.area().united(found->hits.area());
        QVERIFY(found->hits.bits.count() > 0
                && found->hits.over(area).bits == expected->hits.over(area).bits);
    }
};

HITLAB_SUITE(ScriptMethodsTest)

} // namespace hitlab::test

#include "script_methods_test.moc"
