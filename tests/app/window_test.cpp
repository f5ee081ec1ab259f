#include "app/workspaces/compare/verdict_table.h"
#include "core/collision/method_list.h"
#include "core/mask/pixel_rows.h"
#include "tests/support/editor.h"

#include "app/window/manual_window.h"
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QMetaEnum>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSemaphore>
#include <QSettings>
#include <QSlider>
#include <QTextBrowser>
#include <QTreeWidget>

namespace hitlab::test {

class WindowTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;

    static bool shows(QWidget &widget, QRgb color)
    {
        const QImage picture = widget.grab().toImage().convertToFormat(QImage::Format_ARGB32);
        return std::ranges::count(pixelsOf(picture), color) > 100;
    }

private slots:
    void theFirstStartShowsADisagreementAndFitsASmallScreen()
    {
        Editor editor;
        editor.window.start({});
        editor.settle();
        QStringList verdicts;
        for (const Method &method : allMethods())
            verdicts.append(editor.verdict(method.id));
        QVERIFY(verdicts.contains("hit") && verdicts.contains("false miss"));
        QVERIFY(editor.notices.isVisible());

        QCOMPARE(editor.window.size(), QSize(1280, 720));
        QVERIFY(editor.canvas.width() > 620);
        const auto &picture = editor.find<QWidget>("methodPicture");
        QCOMPARE(picture.visibleRegion().boundingRect(), picture.rect());
        const auto &table = editor.find<VerdictTable>("verdictTable");
        for (size_t method = 0; method < allMethods().size(); ++method) {
            const QTableWidgetItem *name = table.item(table.rowOf(method), VerdictTable::NameColumn);
            QVERIFY(table.viewport()->visibleRegion().boundingRect().contains(table.visualItemRect(name)));
            QVERIFY(table.visualItemRect(name).width() > table.fontMetrics().horizontalAdvance(name->text()));
        }
    }

    void aRowShowsItsReasonOptionsAndPicture()
    {
        Editor editor;
        editor.show({cornerAt(solidImage(8, 8), 0, 0), cornerAt(solidImage(8, 8), 7, 7)});
        editor.clickMethod("color-bounds");
        VERIFY_CONTAINS(editor.label("methodReason"), "one column");
        auto &picture = editor.find<QWidget>("methodPicture");
        QVERIFY(shows(picture, 0xFFFF0000) && shows(picture, 0xFF00FFFF));
        QVERIFY(!editor.find<QWidget>("tink.accuracy").isVisible());

        editor.clickMethod("tink");
        QVERIFY(editor.find<QWidget>("tink.accuracy").isVisible());
        QCOMPARE(editor.verdict("tink"), "false miss");
        editor.type("tink.accuracy", "2");
        QCOMPARE(editor.verdict("tink"), "hit");
        editor.trigger("undo");
        QCOMPARE(editor.verdict("tink"), "false miss");
    }

    void swappingAAndBReachesTheMethods()
    {
        Editor editor;
        editor.show({spriteOf(solidImage(2, 2), {.scale = {8, 8}, .pivot = Vec2{}}),
                     cornerAt(solidImage(2, 2), 3, 3)});
        QCOMPARE(editor.verdict("xna-transformed"), "false miss");
        editor.key(Qt::Key_X);
        QCOMPARE(editor.verdict("xna-transformed"), "hit");
    }

    void slowRowsArePendingWhileExactIsAlreadyShown()
    {
        Editor editor;
        editor.show({spriteOf(solidImage(900, 900)), spriteOf(solidImage(900, 900), {.position = {2000, 0}})},
                    0.25);
        const Evaluator &evaluator = editor.window.bench().evaluator;
        QStringList seen;
        connect(&evaluator, &Evaluator::rowsChanged, &editor.window, [&] {
            seen.append(editor.verdict("exact")
                        + (evaluator.row(6).pending ? ", pending" : ", " + editor.verdict("color-bounds")));
        });
        editor.document.edit("move",
                             [](Document::State &state) { state.project.sprites[1].pose.position.x = 899; });
        editor.settle();
        QCOMPARE(seen.first(), "hit, pending");
        QCOMPARE(seen.last(), "hit, false miss");
    }

