#include "app/document/samples.h"
#include "app/panels/analyse/game_panel.h"
#include "tests/support/editor.h"
#include "tests/support/suite.h"
#include <QDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace hitlab::test {

/// Finding the sample game's fault and saving the fix, in the real window.
class MyGameTest : public QObject
{
    Q_OBJECT

    static QTreeWidget &openSampleGame(Editor &editor)
    {
        editor.trigger("sample-game");
        auto &findings = editor.find<QTreeWidget>("findings");
        const bool isListed = QTest::qWaitFor(
            [&] {
                return editor.find<GamePanel>("gamePanel").isSettled() && findings.topLevelItemCount() > 0;
            },
            20'000);
        editor.settle();
        editor.trigger("audit");
        if (isListed)
            QTest::mouseClick(findings.viewport(), Qt::LeftButton, {},
                              findings.visualItemRect(findings.topLevelItem(0)).topLeft() + QPoint(9, 9));
        editor.settle();
        return findings;
    }

private slots:
    void aClickShowsThePlaceAndTheFixIsSavedAsAFewLines()
    {
        Editor editor;
        const QTreeWidget &findings = openSampleGame(editor);
        QCOMPARE(findings.topLevelItemCount(), 1);
        VERIFY_CONTAINS(findings.topLevelItem(0)->text(2), "boxer.tscn: kick, frame 2");
        const Document::State &state = editor.document.state();
        QTRY_VERIFY(state.currentTrack());
        QCOMPARE(state.currentTrack()->name, "Foot");
        const QString path = state.project.assetOf(*state.currentSprite()).recipe.sources.first();
        const QByteArray before = contentsOf(path);

        editor.key(Qt::Key_Delete);
        QTRY_COMPARE(findings.topLevelItemCount(), 0);
        editor.trigger("save-to-game");
        QTRY_VERIFY(editor.window.findChild<QDialog *>("saveToGameDialog"));
        VERIFY_CONTAINS(editor.find<QPlainTextEdit>("saveToGameDiff").toPlainText(), "(0, 0.2, 0.3)");
        QCOMPARE(contentsOf(path), before);
        editor.find<QPushButton>("confirmSaveToGame").click();
        editor.settle();
        QCOMPARE(contentsOf(path), QByteArray(before).replace("(0, 0.1, 0.3)", "(0, 0.2, 0.3)"));

        // An undo brings the box back as an edit, which can be saved in its turn.
        QTRY_VERIFY(!editor.window.findChild<QDialog *>("saveToGameDialog"));
        editor.trigger("undo");
        QTRY_COMPARE(findings.topLevelItemCount(), 1);
        editor.trigger("save-to-game");
        QTRY_VERIFY(editor.window.findChild<QDialog *>("saveToGameDialog"));
        editor.find<QPushButton>("confirmSaveToGame").click();
        editor.settle();
        QCOMPARE(contentsOf(path), before);
    }

    void aFindingThatIsIntendedLeavesTheList()
    {
        Editor editor;
        const QTreeWidget &findings = openSampleGame(editor);
        QTRY_VERIFY(editor.find<QPushButton>("markIntended").isEnabled());
        editor.find<QPushButton>("markIntended").click();
        QTRY_COMPARE(findings.topLevelItemCount(), 0);
        QCOMPARE(editor.document.project().intendedFindings.size(), 1);
        editor.key(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(findings.topLevelItemCount(), 1);
    }

    void aBoxIsResizedEverywhereAndKeepsItsTiming()
    {
        Editor editor;
        openSampleGame(editor);
        const Document::State &state = editor.document.state();
        QTRY_VERIFY(state.currentTrack());
        const auto widths = [&] {
            const Asset &asset = state.project.assetOf(*state.currentSprite());
            QList<double> all;
            for (const StepRef &step : asset.animation("kick").stepRefs()) {
                const QList<Hitbox> hitboxes = asset.frame(step).hitboxes;
                const auto foot = std::ranges::find(hitboxes, "Foot", &Hitbox::name);
                all += foot == hitboxes.end() ? 0 : boundsOf(foot->shape).width();
            }
            return all;
        };
        QList<double> wanted = widths();
        const double width = std::ranges::max(wanted);
        QVERIFY(wanted.contains(0) && wanted.count(width) > 1);
        std::ranges::replace(wanted, width, width + 2);
        editor.trigger("grow");
        editor.trigger("copy-where-on");
        QCOMPARE(widths(), wanted);
    }
};

HITLAB_SUITE(MyGameTest)

} // namespace hitlab::test

#include "my_game_test.moc"
