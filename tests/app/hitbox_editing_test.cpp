#include "app/panels/fit/fitter.h"
#include "core/base/inks.h"
#include "core/fit/fit_score.h"
#include "core/mask/pixel_rows.h"
#include "core/project/project_file.h"
#include "tests/support/editor.h"
#include "tests/support/imports.h"
#include "tests/support/work.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QListView>
#include <QPushButton>
#include <QSlider>
#include <QTableWidget>

#include <rapidcheck.h>

namespace hitlab::test {

/// Drawing, changing and fitting hitboxes in the real window.
class HitboxEditingTest : public QObject
{
    Q_OBJECT

    Scratch m_scratch;
    std::unique_ptr<Editor> m_editor;

    Frame frame() const { return m_editor->document.state().frameOf(m_editor->sprite(0)); }
    Shape shape() const { return frame().hitboxes.value(frame().hitboxes.size() - 1).shape; }
    void drawPolygon(const Ring &corners, Qt::KeyboardModifiers modifiers = {}) const
    {
        m_editor->key(Qt::Key_G, modifiers);
        for (const Vec2 corner : corners)
            m_editor->click(corner);
        m_editor->key(Qt::Key_Return);
    }
    void settleFit() const
    {
        QTRY_VERIFY(!m_editor->window.fitter().isFitting());
        m_editor->settle();
    }

    /// Two frames, 16 x 16 and 16 x 24, with the first one's corner at the origin.
    void openAnimation(const QString &name) const
    {
        m_scratch.write(name + ".png", solidImage(16, 24));
        m_editor->document.reset({});
        m_editor->drop({m_scratch.write(
            name + ".atlas",
            (name + ".png\nsize:16,24\na\nbounds:0,0,16,16\nb\nbounds:0,0,16,24\n").toUtf8())});
        m_editor->type("x", "8");
        m_editor->type("y", "8");
        m_editor->canvas.setZoom(8);
        m_editor->canvas.centerOn(0, 0);
    }

private slots:
    /// A is 16 px square with its corner at the origin, so frame and world coordinates agree.
    void init()
    {
        m_editor = std::make_unique<Editor>();
        m_editor->show({cornerAt(solidImage(16, 16), 0, 0), cornerAt(solidImage(8, 8), 22, 0)});
        m_editor->click({8, 8});
    }

    void cleanup() { m_editor.reset(); }

    void eachShapeIsDrawnOnThePixelGrid()
    {
        const QList<std::pair<Qt::Key, Shape>> cases{{Qt::Key_B, Box{2, 3, 8, 11}},
                                                     {Qt::Key_C, Circle{{2, 3}, 10}},
                                                     {Qt::Key_U, Capsule{{5, 6}, {5, 8}, 3}}};
        for (const auto &[key, expected] : cases) {
            m_editor->key(key);
            m_editor->drag({2.25, 2.75}, {8.25, 11});
            QVERIFY2(shape() == expected, qPrintable(shapeTypeId(expected)));
        }
        drawPolygon({{1, 1}, {15, 1}, {15, 15}, {1, 15}});
        drawPolygon({{5, 5}, {10, 5}, {5, 10}}, Qt::ShiftModifier);
        QVERIFY(shape() == Shape(Polygon{Box({1, 1, 15, 15}).corners(), {{{5, 10}, {10, 5}, {5, 5}}}}));
        QCOMPARE(m_editor->document.history().count(), 5);
    }

    void aBoxIsMovedResizedRotatedAndTyped()
    {
        m_editor->key(Qt::Key_B);
        m_editor->drag({2, 2}, {10, 8});
        m_editor->drag({5, 4}, {7.25, 5});
        m_editor->drag({12, 9}, {14, 13});
        m_editor->key(Qt::Key_Left);
        QVERIFY(shape() == Shape(Box{3, 3, 13, 13}));
        VERIFY_CONTAINS(m_editor->label("fitScore"), "156 missed");
        m_editor->drag({8, 0}, Vec2{8, 8} + directionAt(-61) * 9, Qt::ShiftModifier);
        QVERIFY(shape() == Shape(OrientedBox{{8, 8}, {10, 10}, 30}));
        m_editor->type("hitbox-angle", "0");
        m_editor->type("hitbox-x", "20");
        m_editor->trigger("grow");
        m_editor->key(Qt::Key_M);
        QVERIFY(shape() == Shape(Box{-26, 2, -14, 14}));
        m_editor->key(Qt::Key_Delete);
        QVERIFY(frame().hitboxes.isEmpty());
        QCOMPARE(m_editor->document.project().sprites.size(), 2);
    }