    void aLaneKeepsOnlyTheNewestWaitingJob()
    {
        QThreadPool pool;
        Lane lane(pool);
        QSemaphore started;
        QSemaphore gate;
        QList<int> ran;
        lane.submit([&] {
            started.release();
            gate.acquire();
            ran.append(0);
        });
        started.acquire();
        for (int job = 1; job <= 5; ++job)
            lane.submit([&ran, job] { ran.append(job); });
        gate.release();
        pool.waitForDone();
        QCOMPARE(ran, (QList<int>{0, 5}));
    }

    void theProbeReadsAPointAndARectangle()
    {
        Editor editor;
        editor.show({cornerAt(imageOf({"++##"}), 0, 0), cornerAt(solidImage(2, 2), 10, 0)});
        const auto row = [&table = editor.find<QTableWidget>("probeTable")](int index) {
            return QStringList{table.item(index, 1)->text(), table.item(index, 2)->text(),
                               table.item(index, 3)->text()}
                .join(" | ");
        };
        editor.key(Qt::Key_I);
        editor.click({0.5, 0.5});
        VERIFY_CONTAINS(editor.label("cursorAlphas"), "A: 128  B: 0");
        QTRY_COMPARE(editor.find<QTableWidget>("probeTable").rowCount(), 2);
        QTRY_COMPARE(row(0), "128 | 1 px | false");
        editor.type("probeThreshold", "100");
        QTRY_COMPARE(row(0), "128 | 1 px | true");
        editor.drag({1.5, 0.5}, {10.5, 0.5});
        QTRY_COMPARE(row(1), "0 to 255 | 1 px | true");
        VERIFY_CONTAINS(editor.label("probePlace"), "10 x 1");
        QCOMPARE(editor.document.history().count(), 0);
    }

    void droppedFilesLandSideBySideInView()
    {
        Editor editor;
        editor.drop({m_scratch.write("a.png", solidImage(900, 300)), m_scratch.path("gone.png"),
                     m_scratch.write("b.png", solidImage(30, 40))});
        QCOMPARE(editor.document.project().sprites.size(), 2);
        VERIFY_CONTAINS(editor.notices.text(), "gone.png: no such file");
        VERIFY_CONTAINS(editor.label("headlineFigures"), "no overlap");
        for (const Sprite &sprite : editor.document.project().sprites) {
            for (const Vec2 corner : editor.document.state().posed(sprite).corners())
                QVERIFY(editor.canvas.viewport()->rect().contains(editor.canvas.toView(corner).toPoint()));
        }
        QCOMPARE(editor.document.history().count(), 1);
    }

    void theFirstImportTakesThePlaceOfAnUntouchedOpeningScene()
    {
        const Scratch scratch;
        Editor editor;
        editor.window.start({});
        editor.drop({scratch.write("mine.png", solidImage(4, 4))});
        QCOMPARE(editor.document.project().assets.size(), 1);
        editor.trigger("undo");
        editor.trigger("rotate-right");
        editor.drop({scratch.path("mine.png")});
        QCOMPARE(editor.document.project().sprites.size(), 3);
    }

    void noTwoActionsShareAShortcut()
    {
        Editor editor;
        QSet<QKeySequence> taken;
        for (const QAction *action : editor.window.findChildren<QAction *>()) {
            for (const QKeySequence &keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken.insert(keys);
            }
        }
        QVERIFY(taken.size() > 50);
    }

