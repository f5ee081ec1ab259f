#include "core/base/xml.h"
#include "tests/support/engine_runs.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QLibraryInfo>
#include <QRegularExpression>

namespace hitlab::test {

/// The Chinese translation against the source.
class TranslationTest : public QObject
{
    Q_OBJECT

    /// The translation of each "context: source".
    static QMap<QString, QString> messagesIn(const QString &path)
    {
        QMap<QString, QString> messages;
        const Result<XmlDocument> file = XmlDocument::parse(contentsOf(path));
        for (const XmlElement context : file->root().children("context")) {
            for (const XmlElement message : context.children("message")) {
                const XmlElement translation = message.child("translation");
                messages[context.child("name").text() + ": " + message.child("source").text()] =
                    translation.hasAttribute("type")
                        ? QString()
                        : translation.text().trimmed() + translation.child("numerusform").text();
            }
        }
        return messages;
    }

    static QSet<QString> placeholdersIn(const QString &text)
    {
        QSet<QString> found;
        for (const QRegularExpressionMatch &match : QRegularExpression("%[1-9n]").globalMatch(text))
            found.insert(match.captured());
        return found;
    }

private slots:
    void everyStringIsTranslatedAndNoneIsStale()
    {
        SKIP_ON_WINDOWS("It checks the sources, with a tool that the Windows build lacks.");
        const Scratch scratch;
        const QString root = HITLAB_SOURCE_DIR;
        const CommandRun run =
            runProcess(QLibraryInfo::path(QLibraryInfo::BinariesPath) + "/lupdate",
                       {root + "/app", root + "/core", "-I", root, "-ts", scratch.path("now.ts")});
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        QMap<QString, QString> translated = messagesIn(root + "/resources/translations/hitlab_zh_CN.ts");
        const QStringList sources = messagesIn(scratch.path("now.ts")).keys();
        QVERIFY(sources.size() > 1000);
        for (const QString &source : sources) {
            const QString chinese = translated.take(source);
            QVERIFY2(!chinese.isEmpty() && placeholdersIn(chinese) == placeholdersIn(source),
                     qPrintable(source));
            // Under any other context it would never be looked up.
            QVERIFY2(source.startsWith(u"hitlab:"), qPrintable(source));
        }
        QCOMPARE(translated.keys(), QStringList());
    }

    void theCommandLineIsEnglishUnlessAsked()
    {
        const Scratch scratch;
        const QString art = scratch.write("a.png", solidImage(2, 2));
        const QStringList check{"check", art, art, "--json"};
        const QRegularExpression chinese("\\p{Han}");
        QVERIFY(!runProcess(HITLAB_PROGRAM, check, {"LC_ALL=zh_CN.UTF-8", "LANGUAGE=zh_CN"})
                     .out.contains(chinese));
        const QJsonArray methods = runProcess(HITLAB_PROGRAM, check + QStringList{"--language", "zh_CN"})
                                       .json()
                                       .value("methods")
                                       .toArray();
        QCOMPARE(methods.first()["id"], "exact");
        QCOMPARE(methods.first()["verdict"], "hit");
        for (const QJsonValue method : methods)
            QVERIFY2(method["reason"].toString().contains(chinese), qPrintable(method["id"].toString()));
        QVERIFY(runProcess(HITLAB_PROGRAM, {"--language=zh_CN", "--help"})
                    .out.section("check A B", 1)
                    .section(u'\n', 0, 0)
                    .contains(chinese));
        QCOMPARE(runProcess(HITLAB_PROGRAM, check + QStringList{"--language", "xx"}).exitCode, 2);
    }
};

HITLAB_SUITE(TranslationTest)

} // namespace hitlab::test

#include "translation_test.moc"
