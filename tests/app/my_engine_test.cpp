#include "app/panels/export/export_dialog.h"
#include "app/workspaces/compare/verdict_table.h"
#include "core/collision/method_list.h"
#include "tests/support/editor.h"
#include "tests/support/suite.h"
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>

namespace hitlab::test {

/// The user's engine, the ranking panel and the invisible hit, in the real window.
class MyEngineTest : public QObject
{
    Q_OBJECT

    static QStringList shownRows(const Editor &editor)
    {
        const auto &table = editor.find<VerdictTable>("verdictTable");
        QStringList rows;
        for (int row = 0; row < table.rowCount(); ++row) {
            if (!table.isRowHidden(row))
                rows += table.item(row, VerdictTable::NameColumn)->text();
        }
        return rows;
    }
    /// Their frames overlap, and their pixels do not.
    static QList<PosedSprite> corners()
    {
        return {cornerAt(imageOf({"##..", "##..", "....", "...."}), 0, 0), cornerAt(solidImage(4, 4), 3, 3)};
    }

private slots:
    void cleanup() { QSettings().clear(); }

    void theEnginesRowsLeadAndTheHeadlineSaysWhenItDisagrees()
    {
        Editor editor;
        editor.show(corners());
        QCOMPARE(shownRows(editor).size(), 24);
        QVERIFY(!editor.find<QWidget>("headlineEngine").isVisible());
        editor.trigger("engine-pygame");
        editor.settle();
        QCOMPARE(shownRows(editor).mid(0, 4),
                 (QStringList{"My engine: pygame", "pygame rect", "pygame mask", "Reference"}));
        QVERIFY(!shownRows(editor).contains("Godot Area2D"));
        QCOMPARE(editor.label("headlineEngine"), "But pygame rect reports a hit");
        VERIFY_CONTAINS(editor.label("methodReason"), "colliderect never looks");
        editor.drag({5, 5}, {2, 2});
        QCOMPARE(editor.label("headlineEngine"), "pygame agrees with the pixel test");

        const ExportDialog dialog(editor.document, nullptr);
        QCOMPARE(dialog.findChild<QComboBox *>("exportFormat")->currentData(), "mask-png");
    }

    void theChoiceSurvivesTheFirstImportAndARestart()
    {
        const Scratch scratch;
        {
            Editor editor;
            editor.window.start({});
            editor.trigger("engine-godot");
            editor.drop({scratch.write("mine.png", solidImage(8, 8))});
            QCOMPARE(editor.document.project().sprites.size(), 1);
            QCOMPARE(editor.document.project().engine, GameEngine::Godot);
        }
        Editor editor;
        editor.window.start({});
        editor.settle();
        QCOMPARE(shownRows(editor).first(), "My engine: Godot");
        QVERIFY(!editor.document.isModified());
    }

    void groupsFoldAndColumnsHide()
    {
        Editor editor;
        editor.show(corners());
        const auto &table = editor.find<VerdictTable>("verdictTable");
        const auto clickHeading = [&] {
            QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                              table.visualItemRect(table.item(3, 0)).center());
            editor.settle();
        };
        clickHeading();
        QCOMPARE(shownRows(editor).size(), 18);
        VERIFY_CONTAINS(shownRows(editor).at(3), " of 6 wrong)");
        clickHeading();
        QCOMPARE(shownRows(editor).at(4), "pygame rect");
        editor.trigger("show-work-and-time");
        QVERIFY(table.isColumnHidden(VerdictTable::WorkColumn)
                && table.isColumnHidden(VerdictTable::TimeColumn));
    }

    void aClickInTheRankingPosesTheWorstCaseWithThatMask()
    {
        Editor editor;
        editor.show({cornerAt(solidImage(12, 12), 0, 0), cornerAt(solidImage(8, 8), 30, 0)});
        editor.trigger("engine-game-maker");
        editor.find<QPushButton>("showAdvice").click();
        editor.settle();
        QCOMPARE(editor.label("advice"), "In GameMaker, keep Rectangle: it is never wrong here.");
        const auto &rows = editor.find<QTreeWidget>("rankRows");
        QCOMPARE(rows.topLevelItem(4)->text(0), "GameMaker HTML5: Diamond");
        QTest::mouseClick(rows.viewport(), Qt::LeftButton, {},
                          rows.visualItemRect(rows.topLevelItem(4)).center());
        editor.settle();
        QCOMPARE(editor.verdict("gamemaker"), "false miss");
        QCOMPARE(editor.find<QComboBox>("gamemaker.mask").currentText(), "Diamond");
        VERIFY_CONTAINS(editor.label("advice"), "Rectangle is never wrong here, and Diamond is up to");
        editor.trigger("undo");
        QVERIFY(editor.document.project().options.isEmpty() && editor.sprite(1).pose.position.x == 30);
    }

    void theHeadlineEndsAnInvisibleHitWhicheverSpriteIsSelected()
    {
        Editor editor;
        editor.show({{"smoke", {.art = Art(solidImage(8, 8, 12))}, 1, {}}, cornerAt(solidImage(4, 4), 2, 2)});
        editor.document.select({editor.sprite(1).id});
        editor.settle();
        QCOMPARE(editor.label("headlineFigures"), "Hit on faint pixels of smoke (alpha 12 or less)");
        auto &button = editor.find<QPushButton>("endInvisibleHit");
        QCOMPARE(button.text(), "Raise Its Alpha Threshold to 13");
        button.click();
        editor.settle();
        QCOMPARE(editor.label("headlineVerdict"), "MISS");
        QVERIFY(!button.isVisible());
        QCOMPARE(editor.document.project().assetOf(editor.sprite(1)).recipe.settings.threshold, 1);
    }

    void searchingForAnEnginesNameFindsIt()
    {
        Editor editor;
        editor.trigger("manual");
        editor.trigger("find-command");
        for (int index = 0; index < gameEngineIds().size(); ++index) {
            const QString name = gameEngineName(static_cast<GameEngine>(index));
            editor.find<QLineEdit>("actionWords").setText(name.toLower());
            QCOMPARE(editor.find<QTreeWidget>("actionMatches").topLevelItem(0)->text(0), name);
            editor.find<QLineEdit>("manualSearch").setText(name.toLower());
            editor.find<QListWidget>("manualResults").setCurrentRow(0);
            VERIFY_CONTAINS(
                editor.find<QWidget>("manualWindow").findChild<QTextBrowser *>()->textCursor().block().text(),
                name);
        }
    }
};

HITLAB_SUITE(MyEngineTest)

} // namespace hitlab::test

#include "my_engine_test.moc"