    void theSearchBoxFindsAndTriggersAnyAction()
    {
        Editor editor;
        editor.show({cornerAt(solidImage(8, 8), 0, 0)});
        editor.document.select({editor.sprite(0).id});
        editor.key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        const auto &matches = editor.find<QTreeWidget>("actionMatches");
        const QMetaEnum ids = QMetaEnum::fromType<ActionId>();
        for (int id = 1; id < ids.keyCount(); ++id) {
            const QAction &action = editor.window.bench().registry.action(static_cast<ActionId>(id));
            editor.find<QLineEdit>("actionWords").setText(action.objectName());
            QVERIFY2(matches.topLevelItemCount() > 0 || !action.isVisible() || action.menu(), ids.key(id));
        }
        auto &words = editor.find<QLineEdit>("actionWords");
        for (const auto &[typed, found] :
             {std::pair("unity", "Hitboxes and Masks…"), {"add image", "Import Sprites…"}}) {
            words.setText(typed);
            QCOMPARE(matches.topLevelItemCount(), 1);
            QCOMPARE(matches.topLevelItem(0)->text(0), found);
        }
        words.clear();
        QTest::keyClicks(&words, "FLIP spri");
        QCOMPARE(matches.topLevelItemCount(), 2);
        QTest::keyClick(&words, Qt::Key_Down);
        QTest::keyClick(&words, Qt::Key_Return);
        QTRY_VERIFY(editor.sprite(0).pose.flipV);
        QVERIFY(!editor.sprite(0).pose.flipH);
    }

