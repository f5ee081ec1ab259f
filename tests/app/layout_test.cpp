#include "app/workbench/menu_commands.h"
#include "app/workbench/shortcuts.h"
#include "app/workspaces/physics/body_grid.h"
#include "tests/support/animator.h"
#include "tests/support/suite.h"
#include <QComboBox>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

namespace hitlab::test {

/// The menus, the keys, and what stays put in the window.
class LayoutTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    static QStringList menuTitles(const Editor &editor)
    {
        QStringList titles;
        for (const QAction *menu : editor.window.menuBar()->actions()) {
            if (menu->isVisible())
                titles += menu->iconText();
        }
        return titles;
    }
    static int areaOf(const QWidget &widget)
    {
        return widget.isVisible() ? widget.width() * widget.height() : 0;
    }

private slots:
    void cleanup() { restoreShortcuts(); }

    void theMenusAreShortAndBelongToTheirWorkspace()
    {
        Editor editor;
        qsizetype entries = 0;
        for (const QAction *menu : editor.window.menuBar()->actions())
            entries += std::ranges::count(QMenu::menuInAction(menu)->actions(), false, &QAction::isSeparator);
        QVERIFY2(entries < 80, QByteArray::number(entries));
        QCOMPARE(menuTitles(editor).join(u' '), "File Edit View Sprite Hitbox Analyse Learn Help");
        editor.key(Qt::Key_3, Qt::AltModifier);
        QCOMPARE(menuTitles(editor).join(u' '), "File Edit View Sprite Hitbox Physics Analyse Learn Help");
    }

    void theSearchFindsAnotherWorkspacesCommandAndGoesThere()
    {
        Editor editor;
        editor.show({cornerAt(solidImage(9, 9), 0, 0)});
        editor.click({4, 4});
        editor.trigger("find-command");
        editor.find<QLineEdit>("actionWords").setText("faces left");
        QTest::keyClick(&editor.find<QLineEdit>("actionWords"), Qt::Key_Return);
        QTRY_VERIFY(editor.find<QAction>("faces-left").isChecked());
        QVERIFY(menuTitles(editor).contains("Animate"));
    }

    void aStrayDigitChangesNothing()
    {
        Editor editor;
        editor.show({cornerAt(solidImage(9, 9), 0, 0), cornerAt(solidImage(9, 9), 5, 5)});
        const QImage before = editor.canvas.picture();
        for (int digit = Qt::Key_0; digit <= Qt::Key_9; ++digit)
            editor.key(static_cast<Qt::Key>(digit));
        QCOMPARE(editor.canvas.picture(), before);
    }

    void aChosenKeyIsTakenFromItsCommandAndRemembered()
    {
        {
            Editor editor;
            editor.trigger("preferences");
            auto &list = editor.find<QTreeWidget>("shortcutList");
            list.setCurrentItem(list.findItems("Circle", Qt::MatchExactly).first());
            QTest::keyClick(&editor.find<QKeySequenceEdit>("shortcutKey"), Qt::Key_B);
            QTRY_COMPARE(editor.find<QAction>("tool-circle").toolTip(), "Circle (B)");
            QVERIFY(editor.find<QAction>("tool-box").shortcut().isEmpty());
        }
        Editor later;
        later.key(Qt::Key_B);
        QVERIFY(later.find<QAction>("tool-circle").isChecked());
        later.trigger("preferences");
        later.find<QPushButton>("restoreShortcuts").click();
        QCOMPARE(later.find<QAction>("tool-box").shortcut(), QKeySequence(Qt::Key_B));
    }

    void theCanvasIsTheLargestThing()
    {
        Animator editor;
        editor.importSheet(m_scratch.write("fighter.png", contentsOf(":/samples/fighter.png")));
        editor.key(Qt::Key_1, Qt::AltModifier);
        editor.trigger("write-method");
        editor.settle();
        QVERIFY(editor.canvas.height() > 330);
        for (const auto &[id, dock] : editor.window.bench().registry.docks())
            QVERIFY2(areaOf(editor.canvas) > areaOf(*dock),
                     qPrintable(QDebug::toString(dock) + QDebug::toString(dock->size())
                                + QDebug::toString(editor.canvas.size())));
    }

    void presentingLeavesTheCanvasAndTheVerdicts()
    {
        Editor editor;
        const auto shownDocks = [&] {
            QStringList names;
            for (const auto &[id, dock] : editor.window.bench().registry.docks()) {
                if (dock->isVisible())
                    names += dock->objectName();
            }
            return names;
        };
        const QStringList before = shownDocks();
        editor.trigger("present");
        QCOMPARE(shownDocks(), QStringList{"verdicts"});
        editor.trigger("present");
        QCOMPARE(shownDocks(), before);
    }

    void anErrorGoesOnceSomethingHasWorked()
    {
        Editor editor;
        editor.show({cornerAt(solidImage(9, 9), 0, 0)});
        editor.drop({m_scratch.write("broken.png", QByteArray("not a picture"))});
        VERIFY_CONTAINS(editor.notices.text(), "broken.png");
        editor.drag({4, 4}, {9, 4});
        QCOMPARE(editor.notices.text(), "");
    }

    void theGridOfBodiesIsSortedOnlyWhenAsked()
    {
        Editor editor;
        editor.key(Qt::Key_3, Qt::AltModifier);
        editor.drop({m_scratch.write("crate.png", solidImage(9, 9)),
                     m_scratch.write("plank.png", solidImage(30, 5))});
        const auto &rows = *editor.find<BodyGrid>("bodyGrid").model();
        const auto firstName = [&] {
            return static_cast<const FrameListModel &>(rows).assetAt(rows.index(0, 0)).name;
        };
        editor.document.select({editor.sprite(0).id});
        editor.key(Qt::Key_A);
        QTRY_VERIFY(editor.document.project().assets[0].hasHitboxes());
        QCOMPARE(firstName(), "crate");
        editor.find<QToolButton>("sortBodies").click();
        QCOMPARE(firstName(), "plank");
    }

    void noPanelMakesASmallWindowGrow()
    {
        Editor editor;
        editor.window.start({});
        editor.window.resize(950, 500);
        for (const QString workspace : {"workspace-animate", "workspace-physics", "workspace-compare"}) {
            editor.trigger(workspace);
            for (const QString panel :
                 {"tool-sweep", "analyse-map", "analyse-rank", "analyse-reach", "analyse-checks", "audit"}) {
                editor.trigger(panel);
                editor.settle();
                QVERIFY2(editor.window.width() == 950,
                         qPrintable(QString("%1, %2: %3").arg(workspace, panel).arg(editor.window.width())));
                editor.window.analysis().hide();
            }
        }
    }

    void aGamesFolderWithItsPicturesFurtherDownIsImported()
    {
        m_scratch.write("game/main.py", QByteArray("pass"));
        m_scratch.write("game/img/ship.png", solidImage(40, 30));
        m_scratch.write("game/img/bullet.png", solidImage(3, 5));
        Editor editor;
        editor.drop({m_scratch.path("game")});
        QCOMPARE(editor.document.project().assets.size(), 2);
    }
};

HITLAB_SUITE(LayoutTest)

} // namespace hitlab::test

#include "layout_test.moc"