    void aDragMovesTheSelectedBoxUnderASimilarOneButAClickPicksTheSmaller()
    {
        for (const Box &box : {Box{4, 4, 8, 8}, Box{1, 1, 15, 15}, Box{0, 0, 16, 16}}) {
            m_editor->key(Qt::Key_B);
            m_editor->drag(box.topLeft(), {box.right, box.bottom});
        }
        const auto leftOf = [&](int index) { return boundsOf(frame().hitboxes[index].shape).left; };
        m_editor->drag({11, 11}, {13, 11});
        QCOMPARE((QList{leftOf(0), leftOf(1), leftOf(2)}), (QList<double>{4, 1, 2}));
        m_editor->drag({6, 6}, {7, 6});
        QCOMPARE((QList{leftOf(0), leftOf(1), leftOf(2)}), (QList<double>{5, 1, 2}));
        m_editor->document.selectTracks({frame().hitboxes[2].track});
        m_editor->drag({12, 11}, {12.125, 11});
        QCOMPARE(m_editor->document.state().selectedTracks(), QList{frame().hitboxes[1].track});
    }

    void verticesAreAddedDraggedAndDeletedAndACrossingIsMarked()
    {
        drawPolygon({{2, 2}, {14, 2}, {14, 14}, {2, 14}});
        m_editor->drag({8, 14}, {8, 18});
        m_editor->click({2, 2});
        m_editor->key(Qt::Key_Delete);
        QVERIFY(shape() == Shape(Polygon{{{14, 2}, {14, 14}, {8, 18}, {2, 14}}}));

        m_editor->trigger("show-wrong");
        const auto isMarked = [&] {
            return std::ranges::count(pixelsOf(m_editor->canvas.picture()), inks::flaw) > 100;
        };
        QVERIFY(!isMarked());
        m_editor->press({14, 14});
        m_editor->moveTo({2, 4});
        QVERIFY(isMarked());
        m_editor->key(Qt::Key_Escape);
        QVERIFY(!isMarked());
        m_editor->trigger("show-wrong");
    }

    void drawingOnAPosedSpriteLandsInItsFrame()
    {
        m_editor->type("angle", "90");
        m_editor->trigger("flip-h");
        m_editor->key(Qt::Key_B);
        m_editor->drag({-3, -2}, {-9, -20});
        QVERIFY(shape() == Shape(Box{2, 3, 20, 9}));
    }

    void aBodyDrawnAroundAnotherSpriteGoesToThatOne()
    {
        m_editor->show({cornerAt(solidImage(8, 8), -30, 0), cornerAt(solidImage(8, 8), 10, 0)});
        m_editor->document.select({m_editor->sprite(1).id});
        m_editor->key(Qt::Key_B);
        m_editor->drag({-32, -2}, {-20, 10});
        QVERIFY(shape() == Shape(Box{-2, -2, 10, 10}));
        QCOMPARE(m_editor->document.selection(), QList{m_editor->sprite(0).id});
        QVERIFY(!m_editor->document.project().assets[1].hasHitboxes());
    }

    void tryingABoxDoesNotChangeThePolygonsDetail()
    {
        auto &shapes = m_editor->find<QComboBox>("fitShape");
        shapes.setCurrentText("Box");
        shapes.setCurrentText("Polygon");
        settleFit();
        QCOMPARE(m_editor->find<QComboBox>("fitMode").currentText(), "Automatic detail");
    }