    void onALowScreenTheFitShowsAndTheWheelOnlyScrolls()
    {
        Editor editor;
        editor.window.resize(960, 500);
        editor.show({cornerAt(solidImage(8, 8), 0, 0), cornerAt(solidImage(8, 8), 4, 0)});
        editor.document.select({editor.sprite(0).id});
        editor.trigger("fit");
        editor.settle();
        QDockWidget &dock = editor.window.bench().registry.dock(DockId::Verdicts);
        auto *slider = dock.findChild<QSlider *>();
        QTRY_VERIFY(!slider->visibleRegion().isEmpty());

        const QScrollBar *bar = dock.findChild<QScrollArea *>()->verticalScrollBar();
        const int scrolled = bar->value();
        const int detail = slider->value();
        QWheelEvent up({}, {}, {}, {0, 120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(slider, &up);
        QCOMPARE(slider->value(), detail);
        QVERIFY(bar->value() < scrolled);
    }

    void theLastProjectIsOfferedAndOpensWhereItWasSaved()
    {
        {
            Editor editor;
            editor.drop({m_scratch.write("crate.png", solidImage(8, 8))});
            editor.trigger("workspace-physics");
            editor.triggerWithFile("save", m_scratch.path("last.hitlab"));
        }
        Editor editor;
        editor.window.start({});
        VERIFY_CONTAINS(editor.notices.text(), "last.hitlab");
        QCOMPARE(editor.document.project().sprites.size(), 2);
        editor.notices.findChild<QPushButton *>()->click();
        editor.settle();
        QCOMPARE(editor.sprite(0).name, "crate");
        QVERIFY(editor.find<QAction>("workspace-physics").isChecked());
        QCOMPARE(QSettings().value("recentWorkspaces").toMap().value(m_scratch.path("last.hitlab")).toInt(),
                 2);
        QSettings().remove("recentFiles");
    }

    void theFitPanelsOfTwoWorkspacesShareTheirSettingsAndTheirLastFit()
    {
        Editor editor;
        editor.drop({m_scratch.write("crate.png", solidImage(8, 8))});
        const Registry &registry = editor.window.bench().registry;
        const auto shapesIn = [&](DockId id) { return registry.dock(id).findChild<QComboBox *>("fitShape"); };
        const auto fittedShape = [&] {
            return editor.document.state().frameOf(editor.sprite(0)).hitboxes.value(0).shape;
        };
        shapesIn(DockId::Verdicts)->setCurrentText("Circle");
        QTRY_VERIFY(std::holds_alternative<Circle>(fittedShape()));
        editor.trigger("workspace-physics");
        QCOMPARE(shapesIn(DockId::Body)->currentText(), "Circle");
        shapesIn(DockId::Body)->setCurrentText("Box");
        QTRY_VERIFY(std::holds_alternative<Box>(fittedShape()));
        QCOMPARE(shapesIn(DockId::Verdicts)->currentText(), "Box");
    }

    void aBadFileLeavesTheSceneAsItWas()
    {
        Editor editor;
        editor.window.start({});
        const Document::State before = editor.document.state();
        editor.triggerWithFile("import", m_scratch.write("cut.png", encoded(solidImage(50, 50)).left(60)));
        VERIFY_CONTAINS(editor.notices.text(), "cut.png: the file is cut off");
        QVERIFY(editor.document.state() == before);
    }

    void anImageCanBePasted()
    {
        Editor editor;
        QGuiApplication::clipboard()->setImage(imageOf({"#.", ".#"}));
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(rowsOf(editor.document.state().posed(editor.sprite(0)).image()), (QStringList{"#.", ".#"}));
    }

    void namesStayText()
    {
        Editor editor;
        SKIP_ON_WINDOWS("A file's name cannot hold angle brackets there.");
        const QString name = "<b>%1 & %2";
        editor.drop(
            {m_scratch.write(name + ".png", solidImage(4, 4)), m_scratch.write("b.png", solidImage(4, 4))});
        VERIFY_CONTAINS(editor.label("headlineNames"), name);
        QCOMPARE(editor.find<QLabel>("headlineNames").textFormat(), Qt::PlainText);
        const QAbstractItemModel *list = editor.find<QAbstractItemView>("spriteList").model();
        VERIFY_CONTAINS(list->index(0, 0).data(Qt::ToolTipRole).toString(), "&lt;b&gt;%1 &amp; %2");
    }

    void picturesAndMasksAreSaved()
    {
        Editor editor;
        editor.show({cornerAt(solidImage(4, 4), -5, 0),
                     spriteOf(imageOf({"###", "#.."}), {.angle = 90, .pivot = Vec2{}})});
        editor.click({-0.5, 2.5});
        const auto saved = [&](const QString &action) {
            editor.triggerWithFile(action, m_scratch.path(action));
            return QImage(m_scratch.path(action + ".png"));
        };
        QCOMPARE(rowsOf(saved("save-mask")), (QStringList{"###", "#.."}));
        QCOMPARE(rowsOf(saved("save-posed-mask")), (QStringList{"##", ".#", ".#"}));
        QCOMPARE(rowsOf(saved("save-colliding")), (QStringList{"#", ".", "."}));
        QCOMPARE(saved("save-view").convertToFormat(QImage::Format_RGB32),
                 editor.canvas.picture().convertToFormat(QImage::Format_RGB32));
    }

    void theManualIsBuiltInAndItsLinksLeadSomewhere()
    {
        const QRegularExpression link(R"(\]\(([^):#]+)[)#])");
        const QStringList pages = QDir(":/docs").entryList({"*.md"});
        QVERIFY(pages.size() > 3);
        for (const QString &page : pages) {
            const QString text =
                QString(contentsOf(":/docs/" + page)).remove(QRegularExpression("```[^`]*```"));
            for (const auto &match : link.globalMatch(text))
                QVERIFY2(QFile::exists(":/docs/" + match.captured(1)),
                         qPrintable(page + " links to " + match.captured(1)));
        }
        Editor editor;
        editor.find<ManualWindow>("manualWindow").open("methods.md");
        const QString shown = editor.find<QWidget>("manualWindow").findChild<QTextBrowser *>()->toPlainText();
        for (const Method &method : allMethods())
            VERIFY_CONTAINS(shown, method.id);
    }

    /// With MinGW, Qt refuses a signal whose address comes from a constant list: that is the address of a
    /// stub.
    void qtAcceptsEveryConnection()
    {
        QTest::failOnWarning(QRegularExpression("QObject::connect"));
        Editor editor;
        editor.trigger("lessons");
        QVERIFY(editor.find<MainWindow>("lessonWindow").isVisible());
    }

    void thePreviewsShowTheirPictures()
    {
        const Scratch scratch;
        QImage red = solidImage(32, 32);
        red.fill(Qt::red);
        Editor editor;
        editor.drop({scratch.write("red.png", red)});
        const auto showsRed = [&](const char *view) {
            const QImage shown = editor.find<QWidget>(view).grab().toImage();
            const QRgb middle = shown.pixel(shown.rect().center() + QPoint(30, 30));
            return qRed(middle) > qBlue(middle) + 60;
        };
        editor.trigger("slice");
        QTRY_VERIFY(showsRed("sheetPreview"));
        editor.find<QWidget>("sheetPreview").window()->close();
        editor.trigger("export");
        QTRY_VERIFY(showsRed("pieceView"));
    }
};

HITLAB_SUITE(WindowTest)

} // namespace hitlab::test

#include "window_test.moc"
