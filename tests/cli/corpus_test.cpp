#include "core/import/color_key.h"
#include "core/import/slicing.h"
#include "tests/support/imports.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace hitlab::test {

/// Real art from other people, against values that were worked out without Hitlab.
class CorpusTest : public QObject
{
    Q_OBJECT

    QDir m_corpus;
    QJsonObject m_expected;

    static QStringList flagsFor(const QJsonValue &file)
    {
        QStringList flags{"--json"};
        const auto number = [](const QJsonValue &value) { return QString::number(value.toInt()); };
        if (file["kind"] == "irregular")
            flags += "--islands";
        if (file["kind"] == "grid")
            flags += {"--grid",    number(file["cell"][0]) + 'x' + number(file["cell"][1]),
                      "--margin",  number(file["margin"]),
                      "--spacing", number(file["spacing"])};
        if (file["colour_key"].isString())
            flags += {"--key", file["colour_key"].toString()};
        return flags;
    }

private slots:
    void initTestCase()
    {
        const QString path = sharedPath("corpus");
        if (path.isEmpty())
            QSKIP("HITLAB_SHARED is not set");
        m_corpus = QDir(path);
        m_expected =
            QJsonDocument::fromJson(contentsOf(m_corpus.filePath("expected.json")))["files"].toObject();
        QVERIFY(m_expected.size() > 100);
    }

    void infoMatchesEveryFrame_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : m_expected.keys()) {
            if (m_expected.value(name)["kind"] != "rect-list")
                QTest::newRow(qPrintable(name)) << name;
        }
    }

    void infoMatchesEveryFrame()
    {
        QFETCH(const QString, name);
        const QJsonValue file = m_expected.value(name);
        const CommandRun run = runCommand(QStringList{"info", m_corpus.filePath(name)} + flagsFor(file));
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        const QJsonObject info = run.json();
        const QJsonArray frames = info["frames"].toArray();
        QCOMPARE(frames.size(), file["frames"].toArray().size());
        for (qsizetype i = 0; i < frames.size(); ++i) {
            const QJsonValue ours = frames[i];
            const QJsonValue theirs = file["frames"][i];
            const QString index =
                theirs["index"].toInt(-1) >= 0 ? '_' + QString::number(theirs["index"].toInt()) : QString();
            QCOMPARE((QJsonArray{ours["name"], ours["width"], ours["height"], ours["solid"], ours["box"]}),
                     (QJsonArray{theirs["name"].toString() + index, theirs["w"], theirs["h"],
                                 theirs["alpha_count"], theirs["bbox"]}));
            if (file["durations_ms"].isArray())
                QCOMPARE(ours["duration"], file["durations_ms"][i]);
        }
        for (qsizetype i = 0; i < file["tags"].toArray().size(); ++i) {
            for (const char *key : {"name", "from", "to", "direction"})
                QCOMPARE(info["animations"][i][key], file["tags"][i][key]);
        }
    }

    void asepriteColoursMatchItsOwnExports()
    {
        int compared = 0;
        for (const QString &name : m_expected.keys().filter("asefile/")) {
            const QJsonArray references = m_expected.value(name)["references"].toArray();
            const Result<Imported> imported = importAsset(m_corpus.filePath(name));
            for (qsizetype i = 0;
                 references.size() == imported->asset.art->frames.size() && i < references.size();
                 ++i, ++compared) {
                const QImage theirs =
                    QImage(m_corpus.filePath("aseprite/asefile/" + references[i].toString()))
                        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
                const QImage ours = imported->asset.art->frames[i].art.image().convertToFormat(
                    QImage::Format_ARGB32_Premultiplied);
                QCOMPARE(ours.size(), theirs.size());
                int worst = 0;
                for (qsizetype byte = 0; byte < ours.sizeInBytes(); ++byte)
                    worst = std::max(worst, std::abs(ours.constBits()[byte] - theirs.constBits()[byte]));
                // Aseprite's saturation mode has a known fault, which changes no alpha and is not copied.
                QVERIFY2(worst <= 3 || name.contains("saturation_bug"),
                         qPrintable(name + ": " + QString::number(worst)));
            }
        }
        QVERIFY(compared > 15);
    }

    void theFirstGuessSlicesMostSheetsRightly()
    {
        QStringList wrong;
        const QStringList names = m_expected.keys().filter(QRegularExpression("^(sheets|sprites)/.*png"));
        for (const QString &name : names) {
            const QJsonValue file = m_expected.value(name);
            const Result<QRgb> key = parseColorKey(file["colour_key"].toString());
            const QImage plain = importAsset(m_corpus.filePath(name))->asset.art->frames[0].art.image();
            QImage sheet = plain;
            if (key) {
                QCOMPARE(likelyColorKey(plain), ColorKey{*key});
                applyColorKey(sheet, {*key});
            }
            const Slicing guess = guessSlicing(sheet);
            const auto *grid = std::get_if<GridSlicing>(&guess);
            const QSize shape = grid ? gridShape(sheet.size(), *grid) : QSize(0, 0);
            // The editor suggests slicing from four cells up.
            const bool isRight = file["kind"] == "sprite"
                                     ? shape.width() * shape.height() < 4
                                     : shape == QSize(file["columns"].toInt(), file["rows"].toInt());
            if (!isRight || (file["kind"] == "irregular" && guess != Slicing(IslandSlicing{})))
                wrong.append(
                    QStringLiteral("%1 as %2 x %3").arg(name).arg(shape.width()).arg(shape.height()));
        }
        QVERIFY2(wrong.size() <= 2, qPrintable(wrong.join(", ")));
    }

    void everyPngKindAndFormatOpens()
    {
        for (const char *folder : {"png", "formats"}) {
            const QFileInfoList files = QDir(m_corpus.filePath(folder)).entryInfoList(QDir::Files);
            QVERIFY(files.size() > 10);
            for (const QFileInfo &file : files) {
                const Result<Imported> imported = importAsset(file.filePath());
                VERIFY_OK(imported);
                QVERIFY2(imported->asset.silhouette(0)->solidCount() > 0, qPrintable(file.fileName()));
            }
        }
    }
};

HITLAB_SUITE(CorpusTest)

} // namespace hitlab::test

#include "corpus_test.moc"