    void theHitboxesRowFollowsTheMatrix()
    {
        m_editor->key(Qt::Key_B);
        m_editor->drag({10, 2}, {25, 6});
        m_editor->key(Qt::Key_B);
        m_editor->drag({29, 7}, {22, 0});
        QCOMPARE(m_editor->verdict("hitboxes"), "false hit");
        emit m_editor->find<QComboBox>("hitboxKind").textActivated("hurt");
        m_editor->settle();
        QCOMPARE(m_editor->verdict("hitboxes"), "miss");

        m_editor->trigger("kinds");
        QAbstractItemModel &matrix = *m_editor->find<QTableView>("kindMatrix").model();
        QVERIFY(matrix.setData(matrix.index(0, 2), Qt::Checked, Qt::CheckStateRole));
        m_editor->clickMethod("hitboxes");
        VERIFY_CONTAINS(m_editor->label("methodReason"), "A's 'body' overlaps B's 'hurt'");
    }

    void theEraserAndTheBrushChangeWhatCollides()
    {
        m_editor->type("x", "7");
        QCOMPARE(m_editor->verdict("exact"), "hit");
        m_editor->key(Qt::Key_E);
        m_editor->drag({22, 1}, {22, 9});
        QCOMPARE(m_editor->verdict("exact"), "miss");
        QCOMPARE(frame().art.image(), solidImage(16, 16));
        m_editor->key(Qt::Key_N);
        m_editor->drag({22, 1}, {22, 9});
        QVERIFY(frame().art.maskEdits().isEmpty());
        m_editor->trigger("undo");
        QCOMPARE(m_editor->verdict("exact"), "miss");
    }

    void aSettingReplacesNothingThatTheUserDrew()
    {
        m_editor->show({cornerAt(solidImage(16, 16), 0, 0)});
        m_editor->click({4, 4});
        drawPolygon({{0, 0}, {9, 0}, {0, 9}});
        const Shape drawn = shape();
        auto &shapes = m_editor->find<QComboBox>("fitShape");
        shapes.setCurrentText("Circle");
        settleFit();
        QVERIFY(shape() == drawn);
        auto &replace = m_editor->find<QPushButton>("fitReplace");
        QVERIFY(!replace.isHidden());
        replace.click();
        settleFit();
        QCOMPARE(shapeTypeId(shape()), "circle");
        QVERIFY(replace.isHidden());

        m_editor->document.reset({});
        QCOMPARE(shapes.currentText(), "Automatic shape");
        QCOMPARE(m_editor->find<QComboBox>("fitMode").currentText(), "Automatic detail");
    }

    void theFitFollowsItsSliderAsOneStep()
    {
        m_editor->show({cornerAt(QImage(":/samples/ring.png"), 0, 0)});
        m_editor->find<QComboBox>("fitShape").setCurrentText("Polygon");
        m_editor->click({4, 24});
        m_editor->key(Qt::Key_A);
        settleFit();
        QCOMPARE(std::get<Polygon>(shape()).holes.size(), 1U);
        for (const int vertices : {12, 20}) {
            m_editor->find<QSlider>("fitSlider").setValue(vertices);
            settleFit();
            QCOMPARE(vertexCount(shape()), vertices);
        }
        const FitScore score = scoreFit(frame().art.silhouette(1)->mask(), std::vector{shape()});
        VERIFY_CONTAINS(m_editor->label("fitResult"),
                        QStringLiteral("Misses %1 pixels of the art and covers %2 px of")
                            .arg(score.missed)
                            .arg(score.extra));
        m_editor->find<QComboBox>("fitShape").setCurrentText("Circle");
        settleFit();
        QCOMPARE(shapeTypeId(shape()), "circle");
        QCOMPARE(m_editor->document.history().count(), 1);
    }

