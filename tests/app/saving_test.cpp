#include "core/project/project_file.h"
#include "tests/support/editor.h"

#include "app/document/user_folders.h"
#include <QAbstractButton>
#include <QClipboard>
#include <QFileDialog>
#include <QMessageBox>
#include <QProcess>

namespace hitlab::test {

/// No work is lost: saving, asking, relinking, and recovery after a crash.
class SavingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    /// Runs `action`, and returns whether it asked a question, which gets this answer.
    static bool answering(QMessageBox::StandardButton answer, const std::function<void()> &action)
    {
        bool asked = false;
        QTimer watcher;
        connect(&watcher, &QTimer::timeout, [&] {
            if (auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget())) {
                asked = true;
                box->button(answer)->click();
            }
        });
        watcher.start(5);
        action();
        return asked;
    }

    /// A project with one sprite that has a hitbox.
    QString saveFitted(Editor &editor) const
    {
        editor.drop({m_scratch->write("art/hero.png", solidImage(6, 4))});
        editor.trigger("fit-each");
        editor.triggerWithFile("save", m_scratch->path("game"));
        return m_scratch->path("game.hitlab");
    }

    static qsizetype hitboxesOf(const Editor &editor)
    {
        return editor.document.state().frameOf(editor.sprite(0)).hitboxes.size();
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void aSavedProjectOpensAgainWithItsPastedArt()
    {
        Editor editor;
        const QString path = saveFitted(editor);
        QVERIFY(!editor.window.isWindowModified());
        QGuiApplication::clipboard()->setImage(imageOf({"#+", ".#"}));
        editor.trigger("paste");
        QVERIFY(editor.window.isWindowModified());
        editor.trigger("save");

        QVERIFY(!answering(QMessageBox::Cancel, [&] { editor.trigger("new"); }));
        QVERIFY(editor.document.project().sprites.isEmpty());
        editor.drop({path});
        QCOMPARE(hitboxesOf(editor), 1);
        QCOMPARE(rowsOf(editor.document.state().posed(editor.sprite(1)).image(), 200),
                 (QStringList{"#.", ".#"}));
        VERIFY_CONTAINS(editor.window.windowTitle(), "game.hitlab");
    }

    void changesAreNotDiscardedUnasked()
    {
        Editor editor;
        const QString path = saveFitted(editor);
        editor.type("angle", "10");
        QVERIFY(answering(QMessageBox::Cancel, [&] { editor.trigger("new"); }));
        QVERIFY(answering(QMessageBox::Cancel, [&] { editor.drop({path}); }));
        QVERIFY(answering(QMessageBox::Cancel, [&] { editor.window.close(); }));
        QVERIFY(editor.window.isVisible());
        QVERIFY(answering(QMessageBox::Save, [&] { editor.window.close(); }));
        QCOMPARE(readProject(path)->project.sprites[0].pose.angle, 10.0);
    }

    void anUnmodifiedEditorFollowsTheFile()
    {
        Editor editor;
        const QString path = saveFitted(editor);
        QCOMPARE(runCommand({"fit", path, "--kind", "hurt", "--save", path}).exitCode, 0);
        QTRY_COMPARE(hitboxesOf(editor), 2);
        QVERIFY(!editor.window.isWindowModified() && editor.document.currentSprite());

        // As a checkout does it: the file goes, comes back half merged, and is mended.
        const QByteArray sound = contentsOf(path);
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY(editor.notices.text().contains("has been deleted"));
        QVERIFY(answering(QMessageBox::Cancel, [&] { editor.window.close(); }));
        m_scratch->write("game.hitlab", "<<<<<<< ours\n" + sound + "=======\n>>>>>>> theirs\n");
        QTRY_VERIFY(editor.notices.text().contains("merge-conflict markers"));
        QCOMPARE(hitboxesOf(editor), 2);
        m_scratch->write("game.hitlab",
                         QByteArray(sound).replace("\"position\"", "\"angle\": 30, \"position\""));
        QTRY_COMPARE(editor.sprite(0).pose.angle, 30.0);
        QVERIFY(!editor.notices.isVisible());
    }

    void aModifiedEditorAsks_data()
    {
        QTest::addColumn<QString>("button");
        for (const char *button : {"reloadProject", "overwriteProject"})
            QTest::newRow(button) << button;
    }

    void aModifiedEditorAsks()
    {
        QFETCH(const QString, button);
        Editor editor;
        const QString path = saveFitted(editor);
        editor.type("angle", "10");
        QCOMPARE(runCommand({"fit", path, "--kind", "hurt", "--save", path}).exitCode, 0);
        const QByteArray theirs = contentsOf(path);
        QTRY_VERIFY(editor.window.findChild<QMessageBox *>("conflictQuestion"));
        editor.find<QAbstractButton>(button).click();
        editor.settle();
        QVERIFY(!editor.window.isWindowModified());
        if (button == "reloadProject") {
            QCOMPARE(hitboxesOf(editor), 2);
            QCOMPARE(contentsOf(path), theirs);
            editor.document.undo();
            QCOMPARE(editor.sprite(0).pose.angle, 10.0);
        } else {
            QCOMPARE(readProject(path)->project.sprites[0].pose.angle, 10.0);
            VERIFY_CONTAINS(editor.notices.text(), "game.hitlab.bak");
            QCOMPARE(contentsOf(m_scratch->path(".hitlab-backups/game.hitlab.bak")), theirs);
        }
    }

    void enterNeverOverwritesAndASaveAsksAgain()
    {
        Editor editor;
        const QString path = saveFitted(editor);
        editor.type("angle", "10");
        QCOMPARE(runCommand({"fit", path, "--kind", "hurt", "--save", path}).exitCode, 0);
        const QByteArray theirs = contentsOf(path);
        QTRY_VERIFY(editor.window.findChild<QMessageBox *>("conflictQuestion"));

        bool askedWhere = false;
        QTimer watcher;
        connect(&watcher, &QTimer::timeout, [&] {
            if (auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget())) {
                askedWhere = true;
                static_cast<QDialog *>(dialog)->reject();
            }
        });
        watcher.start(5);
        auto &overwrite = editor.find<QAbstractButton>("overwriteProject");
        overwrite.setFocus();
        QTest::keyClick(&overwrite, Qt::Key_Return);
        QVERIFY(askedWhere);
        QVERIFY(answering(QMessageBox::Cancel, [&] { editor.trigger("save"); }));
        QCOMPARE(contentsOf(path), theirs);
    }

    void aFailedSaveSaysSoAndKeepsTheWindowOpen()
    {
        SKIP_ON_WINDOWS("Windows does not remove a folder that is being watched.");
        Editor editor;
        saveFitted(editor);
        editor.type("angle", "10");
        QVERIFY(QDir(m_scratch->path()).removeRecursively());
        QVERIFY(answering(QMessageBox::Save, [&] { editor.window.close(); }));
        VERIFY_CONTAINS(editor.notices.text(), "game.hitlab: cannot be written");
        QVERIFY(editor.window.isVisible() && editor.window.isWindowModified());
    }

    void missingArtIsRelinkedWithItsHitboxes()
    {
        Editor editor;
        const QString path = saveFitted(editor);
        editor.trigger("new");
        QVERIFY(QFile::rename(m_scratch->path("art/hero.png"), m_scratch->path("renamed.png")));
        editor.drop({path});
        VERIFY_CONTAINS(editor.notices.text(), "hero.png: no such file");
        QCOMPARE(hitboxesOf(editor), 1);

        editor.trigger("select-all");
        editor.triggerWithFile("relink", m_scratch->path("renamed.png"));
        QCOMPARE(editor.document.project().assets[0].silhouette(0)->solidCount(), 24);
        QCOMPARE(hitboxesOf(editor), 1);
        QVERIFY(!editor.notices.isVisible());
    }

    void relinkingKeepsArtOfTheSameNameApart()
    {
        Editor editor;
        editor.drop({m_scratch->write("old/hero/idle.png", solidImage(2, 2))});
        editor.drop({m_scratch->write("old/foe/idle.png", solidImage(3, 3))});
        editor.triggerWithFile("save", m_scratch->path("game"));
        editor.trigger("new");
        QVERIFY(QDir(m_scratch->path()).rename("old", "new"));
        editor.drop({m_scratch->path("game.hitlab")});
        // Opening selects the front sprite.
        editor.triggerWithFile("relink", m_scratch->path("new/foe/idle.png"));
        QCOMPARE(editor.document.project().assets[0].silhouette(0)->solidCount(), 4);
        QCOMPARE(editor.document.project().assets[1].silhouette(0)->solidCount(), 9);
    }

    void workIsRecoveredAfterTheProgramIsKilled_data()
    {
        QTest::addColumn<bool>("savedSince");
        QTest::newRow("project untouched") << false;
        QTest::newRow("project saved since") << true;
    }

    void workIsRecoveredAfterTheProgramIsKilled()
    {
        QFETCH(const bool, savedSince);
        QString path;
        {
            Editor first;
            path = saveFitted(first);
        }
        // A project and a further sprite: that import is the unsaved work.
        QProcess program;
        program.start(HITLAB_PROGRAM, {path, m_scratch->write("extra.png", solidImage(3, 3))});
        const QDir recovery(userDataFolder() + "/recovery");
        const auto copies = [&] { return QDir(recovery.path()).entryList({"*.hitlab"}).size(); };
        QTRY_COMPARE_WITH_TIMEOUT(copies(), 1, 60'000);
        QVERIFY2(Autosave::leftovers().isEmpty(), "the copy of a running program is not on offer");
        program.kill();
        QVERIFY(program.waitForFinished());
        // The outside change is older than the copy of the unsaved work, as when a checkout came before the
        // crash.
        if (savedSince) {
            QCOMPARE(runCommand({"fit", path, "--kind", "hurt", "--save", path}).exitCode, 0);
            QFile file(path);
            QVERIFY(file.open(QIODevice::ReadWrite));
            QVERIFY(
                file.setFileTime(QDateTime::currentDateTime().addSecs(-500), QFile::FileModificationTime));
        }

        Editor editor;
        editor.window.start({});
        VERIFY_CONTAINS(editor.find<QMessageBox>("recoveryQuestion").text(), "game.hitlab");
        editor.find<QAbstractButton>("recover").click();
        editor.settle();
        QCOMPARE(editor.sprite(1).name, "extra");
        QCOMPARE(hitboxesOf(editor), 1);
        QVERIFY(editor.window.isWindowModified());
        QCOMPARE(readProject(path)->project.sprites.size(), 1);

        if (savedSince) {
            QTRY_VERIFY(editor.window.findChild<QMessageBox *>("conflictQuestion"));
            editor.find<QAbstractButton>("overwriteProject").click();
            VERIFY_CONTAINS(contentsOf(m_scratch->path(".hitlab-backups/game.hitlab.bak")),
                            "\"kind\": \"hurt\"");
        } else {
            QVERIFY(!answering(QMessageBox::Cancel, [&] { editor.trigger("save"); }));
        }
        QCOMPARE(readProject(path)->project.sprites.size(), 2);
        QCOMPARE(copies(), 0);
    }

    void savingAfterTheFolderWasRenamedKeepsWorkingPaths()
    {
        Editor editor;
        editor.drop({m_scratch->write("game/art/hero.png", solidImage(6, 4))});
        editor.trigger("fit-each");
        editor.triggerWithFile("save", m_scratch->path("game/p.hitlab"));
        QVERIFY(QDir(m_scratch->path()).rename("game", "sequel"));
        answering(QMessageBox::Save,
                  [&] { editor.triggerWithFile("save-as", m_scratch->path("sequel/q.hitlab")); });
        QCOMPARE(openProject(m_scratch->path("sequel/q.hitlab"))->warnings, QStringList());
        VERIFY_CONTAINS(contentsOf(m_scratch->path("sequel/q.hitlab")), "\"art/hero.png\"");
    }
};

HITLAB_SUITE(SavingTest)

} // namespace hitlab::test

#include "saving_test.moc"
