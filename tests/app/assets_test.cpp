#include "app/panels/import/slice_dialog.h"
#include "app/panels/sprites/filmstrip.h"
#include "tests/support/editor.h"
#include "tests/support/imports.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QSaveFile>
#include <QTabBar>

namespace hitlab::test {

/// Sheets, animations and reloading in the real window.
class AssetsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<Editor> m_editor;

    const Asset &asset(int index = 0) const { return m_editor->document.project().assets[index]; }
    qint64 solidOfFirstSprite() const
    {
        return m_editor->document.state().posed(m_editor->sprite(0)).silhouette()->solidCount();
    }
    void clickButton(const QString &name) const
    {
        m_editor->find<QAbstractButton>(name).click();
        m_editor->settle();
    }

    /// A bar that is 2, 4 and then 8 px long, for 100, 50 and 200 ms.
    QString writeJab() const
    {
        m_scratch->write("jab.png", imageOf({"##......", "####....", "########"}));
        return m_scratch->write("jab.json",
                                quoted("{'frames':{'a':{'frame':{'x':0,'y':0,'w':8,'h':1},'duration':100},"
                                       "'b':{'frame':{'x':0,'y':1,'w':8,'h':1},'duration':50},'c':{'frame':{'"
                                       "x':0,'y':2,'w':8,'h':1},'duration':200}},"
                                       "'meta':{'image':'jab.png','frameTags':[{'name':'<b>swing','from':0,'"
                                       "to':2,'direction':'pingpong'}]}}"));
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_editor = std::make_unique<Editor>();
    }

    void cleanup() { m_editor.reset(); }

    void aKeyedSheetIsOfferedGuessedAndSliced()
    {
        QImage sheet(64, 32, QImage::Format_RGB32);
        sheet.fill(0x336699);
        QPainter painter(&sheet);
        for (int i = 0; i < 8; ++i)
            painter.fillRect(i % 4 * 16 + 2, i / 4 * 16 + 2, 12, 12, Qt::red);
        painter.end();
        m_editor->drop({m_scratch->write("tiles.png", sheet)});
        VERIFY_CONTAINS(m_editor->notices.text(), "#336699");
        VERIFY_CONTAINS(m_editor->notices.text(), "looks like a sheet");

        clickButton("noticeAction");
        VERIFY_CONTAINS(m_editor->label("sliceSummary"), "8 frames");
        m_editor->find<QDoubleSpinBox>("cellWidth").setValue(100);
        VERIFY_CONTAINS(m_editor->label("sliceSummary"), "no whole cell");
        m_editor->find<QDoubleSpinBox>("cellWidth").setValue(32);
        VERIFY_CONTAINS(m_editor->label("sliceSummary"), "4 frames");

        clickButton("eyedropper");
        auto &preview = m_editor->find<SheetPreview>("sheetPreview");
        QTest::mouseClick(preview.viewport(), Qt::LeftButton, {}, preview.toView({8, 8}).toPoint());
        QCOMPARE(m_editor->find<QLineEdit>("keyColor").text(), "#ff0000");
        m_editor->find<QDialog>("sliceDialog").accept();
        m_editor->settle();
        QCOMPARE(asset().frameCount(), 4);
        QCOMPARE(solidOfFirstSprite(), 32 * 16 - 2 * 144);

        m_editor->trigger("undo");
        QCOMPARE(solidOfFirstSprite(), 64 * 32);
    }

    void theSlicerTakesUnevenGapsAndATolerance()
    {
        m_editor->drop({HITLAB_SOURCE_DIR "/tests/data/jpeg-key.jpg"});
        clickButton("noticeAction");
        QVERIFY(m_editor->find<QDoubleSpinBox>("keyTolerance").value() > 0);
        m_editor->find<QAbstractButton>("mode1").click();
        const QMap<QString, int> values{{"cellWidth", 10},    {"cellHeight", 12}, {"marginX", 1},
                                        {"marginY", 2},       {"spacingX", 3},    {"spacingY", 20},
                                        {"keyTolerance", 120}};
        for (const auto &[id, value] : values.asKeyValueRange())
            m_editor->find<QDoubleSpinBox>(qPrintable(id)).setValue(value);
        VERIFY_CONTAINS(m_editor->label("sliceSummary"), "10 frames");
        m_editor->find<QDialog>("sliceDialog").accept();
        m_editor->settle();
        const ImportSettings chosen{1, ColorKey{0xFFFF00FF, 120}, GridSlicing{{10, 12}, {1, 2}, {3, 20}}};
        QVERIFY(asset().recipe.settings == chosen);
    }