    void framesAreFittedCopiedToAndSortedByTheirFit()
    {
        openAnimation("walk");
        m_editor->trigger("fit-each");
        m_editor->key(Qt::Key_Period);
        QCOMPARE(boundsOf(shape()).toQt(), QRectF(0, 0, 16, 24));
        m_editor->key(Qt::Key_Comma);
        m_editor->trigger("copy-next");
        QCOMPARE(boundsOf(shape()).toQt(), QRectF(0, 4, 16, 16));

        m_editor->find<QAbstractButton>("worstFirst").click();
        const QModelIndex worst = m_editor->find<QListView>("frameList").model()->index(0, 0);
        QCOMPARE(worst.data().toString(), "b: 33%");
        m_editor->key(Qt::Key_Comma);
        const QImage plain = m_editor->canvas.picture();
        m_editor->key(Qt::Key_O);
        QVERIFY(m_editor->canvas.picture() != plain);
        m_editor->key(Qt::Key_O);
        m_editor->key(Qt::Key_Period);

        QCOMPARE(m_editor->notices.text(), QString());
        m_editor->trigger("fit-each");
        VERIFY_CONTAINS(m_editor->notices.text(), "replaced the hitboxes of type body on 1 of 2 frames");
    }

    void anEditOutlastsAChangeOfFrameAndAReload()
    {
        openAnimation("idle");
        drawPolygon({{2, 2}, {14, 2}, {14, 14}});
        m_editor->drag({14, 14}, {9, 12});
        m_editor->key(Qt::Key_Period);
        m_editor->key(Qt::Key_Comma);
        m_scratch.write("idle.png", solidImage(16, 24, 99));
        QTRY_COMPARE(qAlpha(frame().art.image().pixel(0, 0)), 99);
        QVERIFY(shape() == Shape(Polygon{{{2, 2}, {14, 2}, {9, 12}}}));
    }

    void anySequenceOfEditsUndoesToTheStartAndSurvivesASave()
    {
        QVERIFY(holdsForAll(4, [&](Dice &dice) {
            openAnimation("any");
            const QStringList actions{
                "tool-select", "tool-hitbox",  "tool-box",    "tool-circle", "tool-capsule", "tool-polygon",
                "tool-hole",   "tool-brush",   "tool-eraser", "grow",        "shrink",       "mirror-h",
                "mirror-v",    "to-polygon",   "copy-next",   "copy-all",    "duplicate",    "delete",
                "flip-h",      "rotate-right", "next-frame",  "fit-each",    "fit-union",    "reset-mask",
                "select-all",  "undo",         "redo"};
            const auto point = [&] { return Vec2{dice.real(-2, 20), dice.real(-2, 20)}; };
            Document &document = m_editor->document;
            const QList<Asset> start = document.project().assets;
            for (int step = 0; step < 40; ++step) {
                const QString &action = actions[dice.between(0, static_cast<int>(actions.size()) - 1)];
                m_editor->trigger(action == "undo" && document.history().index() <= 3 ? "redo" : action);
                for (int drags = dice.between(0, 3); drags > 0; --drags) {
                    const Vec2 from = point();
                    m_editor->drag(from, point());
                }
                m_editor->key(dice.oneIn(2) ? Qt::Key_Return : Qt::Key_Down);
            }

            const QString path = m_scratch.path("any.hitlab");
            RC_ASSERT(errorOf(saveProject(document.state(), path)).toStdString() == "");
            const Result<OpenedProject> opened = openProject(path);
            RC_ASSERT(errorOf(opened).toStdString() == "");
            RC_ASSERT_FALSE(describe(opened->scene) != describe(document.state()));
            RC_ASSERT_FALSE(describeFrames(opened->scene.project.assets[0], {})
                            != describeFrames(document.project().assets[0], {}));
            RC_ASSERT_FALSE(*projectToText(opened->scene, QDir(m_scratch.path())) != contentsOf(path));

            while (document.history().index() > 1)
                document.undo();
            RC_ASSERT_FALSE(document.project().assets != start || document.project().sprites.size() != 1
                            || m_editor->sprite(0).pose != Pose{});
            m_editor->trigger("tool-select");
        }));
    }
};

HITLAB_SUITE(HitboxEditingTest)

} // namespace hitlab::test

#include "hitbox_editing_test.moc"
