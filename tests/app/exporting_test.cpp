#include "app/panels/export/export_dialog.h"
#include "core/mask/pixel_rows.h"
#include "tests/support/editor.h"
#include "tests/support/work.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTimer>

namespace hitlab::test {

class ExportingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    static bool previewed(const Editor &editor)
    {
        return QTest::qWaitFor([&] { return !isWorking(editor.find<ExportDialog>("exportDialog")); }, 60'000);
    }

    void choose(const Editor &editor, const QString &format, const QString &folder) const
    {
        auto &formats = editor.find<QComboBox>("exportFormat");
        formats.setCurrentIndex(formats.findData(format));
        editor.find<QLineEdit>("exportFolder").setText(m_scratch->path(folder));
    }

    static void confirm(const Editor &editor)
    {
        QTest::mouseClick(&editor.find<QPushButton>("exportNow"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(!editor.window.findChild<ExportDialog *>(), 60'000);
        editor.settle();
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        QSettings().remove("export");
    }

    void thePreviewIsWhatIsWritten()
    {
        Editor editor;
        editor.drop({m_scratch->write(
            "ell.png", imageOf(QStringList(8, "########........") + QStringList(8, QString(16, u'#'))))});
        editor.trigger("export");
        choose(editor, "love", "game");
        QVERIFY(previewed(editor));
        QCOMPARE(editor.label("pieceCounts"), "Hitboxes: 1   Pieces: 2");
        VERIFY_CONTAINS(editor.find<QListWidget>("exportMessages").item(0)->text(), "automatically: ell");
        QVERIFY(!QFileInfo::exists(m_scratch->path("game")));
        const QString shown = editor.find<QPlainTextEdit>("previewText").toPlainText();
        confirm(editor);
        QCOMPARE(QString(contentsOf(m_scratch->path("game/ell.lua"))), shown);
        VERIFY_CONTAINS(editor.notices.text(), "ell.lua");
    }

    void theChosenFrameIsShownBeforeTheFilesAreReady()
    {
        Editor editor;
        editor.drop({m_scratch->write(
            "ell.png", imageOf(QStringList(8, "########........") + QStringList(8, QString(16, u'#'))))});
        editor.trigger("export");
        QVERIFY(previewed(editor));
        auto &dialog = editor.find<ExportDialog>("exportDialog");
        dialog.addScript(m_scratch->write(
            "slow.js", QByteArray("hitlab.registerExporter({id: 'slow', write() { for (const end = "
                                  "Date.now() + 3000; Date.now() < end;); return {}; }})")));
        QTRY_VERIFY(editor.label("pieceCounts").startsWith("Hitboxes: 1"));
        QVERIFY(isWorking(dialog));
    }

    void aFileChooserWithdrawsAWaitingExport()
    {
        for (const char *button : {"exportBrowse", "exportScript"}) {
            Editor editor;
            editor.drop({m_scratch->write("dot.png", solidImage(8, 8))});
            editor.trigger("export");
            choose(editor, "love", "game");
            auto &dialog = editor.find<ExportDialog>("exportDialog");
            QVERIFY(isWorking(dialog));
            dialog.accept();
            bool stayedOpen = false;
            QTimer::singleShot(0, &dialog, [&] {
                stayedOpen = previewed(editor) && dialog.isVisible();
                dialog.findChild<QFileDialog *>()->reject();
            });
            editor.find<QAbstractButton>(button).click();
            QVERIFY(stayedOpen);
            QVERIFY(editor.document.project().exports.isEmpty());
        }
    }

    void aBrokenLimitBlocksItUntilItIsMended()
    {
        Editor editor;
        editor.drop({m_scratch->write("dot.png", solidImage(1, 1))});
        editor.trigger("export");
        choose(editor, "box2d", "game");
        editor.type("pixels-per-meter", "500");
        QVERIFY(previewed(editor));
        QVERIFY(!editor.find<QPushButton>("exportNow").isEnabled());
        VERIFY_CONTAINS(editor.find<QListWidget>("exportMessages").item(0)->text(), "0.02 m");
        QVERIFY(editor.document.project().exports.isEmpty());

        editor.find<NumberField>("pixels-per-meter").setValue(20);
        confirm(editor);
        VERIFY_CONTAINS(contentsOf(m_scratch->path("game/dot.box2d.json")), "0.05");
    }

    void oneShortcutExportsEveryRememberedTargetAgain()
    {
        Editor editor;
        editor.drop(
            {m_scratch->write("a.png", solidImage(4, 4)), m_scratch->write("b.png", solidImage(6, 6))});
        editor.trigger("export");
        choose(editor, "json", "one");
        confirm(editor);
        editor.trigger("export");
        QTest::keyClick(&editor.find<QComboBox>("exportTarget"), Qt::Key_Down);
        QTest::mouseClick(&editor.find<QPushButton>("exportAll"), Qt::LeftButton);
        choose(editor, "mask-pbm", "two");
        confirm(editor);
        QCOMPARE(editor.document.project().exports,
                 (QList<ExportTarget>{{"json", m_scratch->path("one"), {editor.sprite(1).asset}},
                                      {"mask-pbm", m_scratch->path("two"), {}}}));

        QVERIFY(QDir(m_scratch->path("two")).removeRecursively());
        editor.document.edit("Draw", [](Document::State &state) {
            setHitboxes(state.project.assets[1], 0, {{"sword", "hit", Circle{{1, 1}, 3}}});
        });
        editor.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&editor.window));
        editor.key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        VERIFY_CONTAINS(contentsOf(m_scratch->path("one/b.shapes.json")), "sword");
        QCOMPARE(QDir(m_scratch->path("two")).entryList({"[!.]*"}, QDir::Files),
                 (QStringList{"a.pbm", "b.pbm"}));

        editor.trigger("export");
        QTest::mouseClick(&editor.find<QPushButton>("forgetTarget"), Qt::LeftButton);
        QCOMPARE(editor.document.project().exports.size(), 1);
    }

    void itAsksBeforeItReplacesWhatItDidNotWrite()
    {
        Editor editor;
        editor.drop({m_scratch->write("main.png", solidImage(4, 4))});
        const QString own = m_scratch->write("game/main.lua", QByteArray("function love.load() end"));
        editor.trigger("export");
        choose(editor, "love", "game");
        confirm(editor);
        VERIFY_CONTAINS(editor.find<QMessageBox>("replaceQuestion").text(), QDir::toNativeSeparators(own));
        QTest::keyClick(&editor.find<QMessageBox>("replaceQuestion"), Qt::Key_Return);
        QTRY_VERIFY(!editor.window.findChild<QMessageBox *>());
        editor.settle();
        QCOMPARE(contentsOf(own), "function love.load() end");

        editor.trigger("export-again");
        editor.find<QPushButton>("replaceFiles").click();
        editor.settle();
        VERIFY_CONTAINS(editor.notices.text(), "main.lua.bak");
        QCOMPARE(contentsOf(m_scratch->path("game/.hitlab-backups/main.lua.bak")),
                 "function love.load() end");
        QTRY_VERIFY(!editor.window.findChild<QMessageBox *>());
        editor.trigger("export-again");
        QCOMPARE(editor.notices.text(), "Exported " + QDir::toNativeSeparators(own));
    }

    void anotherFormatIsAnotherTarget()
    {
        Editor editor;
        editor.drop({m_scratch->write("a.png", solidImage(4, 4))});
        for (const char *format : {"json", "mask-pbm", "mask-pbm", "json"}) {
            editor.trigger("export");
            choose(editor, format, "game");
            confirm(editor);
        }
        QCOMPARE(editor.document.project().exports,
                 (QList<ExportTarget>{{"json", m_scratch->path("game"), {}},
                                      {"mask-pbm", m_scratch->path("game"), {}}}));
    }

    void aBadlyWrongShapeIsInTheDialog()
    {
        Editor editor;
        QImage sparks = clearImage({200, 200});
        for (int i = 0; i < 400; ++i) {
            sparks.setPixel(40 + i % 20 * 8, 40 + i / 20 * 8, 0xFFFFFFFF);
            sparks.setPixel(i % 20, i / 20, 0xFFFFFFFF);
        }
        editor.drop({m_scratch->write("sparks.png", sparks)});
        editor.trigger("export");
        choose(editor, "json", "game");
        QVERIFY(previewed(editor));
        VERIFY_CONTAINS(editor.find<QListWidget>("exportMessages").item(0)->text(), "% wrong");
    }

    void aScriptsFormatIsPreviewedRememberedAndAskedAbout()
    {
        Editor editor;
        editor.drop({m_scratch->write("a.png", solidImage(5, 3))});
        editor.trigger("export");
        const QString script =
            m_scratch->write("s.js", QByteArray("hitlab.registerExporter({id: 'w', write: art => ({'w.txt': "
                                                "'wide ' + art.frames.pop().width})})"));
        editor.find<ExportDialog>("exportDialog").addScript(script);
        choose(editor, "w", "game");
        QVERIFY(previewed(editor));
        VERIFY_CONTAINS(editor.find<QPlainTextEdit>("previewText").toPlainText(), "wide 5");
        confirm(editor);
        QCOMPARE(editor.document.project().exports.at(0).script, script);

        // On another machine, the script is not trusted yet.
        QSettings().remove("export");
        for (const bool agrees : {false, true}) {
            QFile::remove(m_scratch->path("game/w.txt"));
            editor.trigger("export-again");
            auto &question = editor.find<QMessageBox>("scriptQuestion");
            QTest::mouseClick(agrees ? &editor.find<QPushButton>("runScripts")
                                     : question.button(QMessageBox::No),
                              Qt::LeftButton);
            QTRY_VERIFY(!editor.window.findChild<QMessageBox *>("scriptQuestion"));
            editor.settle();
            QCOMPARE(QFileInfo::exists(m_scratch->path("game/w.txt")), agrees);
        }

        QVERIFY(QFile::remove(script));
        editor.trigger("export");
        QVERIFY(previewed(editor));
        VERIFY_CONTAINS(editor.find<QListWidget>("exportMessages").item(0)->text(), "s.js");
        QVERIFY(!editor.find<QPushButton>("exportNow").isEnabled());
    }

    void aTargetGoesWithItsLastAsset()
    {
        Project project;
        const AssetId first = project.addAsset({.name = "a"});
        const AssetId second = project.addAsset({.name = "b"});
        project.exports = {{"json", "/x", {first}}, {"love", "/x", {first, second}}};
        project.removeAsset(first);
        QCOMPARE(project.exports, (QList<ExportTarget>{{"love", "/x", {second}}}));
    }

    void theDialogTheCommandAndARememberedExportGiveTheSameBytes_data()
    {
        QTest::addColumn<QString>("format");
        for (const Exporter &exporter : allExporters())
            QTest::newRow(qPrintable(exporter.id)) << exporter.id;
    }

    void theDialogTheCommandAndARememberedExportGiveTheSameBytes()
    {
        QFETCH(const QString, format);
        const QString art = m_scratch->write(
            "hero.aseprite",
            contentsOf(HITLAB_SOURCE_DIR "/tests/data/authoring/aseprite-names/repeat.aseprite"));
        const auto filesIn = [&](const QString &name) {
            QMap<QString, QByteArray> files;
            for (const QFileInfo &file : QDir(m_scratch->path(name)).entryInfoList(QDir::Files))
                files[file.fileName()] = contentsOf(file.filePath());
            return files;
        };
        Editor editor;
        editor.drop({art});
        editor.trigger("export");
        choose(editor, format, "dialog");
        confirm(editor);
        const QMap<QString, QByteArray> fromDialog = filesIn("dialog");
        QVERIFY(!fromDialog.isEmpty());
        runCommand({"export", art, "--format", format, "--output", m_scratch->path("command")});
        QCOMPARE(filesIn("command"), fromDialog);
        VERIFY_OK(saveProject(editor.document.state(), m_scratch->path("p.hitlab")));
        QVERIFY(QDir(m_scratch->path("dialog")).removeRecursively());
        runCommand({"export", m_scratch->path("p.hitlab")});
        QCOMPARE(filesIn("dialog"), fromDialog);
    }
};

HITLAB_SUITE(ExportingTest)

} // namespace hitlab::test

#include "exporting_test.moc"