    void numberedFilesCanBecomeOneAnimation()
    {
        m_editor->drop({m_scratch->write("run10.png", solidImage(3, 1)),
                        m_scratch->write("run9.png", solidImage(2, 1))});
        QCOMPARE(m_editor->document.project().sprites.size(), 2);
        QVERIFY(!m_editor->find<QWidget>("filmstrip").isVisible());
        clickButton("noticeAction");
        QCOMPARE(m_editor->document.project().sprites.size(), 1);
        QCOMPARE(asset().art->frames[1].name, "run10.png");
        QVERIFY(m_editor->find<QWidget>("trackSheet").isVisible());
    }

    void aFolderOfFramesOpensAsOneCharacterInAnimate()
    {
        m_editor->drop({HITLAB_SOURCE_DIR "/tests/data/model/character-in-many-files/scout"});
        QCOMPARE(m_editor->document.project().sprites.size(), 1);
        QCOMPARE(asset().animation("run").steps.size(), 3);
        QCOMPARE(m_editor->document.state().animationOf(m_editor->sprite(0)).name, "idle");
        QVERIFY(m_editor->find<QWidget>("trackSheet").isVisible());
        clickButton("noticeAction");
        QCOMPARE(m_editor->document.project().sprites.size(), 5);
    }

    void verdictsFollowScrubbingAndPlayback()
    {
        m_editor->drop(
            {m_scratch->write("wall.png", solidImage(1, 1)), writeJab(), m_scratch->path("jab.png")});
        QCOMPARE(m_editor->document.project().sprites.size(), 2);
        m_editor->type("x", "-3");
        const int steps = m_editor->document.history().count();
        QCOMPARE(m_editor->verdict("exact"), "miss");

        auto &strip = m_editor->find<Filmstrip>("filmstrip");
        QTest::mouseClick(strip.viewport(), Qt::LeftButton, {}, strip.cellRect(2).center());
        m_editor->settle();
        QCOMPARE(m_editor->verdict("exact"), "hit");
        m_editor->key(Qt::Key_Period);
        QCOMPARE(m_editor->frameOf(1), 0);

        m_editor->key(Qt::Key_P);
        QTRY_COMPARE(m_editor->verdict("exact"), "hit");
        QTRY_COMPARE(m_editor->verdict("exact"), "miss");
        m_editor->key(Qt::Key_P);
        QCOMPARE(m_editor->document.history().count(), steps);
    }

    void playbackKeepsDurationsAndDirection()
    {
        m_editor->drop({writeJab()});
        Player &player = m_editor->window.bench().player;
        QCOMPARE(m_editor->find<QComboBox>("animation").itemText(1), "<b>swing");
        player.chooseAnimation(m_editor->sprite(0).id, "<b>swing");
        player.setPlaying(m_editor->sprite(0).id, true);
        QString shown;
        for (int tick = 0; tick < 10; ++tick) {
            shown += QString::number(m_editor->frameOf(0));
            player.advance(50);
        }
        QCOMPARE(shown, "0012222100");
        m_editor->key(Qt::Key_Delete);
        player.advance(500);
        QVERIFY(!m_editor->find<QWidget>("filmstrip").isVisible());
    }

