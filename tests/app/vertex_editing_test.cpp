#include "tests/support/editor.h"
#include "tests/support/suite.h"
#include "tests/support/work.h"
#include <QContextMenuEvent>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QMenu>

namespace hitlab::test {

/// Selecting and changing several vertices of a polygon, in the real window.
class VertexEditingTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Editor> m_editor;

    QList<Hitbox> hitboxes() const
    {
        return m_editor->document.state().frameOf(m_editor->sprite(0)).hitboxes;
    }
    Ring outline() const { return asPolygon(hitboxes().value(0).shape).outline; }
    void selectTeeth() const { m_editor->drag({5, -6}, {27, 8}); }

private slots:
    /// A block with three teeth. Frame and world coordinates agree.
    void init()
    {
        m_editor = std::make_unique<Editor>();
        m_editor->show({cornerAt(solidImage(32, 20), 0, 0)});
        m_editor->click({8, 8});
        m_editor->key(Qt::Key_G);
        for (const Vec2 corner : Ring{{0, 4}, {8, 0}, {16, 5}, {24, 1}, {32, 4}, {32, 20}, {0, 20}})
            m_editor->click(corner);
        m_editor->key(Qt::Key_Return);
        m_editor->key(Qt::Key_H);
    }
    void cleanup() { m_editor.reset(); }

    void verticesInARubberBandMoveTogether()
    {
        selectTeeth();
        m_editor->drag({16, 5}, {17, 8});
        m_editor->key(Qt::Key_Up);
        QCOMPARE(outline(), (Ring{{0, 4}, {9, 2}, {17, 7}, {25, 3}, {32, 4}, {32, 20}, {0, 20}}));
    }

    void deleteTakesTheVerticesAndNeverThePolygon()
    {
        selectTeeth();
        m_editor->click({16, 5}, Qt::ShiftModifier);
        m_editor->key(Qt::Key_Delete);
        const Ring left{{0, 4}, {16, 5}, {32, 4}, {32, 20}, {0, 20}};
        QCOMPARE(outline(), left);
        m_editor->key(Qt::Key_Delete);
        QCOMPARE(outline(), left);
        m_editor->trigger("select-vertices");
        m_editor->key(Qt::Key_Delete);
        QCOMPARE(hitboxes().size(), 1);
    }

    void verticesAreFlattenedAlignedAndStraightened()
    {
        selectTeeth();
        m_editor->trigger("straighten-vertices");
        QVERIFY(distanceToSegment(outline()[2], {8, 0}, {24, 1}) < 0.07);
        m_editor->trigger("undo");
        selectTeeth();
        m_editor->trigger("flatten-vertices");
        QVERIFY(outline()[1].y == outline()[2].y && outline()[2].y == outline()[3].y && outline()[0].y == 4);
        m_editor->click({0, 20});
        m_editor->click(outline()[1], Qt::ShiftModifier);
        m_editor->trigger("align-vertices");
        QCOMPARE((QList{outline()[1].x, outline()[6].x}), (QList{4.0, 4.0}));
    }

    void aTypedCoordinateIsForAllSelectedVertices()
    {
        selectTeeth();
        m_editor->trigger("place-vertices");
        m_editor->find<QDoubleSpinBox>("vertexY").setValue(2.5);
        m_editor->find<QDialog>("vertexDialog").accept();
        QCOMPARE(outline(), (Ring{{0, 4}, {8, 2.5}, {16, 2.5}, {24, 2.5}, {32, 4}, {32, 20}, {0, 20}}));
    }

    void aRightClickSelectsTheVertexAndShowsItsMenu()
    {
        QContextMenuEvent click(QContextMenuEvent::Mouse, m_editor->canvas.mapFromScene(16, 5), QPoint());
        QCoreApplication::sendEvent(m_editor->canvas.viewport(), &click);
        m_editor->find<QMenu>("hitboxMenu").actions().last()->trigger();
        QCOMPARE(outline().size(), 6U);
    }
};

HITLAB_SUITE(VertexEditingTest)

} // namespace hitlab::test

#include "vertex_editing_test.moc"
