#include "app/cli/command.h"
#include "core/base/file_names.h"
#include "core/export/exporter.h"
#include "core/import/import.h"
#include "core/mask/pixel_rows.h"
#include "core/project/project_file.h"
#include "tests/support/imports.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hitlab::test {

/// No command loses what it did not write, and an export's names stay.
class OverwritingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    /// Each backup's content, by its path.
    QMap<QString, QByteArray> backups() const
    {
        QMap<QString, QByteArray> found;
        for (QDirIterator files(m_scratch->path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();) {
            if (const QString path = files.next();
                path.contains("/.hitlab-backups/") && files.fileName() != u".gitignore")
                found[path] = contentsOf(path);
        }
        return found;
    }

    CommandRun exportTo(const QStringList &inputs, const QString &format = "box2d") const
    {
        return runCommand(
            QStringList{"export", "--format", format, "--output", m_scratch->path("out"), "--json"} + inputs);
    }

    QString overwrite(const QString &path, const QByteArray &bytes) const
    {
        return m_scratch->write(QDir(m_scratch->path()).relativeFilePath(path), bytes);
    }

    int widthIn(const QString &file) const
    {
        return QJsonDocument::fromJson(contentsOf(m_scratch->path("out/" + file)))["frames"][0]["width"]
            .toInt();
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void everyFormatKeepsWhatItDidNotWrite_data()
    {
        QTest::addColumn<QString>("format");
        for (const Exporter &exporter : allExporters())
            QTest::newRow(qPrintable(exporter.id)) << exporter.id;
    }

    void everyFormatKeepsWhatItDidNotWrite()
    {
        QFETCH(const QString, format);
        const QStringList input{m_scratch->write("main.png", solidImage(16, 8)), "--grid", "8x8"};
        const CommandRun first = exportTo(input, format);
        const QStringList files = first.json()["files"].toVariant().toStringList();
        QVERIFY2(!files.isEmpty(), qPrintable(first.err));

        // Its own files are replaced in silence, also by other content.
        QImage changed = solidImage(16, 8);
        for (int y = 0; y < changed.height(); ++y)
            changed.setPixel(0, y, 0);
        m_scratch->write("main.png", changed);
        QCOMPARE(exportTo(input, format).err, first.err);
        QVERIFY(backups().isEmpty());

        for (const bool hasRecord : {true, false}) {
            QVERIFY(hasRecord || QFile::remove(m_scratch->path("out/.hitlab-written")));
            const auto own = [&](const QString &file) {
                return file.toUtf8() + (hasRecord ? " edited" : " by hand");
            };
            for (const QString &file : files)
                overwrite(file, own(file));
            const CommandRun run = exportTo(input, format);
            QCOMPARE(run.exitCode, 0);
            for (const QString &file : files) {
                const QString backup = backups().key(own(file));
                QVERIFY2(backup.endsWith(".bak"), qPrintable(file));
                VERIFY_CONTAINS(run.err, backup);
                VERIFY_CONTAINS(run.json()["warnings"].toVariant().toStringList().join(' '), backup);
                QVERIFY(contentsOf(file) != own(file));
            }
        }
        QCOMPARE(backups().size(), 2 * files.size());
        QCOMPARE(exportTo(input, format).err, first.err);
    }

    void everyFlagThatWritesKeepsWhatItDidNotWrite()
    {
        const QString art = m_scratch->write("a.png", solidImage(8, 8));
        const QString project = m_scratch->path("p.hitlab");
        QCOMPARE(runCommand({"fit", art, "--save", project}).exitCode, 0);
        int tried = 0;
        for (const cli::Command &command : cli::allCommands()) {
            for (const cli::Flag &flag : command.flags) {
                if (!flag.valueName.startsWith("F.") || flag.name == "script")
                    continue;
                const QByteArray own = contentsOf(project) + (command.name + flag.name).toUtf8();
                const QString target = m_scratch->write("g.hitlab", own);
                const QStringList arguments =
                    QStringList{command.name, "--" + flag.name, target}
                    + QStringList(command.minInputs, command.inputNames.contains("hitlab") ? project : art);
                const CommandRun run = runCommand(arguments);
                QVERIFY2(run.exitCode == 0 && !backups().key(own).isEmpty(),
                         qPrintable(arguments.join(' ') + run.err));
                VERIFY_CONTAINS(run.err, backups().key(own));
                QVERIFY(!runCommand(arguments).err.contains(".bak"));
                QCOMPARE(backups().size(), ++tried);
            }
        }
        QVERIFY(tried >= 5);
    }

    void aCheckoutWithOtherLineEndingsInAnotherPlaceIsStillOurs()
    {
        QCOMPARE(exportTo({m_scratch->write("a.png", solidImage(8, 8))}).err, "");
        for (const QString name : {"out/a.box2d.json", "out/.hitlab-written"})
            m_scratch->write("copy/" + name, contentsOf(m_scratch->path(name)).replace("\n", "\r\n"));
        const CommandRun run = runCommand({"export", m_scratch->write("copy/a.png", solidImage(9, 9)),
                                           "--format", "box2d", "--output", m_scratch->path("copy/out")});
        QCOMPARE(run.err, "");
        VERIFY_CONTAINS(run.out, "copy/out/a.box2d.json");
    }

    void withoutRoomForABackupNothingIsReplaced()
    {
        m_scratch->write("out/.hitlab-backups", QByteArray("a file in the folder's way"));
        const QString own = m_scratch->write("out/b.box2d.json", QByteArray("mine"));
        const CommandRun run = exportTo(
            {m_scratch->write("a.png", solidImage(8, 8)), m_scratch->write("b.png", solidImage(8, 8))});
        QCOMPARE(run.exitCode, 2);
        VERIFY_CONTAINS(run.err, "b.box2d.json: it was left as it is");
        QCOMPARE(contentsOf(own), "mine");
        QVERIFY(!QFileInfo::exists(m_scratch->path("out/a.box2d.json")));
    }

    void aNewcomerDoesNotTakeAName()
    {
        const QString hero = m_scratch->write("art/hero/idle.png", solidImage(8, 8));
        QCOMPARE(exportTo({m_scratch->path("art")}).err, "");
        const QString bat = m_scratch->write("art/bat/idle.png", solidImage(5, 5));
        VERIFY_CONTAINS(exportTo({m_scratch->path("art")}).err,
                        "bat/idle.png: exported as idle_2, because its name is taken by " + hero);
        m_scratch->write("art/ant/IDLE.png", solidImage(3, 3));
        for (const QStringList &inputs : {QStringList{m_scratch->path("art")}, {bat}, {bat, hero}}) {
            QCOMPARE(exportTo(inputs).exitCode, 0);
            QCOMPARE((QList{widthIn("idle.box2d.json"), widthIn("idle_2.box2d.json"),
                            widthIn("IDLE_3.box2d.json")}),
                     (QList{8, 5, 3}));
        }
        QCOMPARE(exportTo({m_scratch->path("art")}).err, "");
        QVERIFY(backups().isEmpty());
    }

    void artThatMovesTakesItsNameAlong()
    {
        QCOMPARE(exportTo({m_scratch->write("old/idle.png", solidImage(8, 8))}).err, "");
        QVERIFY(QFile::remove(m_scratch->path("old/idle.png")));
        QCOMPARE(exportTo({m_scratch->write("new/idle.png", solidImage(9, 9))}).err, "");
        QCOMPARE(widthIn("idle.box2d.json"), 9);
    }

    void aProjectKeepsItsNamesAndSaysWhoseFileItReplaced()
    {
        QCOMPARE(exportTo({m_scratch->write("hero/idle.png", solidImage(8, 8))}).err, "");
        const QByteArray heros = contentsOf(m_scratch->path("out/idle.box2d.json"));
        QCOMPARE(runCommand({"fit", m_scratch->write("bat/idle.png", solidImage(5, 5)), "--save",
                             m_scratch->path("bat.hitlab")})
                     .exitCode,
                 0);
        VERIFY_CONTAINS(exportTo({m_scratch->path("bat.hitlab")}).err, "idle.box2d.json.bak");
        QCOMPARE(widthIn("idle.box2d.json"), 5);
        QCOMPARE(backups().values(), QList{heros});
    }

    void namesThatWindowsCannotHoldAreChangedOnEverySystem()
    {
        const QMap<QString, QString> onWindows{{"aux.old", "_aux.old"}, {"CON", "_CON"},
                                               {"com1 .x", "_com1 .x"}, {"a:b?", "a_b_"},
                                               {"end.", "end_"},        {"auxiliary", "auxiliary"},
                                               {"com10", "com10"}};
        for (const auto &[name, safe] : onWindows.asKeyValueRange())
            QCOMPARE(safeFileName(name), safe);
        const CommandRun run = exportTo({m_scratch->write("end..png", solidImage(4, 4))});
        QCOMPARE(run.json()["files"].toArray(), QJsonArray{m_scratch->path("out/end_.box2d.json")});
        VERIFY_CONTAINS(run.err, "exported as end_");
    }

    void aDamagedRecordLeadsNowhereElse()
    {
        const QString art = m_scratch->write("a.png", solidImage(8, 8));
        QCOMPARE(exportTo({art}).err, "");
        const QString record = m_scratch->path("out/.hitlab-written");
        const QByteArray sound = contentsOf(record);
        for (const QByteArray &damaged :
             {QByteArray(sound).replace(quoted("'baseName': 'a'"), quoted("'baseName': '../a'")),
              sound.left(40)}) {
            QVERIFY(damaged != sound);
            overwrite(record, damaged);
            QCOMPARE(exportTo({art}).json()["files"].toArray(),
                     QJsonArray{m_scratch->path("out/a.box2d.json")});
        }
    }

    void aBadlyWrongAutomaticShapeIsNamedWithItsRemedy()
    {
        // Particles: specks too small to be worth a vertex each, beside one blob.
        QImage image = clearImage({200, 200});
        Dice dice(5);
        for (int i = 0; i < 1200; ++i)
            image.setPixel(dice.between(0, 199), dice.between(0, 199), 0xFFFFFFFF);
        for (int i = 0; i < 400; ++i)
            image.setPixel(i % 20, i / 20, 0xFFFFFFFF);
        const QString art = m_scratch->write("sparks.png", image);
        const QJsonValue fit = runCommand({"fit", art, "--shape", "auto", "--json"}).json()["frames"][0];
        const int percent =
            qRound(100 * (fit["missed"].toDouble() + fit["extra"].toDouble()) / fit["solid"].toDouble());
        const CommandRun run = exportTo({art, "--shape", "auto"}, "json");
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(run.err, QString("sparks.png: its automatic shape is %1% wrong").arg(percent));
        VERIFY_CONTAINS(run.err, "--shape polygon --tolerance 0.5");
        QCOMPARE(exportTo({art, "--shape", "polygon", "--tolerance", "0.5"}, "json").err, "");
    }

    void framesOfChangingSizeAreToldHowToGetOnePivot()
    {
        m_scratch->write("a.png", solidImage(4, 8));
        const QString atlas =
            m_scratch->write("a.xml", quoted("<TextureAtlas imagePath='a.png'>"
                                             "<SubTexture name='walk0000' x='0' y='0' width='4' height='8' "
                                             "frameX='-2' frameY='0' frameWidth='8' frameHeight='8'/>"
                                             "<SubTexture name='walk0001' x='0' y='0' width='4' height='8' "
                                             "frameX='-2' frameY='0' frameWidth='16' frameHeight='8'/>"
                                             "</TextureAtlas>"));
        const QString warning = exportTo({atlas}).err;
        VERIFY_CONTAINS(warning, "the frames of walk differ in size");
        VERIFY_CONTAINS(warning, "by up to 4 px");
        VERIFY_CONTAINS(warning, "--pose pivot-x=4,pivot-y=4");
        QCOMPARE(exportTo({atlas, "--pose", "pivot-x=4,pivot-y=4"}).err, "");
        const QJsonValue frames =
            QJsonDocument::fromJson(contentsOf(m_scratch->path("out/a.box2d.json")))["frames"];
        QCOMPARE(frames[0]["pivot"], frames[1]["pivot"]);
    }
};

HITLAB_SUITE(OverwritingTest)

} // namespace hitlab::test

#include "overwriting_test.moc"
