#include "app/document/art_watcher.h"
#include "app/workspaces/physics/test_runner.h"
#include "core/import/import.h"
#include "core/project/project_file.h"
#include "tests/support/animator.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"
#include "tests/support/unprivileged.h"
#include <QAction>
#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>

namespace hitlab::test {

/// Work in the background neither freezes the window nor drops what the user does meanwhile.
class ResponsivenessTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void escapeStopsADropTestThatIsStillStepping()
    {
        Editor editor;
        QList<PosedSprite> crates;
        for (int index = 0; index < 300; ++index)
            crates.append(cornerAt(solidImage(10, 10), 7 * (index % 20), 7 * std::floor(index / 20.0)));
        editor.show(crates, 1);
        editor.key(Qt::Key_3, Qt::AltModifier);
        editor.find<QAction>("drop-test").trigger();
        auto &runner = editor.window.bench().registry.panel<TestRunner>();
        QTRY_VERIFY(!runner.scene().project.sprites.isEmpty());
        // A day's worth of ticks, which no test would outlast on the window's thread.
        do {
            QApplication::processEvents();
        } while (isWorking(runner));
        runner.advance(86'400'000);
        QVERIFY(isWorking(runner));
        editor.key(Qt::Key_Escape);
        QCOMPARE(runner.test(), TestRunner::Test::None);
    }

    void aFitThatEndsDuringADragWaitsForIt()
    {
        Editor editor;
        editor.show({spriteOf(solidImage(20, 20))});
        editor.document.select({editor.sprite(0).id});
        // The fit's result is queued until the next events are processed, by when the drag has begun.
        editor.find<QAction>("fit-each").trigger();
        editor.document.beginGesture();
        editor.document.updateGesture([](Document::State &state) {
            state.project.sprites[0].pose.position = {5, 0};
        });
        editor.settle();
        QVERIFY(editor.document.isInGesture());
        editor.document.commitGesture("Move");
        QTRY_VERIFY(editor.document.project().assets[0].hasHitboxes());
        QCOMPARE(editor.sprite(0).pose.position, (Vec2{5, 0}));
    }

    void anUndoAndANewEditDuringALoadAreAskedAbout()
    {
        Editor editor;
        editor.show({spriteOf(solidImage(20, 20))});
        VERIFY_OK(saveProject({}, m_scratch.path("empty.hitlab")));
        const auto moveTo = [&](double x) {
            editor.document.edit(
                "Move", [x](Document::State &state) { state.project.sprites[0].pose.position.x = x; });
        };
        moveTo(1);
        editor.document.setModified(false);
        editor.window.projects().open(m_scratch.path("empty.hitlab"));
        editor.document.undo();
        moveTo(2);
        QTimer refuser;
        connect(&refuser, &QTimer::timeout, [] {
            if (auto *question = qobject_cast<QMessageBox *>(QApplication::activeModalWidget()))
                question->button(QMessageBox::Cancel)->click();
        });
        refuser.start(5);
        editor.settle();
        QCOMPARE(editor.document.project().sprites.value(0).pose.position.x, 2);
    }

    void artThatCannotBeWatchedIsReported()
    {
        const Unprivileged guard;
        if (!guard.holds())
            QSKIP("needs file permissions");
        const Scratch scratch;
        Document::State state;
        state.project.addAsset(importAsset(scratch.write("hidden/a.png", solidImage(2, 2)))->asset);
        QVERIFY(QFile::setPermissions(scratch.path("hidden"), QFile::WriteOwner | QFile::ExeOwner));
        Document document;
        TaskRunner tasks;
        const ArtWatcher watcher(document, tasks);
        const QSignalSpy failures(&watcher, &ArtWatcher::failed);
        document.reset(state);
        QFile::setPermissions(scratch.path("hidden"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QCOMPARE(failures.size(), 1);
        VERIFY_CONTAINS(failures[0][0].toString(), scratch.path("hidden"));
    }
};

HITLAB_SUITE(ResponsivenessTest)

} // namespace hitlab::test

#include "responsiveness_test.moc"
