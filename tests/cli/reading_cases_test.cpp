#include "tests/support/imports.h"

#include <QJsonArray>

namespace hitlab::test {

/// The small files in tests/data/reading. Each stands for a fault that real games' files have.
class ReadingCasesTest : public QObject
{
    Q_OBJECT

    static CommandRun info(const QString &name)
    {
        return runCommand({"info", HITLAB_SOURCE_DIR "/tests/data/reading/" + name, "--json"});
    }
    static QJsonArray column(const CommandRun &run, const char *list, const char *key)
    {
        QJsonArray values;
        const QJsonArray items = run.json().value(list).toArray();
        for (const auto &item : items)
            values.append(item.toObject().value(key));
        return values;
    }

private slots:
    void eachOpensWithItsPixelsAndItsWarning_data()
    {
        QTest::addColumn<QJsonArray>("solid");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char *name, const QJsonArray &solid, const char *warning) {
            QTest::newRow(name) << solid << warning;
        };
        row("comment-first/a.xml", {24}, "");
        row("other-formats/generic.xml", {24}, "");
        row("stale-image/big.xml", {144}, "'other.png', which is too small for its frames; using big.png");
        row("stale-image/hero.xml", {4}, "a different hero.png lies beside it");
        row("past-the-page/a.xml", {24, 24}, "frame 'b': it reaches past the edge");
        row("past-the-frame/a.xml", {80}, "the frame grows");
        row("inner-padding/a.json", {64, 16}, "inner padding of 1 px");
        row("spine-scale/a.atlas", {36}, "scale of 0.5");
        row("gif/no_trailer.gif", {64, 64}, "cut off");
        row("gbk/gbk.json", {1024}, "not UTF-8");
    }

    void eachOpensWithItsPixelsAndItsWarning()
    {
        QFETCH(const QJsonArray, solid);
        QFETCH(const QString, warning);
        const CommandRun run = info(QTest::currentDataTag());
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        QCOMPARE(column(run, "frames", "solid"), solid);
        QVERIFY2(warning.isEmpty() ? run.err.isEmpty() : run.err.contains(warning), qPrintable(run.err));
    }

    void aPaddedSheetGivesTheFramesOfItsAsepriteFile()
    {
        const CommandRun sheet = info("inner-padding/a.json");
        QCOMPARE(column(sheet, "frames", "box"),
                 (QJsonArray{QJsonArray{0, 0, 8, 8}, QJsonArray{2, 2, 4, 4}}));
        QCOMPARE(sheet.json()["frames"], info("inner-padding/a.aseprite").json()["frames"]);
    }

    void aGifThatAsksForTenMillisecondsGetsAHundred()
    {
        QCOMPARE(column(info("gif/delay1.gif"), "frames", "duration"), (QJsonArray{100, 100}));
    }

    void numberedSeriesAreListedButNotTheRowsOfAGrid()
    {
        const CommandRun run = info("series/a.xml");
        QCOMPARE(column(run, "animations", "name"), (QJsonArray{"jump", "walk"}));
        QCOMPARE(column(run, "animations", "frames"), (QJsonArray{QJsonArray{2, 3}, QJsonArray{0, 1}}));
        QCOMPARE(column(run, "animations", "guessed"), (QJsonArray{true, true}));

        const Scratch scratch;
        const CommandRun grid =
            runCommand({"info", scratch.write("s.png", solidImage(4, 4)), "--grid", "2x2", "--json"});
        QCOMPARE(column(grid, "frames", "solid").size(), 4);
        QCOMPARE(column(grid, "animations", "name"), QJsonArray());
    }

    void aKnownFormatIsNamedWithWhatToDo_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QByteArray &bytes, const char *cause) {
            QTest::newRow(name) << bytes << cause;
        };
        const QString cases = HITLAB_SOURCE_DIR "/tests/data/reading/other-formats/";
        // A name such as "godot.dat" shows that the content is enough.
        row("godot.dat", contentsOf(cases + "frames.tres"), "open the scene that uses it");
        row("spritemap.json", contentsOf(cases + "spritemap.json"), "Adobe Animate texture atlas");
        row("marked.json", "\xEF\xBB\xBF" + quoted("{'AN':{}}"), "Generate Sprite Sheet");
        row("scene.dat", "; a note\n[gd_scene format=3]", "no 2D sprite");
        row("import.dat", "[remap]\n\nimporter=1", "Godot made");
        row("meta.dat", "fileFormatVersion: 2\nguid: 0", "Unity .meta");
        row("unity.dat", "%YAML 1.1\r\n%TAG !u! tag:unity3d.com,2011:", "Unity asset");
        row("a.SPRITEATLAS", "binary", "Unity asset");
        row("a.fla", "PK\3\4", "Adobe Animate or Flash");
        row("photoshop.png", "8BPS\1", "Photoshop document, which Hitlab does not read; export it as a PNG");
        row("krita.dat", "PK\3\4\xFFmimetypeapplication/x-krita", "Krita");
        row("gimp.dat", "gimp xcf v011", "GIMP");
        row("spine.json", quoted("{'skeleton':{'hash':''},'bones':[]}"), "Spine");
        row("easel.json", quoted("{'images':['a.png'],'frames':[[0,0,8,8]]}"), "CreateJS");
        row("defold.atlas", "images {\n  image: 1\n}", "Defold");
        row("gpu.dat", "\xABKTX 11", "GPU texture");
        row("lfs.png", "version https://git-lfs.github.com/spec/v1\n", "git lfs pull");
        row("frames.json", quoted("{'frames':{'skeleton':{'frame':"), "the JSON is cut off");
    }

    void aKnownFormatIsNamedWithWhatToDo()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const Scratch scratch;
        const QString name = QTest::currentDataTag();
        const QString error = errorOf(importAsset(scratch.write(name, bytes)));
        VERIFY_CONTAINS(error, name + ": ");
        VERIFY_CONTAINS(error, cause);
    }
};

HITLAB_SUITE(ReadingCasesTest)

} // namespace hitlab::test

#include "reading_cases_test.moc"