    void theBrowserFiltersThousandsOfFramesAndAddsOne()
    {
        QString text = "page.png\nsize:2,2\n";
        for (int i = 0; i < 5000; ++i)
            text += QStringLiteral("<i>%1 %2\nbounds:0,0,2,2\n").arg(i % 2 == 0 ? "orc" : "elf").arg(i);
        m_scratch->write("page.png", imageOf({"#.", "##"}));
        m_editor->drop({m_scratch->write("many.atlas", text.toUtf8())});
        auto &list = m_editor->find<QListView>("frameList");
        QVERIFY(list.isVisible());
        QCOMPARE(m_editor->label("frameCount"), "5,000 frames");

        QTest::keyClicks(&m_editor->find<QLineEdit>("frameFilter"), "ELF 499");
        QCOMPARE(list.model()->rowCount(), 10);
        const QModelIndex last = list.model()->index(9, 0);
        VERIFY_CONTAINS(last.data(Qt::ToolTipRole).toString(), "&lt;i&gt;elf 4999");
        list.scrollTo(last);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(last).center());
        QCOMPARE(m_editor->frameOf(0), 4999);
        QTest::mouseDClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(last).center());
        QCOMPARE(m_editor->frameOf(0), 0);
        QCOMPARE(m_editor->frameOf(1), 4999);
    }

    void changedArtReloadsInPlaceHoweverItIsSaved()
    {
        const QString path = m_scratch->write("hero.png", solidImage(2, 2));
        m_editor->drop({path});
        m_editor->type("angle", "30");
        m_editor->type("threshold", "100");

        m_scratch->write("hero.png", solidImage(3, 3));
        QTRY_COMPARE(solidOfFirstSprite(), 9);
        for (const int side : {4, 5}) {
            QSaveFile replacing(path);
            QVERIFY(replacing.open(QIODevice::WriteOnly)
                    && replacing.write(encoded(solidImage(side, side))) > 0 && replacing.commit());
            QTRY_COMPARE(solidOfFirstSprite(), side * side);
        }
        QCOMPARE(m_editor->sprite(0).pose.angle, 30.0);
        QCOMPARE(asset().recipe.settings.threshold, 100);
        m_editor->trigger("undo");
        QCOMPARE(asset().recipe.settings.threshold, 1);
        QCOMPARE(solidOfFirstSprite(), 25);
    }

    void halfWrittenOrRemovedArtStaysUntilItIsWhole()
    {
        const QString path = m_scratch->write("hero.png", solidImage(2, 2));
        m_editor->drop({path});
        m_scratch->write("hero.png", encoded(solidImage(6, 6)).left(50));
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->notices.text().contains("hero.png: the file is cut off"), 20'000);
        QCOMPARE(solidOfFirstSprite(), 4);
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->notices.text().contains("no such file"), 20'000);
        m_scratch->write("hero.png", solidImage(6, 6));
        QTRY_COMPARE(solidOfFirstSprite(), 36);
        QVERIFY(!m_editor->notices.isVisible());
    }

    void aRepackedAtlasKeepsTheSpriteOnItsFrame()
    {
        m_editor->drop({writeJab()});
        m_editor->key(Qt::Key_Comma);
        m_scratch->write("jab.png", imageOf({"#.......", "###.....", "#####..."}));
        QTRY_COMPARE(solidOfFirstSprite(), 5);
        m_scratch->write("jab.json", quoted("{'frames':{'c':{'frame':{'x':0,'y':1,'w':8,'h':1}},'z':{'frame':"
                                            "{'x':0,'y':0,'w':8,'h':1}}},'meta':{'image':'jab.png'}}"));
        QTRY_COMPARE(solidOfFirstSprite(), 3);
    }

    void aFolderOfAGamesArtIsNoCharacterAndAddsOnlyWhatIsNew()
    {
        const Scratch scratch;
        const QString first = scratch.write("art/ship1.png", solidImage(8, 8));
        for (const QString name : {"ship2", "font", "heart", "button", "beam"})
            scratch.write("art/" + name + ".png", solidImage(8, 8));
        m_editor->drop({first});
        m_editor->drop({scratch.path("art")});
        QCOMPARE(m_editor->document.project().assets.size(), 6);
        QCOMPARE(m_editor->notices.text(), "");
        m_editor->drop({scratch.path("art")});
        VERIFY_CONTAINS(m_editor->notices.text(), "already has all the art");
    }
};

HITLAB_SUITE(AssetsTest)

} // namespace hitlab::test

#include "assets_test.moc"
