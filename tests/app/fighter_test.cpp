#include "core/analysis/checks.h"
#include "core/model/review.h"
#include "core/project/project_file.h"
#include "tests/support/animator.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>
#include <QPushButton>
#include <QTreeWidget>

namespace hitlab::test {

/// The whole job of setting up a fighter, as in the manual.
class FighterTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    std::unique_ptr<Animator> m_editor;

    QString moveRow(int row) const
    {
        QStringList cells;
        for (int column = 0; column < 5; ++column)
            cells += m_editor->find<QTreeWidget>("movesTable").topLevelItem(row)->text(column);
        return cells.join(u'|');
    }
    void pressNoticeButton() const
    {
        for (QPushButton *button : m_editor->notices.findChildren<QPushButton *>()) {
            if (button->isVisible())
                button->click();
        }
        m_editor->settle();
    }

private slots:
    void init()
    {
        m_editor = std::make_unique<Animator>();
        m_editor->setUpFighter(m_scratch.write("fighter.png", contentsOf(":/samples/fighter.png")));
    }
    void cleanup() { m_editor.reset(); }

    void theExportHasItAll()
    {
        VERIFY_OK(saveProject(m_editor->document.state(), m_scratch.path("p.hitlab")));
        QCOMPARE(runCommand({"export", m_scratch.path("p.hitlab"), "--format", "json", "--output",
                             m_scratch.path("out")})
                     .exitCode,
                 0);
        const QJsonDocument art =
            QJsonDocument::fromJson(contentsOf(m_scratch.path("out/fighter.shapes.json")));
        QCOMPARE(art["animations"][2]["name"], "jab");
        QCOMPARE(art["animations"][2]["loop"], false);
        const QJsonValue punch = art["frames"][17];
        QCOMPARE(punch["pivot"], (QJsonArray{27, 60}));
        QCOMPARE(punch["hitboxes"][3]["properties"],
                 (QJsonObject{{"damage", 8}, {"knockback", QJsonArray{3, -2}}, {"hitstun", 12}}));
        // The hand has followed the glove to the end of the arm.
        QVERIFY(QRectF(45, 27, 11, 9)
                    .contains(punch["points"][0]["x"].toDouble(), punch["points"][0]["y"].toDouble()));
    }

    void aClickOnAMovePosesItsFarthestHit()
    {
        // The fist ends 29 px ahead of the pivot, and the opponent's boxes begin 7 px ahead of its own.
        QCOMPARE(moveRow(0), "jab|6|12|12|14 to 35");
        const auto &table = m_editor->find<QTreeWidget>("movesTable");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualItemRect(table.topLevelItem(0)).topLeft() + QPoint(9, 5));
        m_editor->settle();
        QCOMPARE(m_editor->label("exchange"), "jab lands on head, torso");
        m_editor->key(Qt::Key_Escape);
        m_editor->key(Qt::Key_Right);
        m_editor->key(Qt::Key_Right);
        QCOMPARE(m_editor->label("exchange"), "jab misses head by 1 px");
    }

    void aPinnedMoveFailsWhenAFrameIsInserted()
    {
        m_editor->trigger("pin-move");
        QVERIFY(runChecks(m_editor->document.project()).at(0).passed);

        QImage sheet = QImage(":/samples/fighter.png").convertToFormat(QImage::Format_ARGB32);
        const QImage before = sheet.copy();
        QPainter painter(&sheet);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.drawImage(QPoint(128, 128), before.copy(64, 128, 256, 64));
        painter.drawImage(QPoint(64, 128), before.copy(-3, 128, 64, 64));
        painter.fillRect(64 + 10, 128 + 58, 2, 2, Qt::gray);
        painter.end();
        const SharedArt art = m_editor->asset().art;
        m_scratch.write("fighter.png", sheet);
        QTRY_VERIFY_WITH_TIMEOUT(m_editor->asset().art != art, 30'000);
        m_editor->settle();
        QCOMPARE(m_editor->marksOf("fist"), "..dc..");
        VERIFY_CONTAINS(runChecks(m_editor->document.project()).at(0).reason, "startup");

        m_editor->clickSheet(m_editor->cell(-1, 1));
        m_editor->key(Qt::Key_L, Qt::ShiftModifier);
        const QList<Hitbox> first = m_editor->asset().frame(16).hitboxes;
        const QList<Hitbox> filled = m_editor->asset().frame(17).hitboxes;
        QCOMPARE(filled.size(), 3);
        QVERIFY(filled[0] == first[0]);
        QCOMPARE(boundsOf(filled[1].shape).toQt(), boundsOf(first[1].shape).toQt().translated(3, 0));
        QVERIFY(std::ranges::all_of(reviewItems(m_editor->asset()), [](const ReviewItem &item) {
            return item.cause == ReviewItem::Cause::Unsure;
        }));
    }

    void aSecondCharacterTakesItAll()
    {
        m_editor->chooseAnimation("jab");
        m_editor->clickSheet(m_editor->cell(-1, 4));
        m_editor->trigger("remove-frames");
        m_editor->chooseAnimation(m_editor->asset().animations().first().name);
        m_editor->importSheet(":/samples/robot.png");
        m_editor->trigger("take-set-up");
        VERIFY_CONTAINS(m_editor->notices.text(), "check their timing: jab");
        QCOMPARE(m_editor->marksOf("head"), "cccccc");
        pressNoticeButton();
        QCOMPARE(m_editor->marksOf("head").left(2), "cf");
        QCOMPARE(m_editor->marksOf("push"), "cccccc");
        QCOMPARE(m_editor->asset().pivot(0).y, 60);
        QVERIFY(moveRow(1).startsWith("kick|12|12|12|"));
        QVERIFY(!m_editor->asset().animation("kick").loops);
    }

    void theSampleOpensWithItsMoves()
    {
        m_editor->document.setModified(false);
        m_editor->trigger("sample-fighter");
        QCOMPARE(m_editor->notices.text(), QString());
        QCOMPARE(m_editor->find<QTreeWidget>("movesTable").topLevelItemCount(), 2);
        QVERIFY(runChecks(m_editor->document.project()).at(0).passed);
    }
};

HITLAB_SUITE(FighterTest)

} // namespace hitlab::test

#include "fighter_test.moc"
