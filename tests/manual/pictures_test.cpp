// No test: `tests/run pictures` runs it to make every picture of the manual from the real window.

#include "app/panels/export/export_dialog.h"
#include "app/panels/learn/game_window.h"
#include "app/workspaces/physics/test_runner.h"
#include "core/base/files.h"
#include "core/collision/method_list.h"
#include "core/import/import.h"
#include "core/project/project_file.h"
#include "core/render/pictures.h"
#include "tests/support/animator.h"
#include "tests/support/editor.h"
#include "tests/support/work.h"

#include "tests/support/gif_writer.h"
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QStatusBar>
#include <QTreeWidget>

namespace hitlab::test {

class PicturesTest : public QObject
{
    Q_OBJECT

    static void save(const QString &name, const QImage &image)
    {
        VERIFY_OK(writeFile(HITLAB_SOURCE_DIR "/resources/docs/images/" + name + ".png",
                            *encodePng(image.convertToFormat(QImage::Format_RGB32))));
    }

    static void photograph(const Editor &editor, const QString &name, QWidget *widget = nullptr)
    {
        // Views are fitted a moment after a panel opens.
        editor.settle();
        QTest::qWait(300);
        editor.settle();
        save(name, (widget ? widget : editor.canvas.window())->grab().toImage());
    }

    static PosedSprite sample(const QString &name, const Pose &pose = {}, const QList<Hitbox> &hitboxes = {})
    {
        Frame frame = importAsset(":/samples/" + name + ".png")->asset.art->frames.first();
        frame.hitboxes = hitboxes;
        return {name, frame, 1, pose};
    }

    static void push(const Editor &editor, const QString &button)
    {
        editor.find<QAbstractButton>(button).click();
        editor.settle();
    }

private slots:
    void initTestCase() { QApplication::setFont(QFont("Noto Sans", 10)); }

    void demo()
    {
        Editor editor;
        editor.window.start({});
        editor.notices.clear();
        editor.window.bench().registry.dock(DockId::Sprites).hide();
        editor.window.bench().registry.dock(DockId::Properties).hide();
        editor.window.resize(880, 660);
        QTest::qWait(100);
        editor.canvas.fit({-40, -52, 100, 44});
        QList<QImage> frames;
        for (int degrees = 0; degrees < 360; degrees += 12) {
            const double away = (1 + directionAt(degrees).x) / 2;
            editor.document.edit("Move", [&](Document::State &state) {
                state.project.sprites[1].pose = {Vec2{30 + 42 * away, -10 - 14 * away}.rounded(),
                                                 std::round(60 - 45 * away)};
            });
            editor.settle();
            QTest::qWait(150);
            frames += editor.window.grab().toImage().convertToFormat(QImage::Format_RGB32);
        }
        VERIFY_OK(writeFile(HITLAB_SOURCE_DIR "/resources/docs/images/demo.gif", animatedGif(frames, 180)));
    }

    void editor()
    {
        Editor editor;
        editor.window.start({});
        photograph(editor, "editor");
        editor.notices.clear();
        {
            Editor pygame;
            pygame.show({sample("person"), sample("sword", {{27, -13}, 40})}, 5);
            pygame.trigger("engine-pygame");
            pygame.document.select({pygame.sprite(1).id});
            push(pygame, "showAdvice");
            pygame.window.bench().fitScene(0.1);

            photograph(pygame, "my-engine");
            pygame.trigger("engine-none");
        }

        editor.clickMethod("hull");
        editor.trigger("step-through");
        editor.find<QSlider>("stepSlider").setValue(6);
        photograph(editor, "steps");
    }

    /// Makes the sample project too.
    void fighter()
    {
        Animator editor;
        editor.setUpFighter(":/samples/fighter.png");
        for (const auto &[animation, ticks] :
             {std::pair("kick", QList{4, 5, 3, 4, 6, 6}), std::pair("jab", QList{4, 3, 3, 4, 6})}) {
            editor.chooseAnimation(animation);
            for (int column = 0; column < ticks.size(); ++column) {
                editor.clickSheet(editor.cell(-1, column));
                editor.type("frameDuration", QString::number(ticks[column]));
            }
        }
        const auto &moves = editor.find<QTreeWidget>("movesTable");
        QTest::mouseClick(moves.viewport(), Qt::LeftButton, {},
                          moves.visualItemRect(moves.topLevelItem(0)).center());
        editor.trigger("pin-move");
        editor.notices.clear();
        editor.window.statusBar()->clearMessage();
        photograph(editor, "fighter");
        VERIFY_OK(writeFile(HITLAB_SOURCE_DIR "/resources/samples/fighter.hitlab",
                            *projectToText(editor.document.state(), {})));
    }

    void game()
    {
        Editor editor;
        editor.trigger("sample-game");
        auto &findings = editor.find<QTreeWidget>("findings");
        QTRY_COMPARE(findings.topLevelItemCount(), 1);
        editor.settle();
        editor.trigger("audit");
        QTest::mouseClick(findings.viewport(), Qt::LeftButton, {},
                          findings.visualItemRect(findings.topLevelItem(0)).center());
        editor.notices.clear();
        editor.window.statusBar()->clearMessage();
        photograph(editor, "audit");
    }

    void physics()
    {
        Animator editor;
        editor.key(Qt::Key_3, Qt::AltModifier);
        QStringList props;
        for (const char *name : {"block", "ring", "person", "sword", "ship", "block", "ring", "block"})
            props += QString(":/samples/%1.png").arg(name);
        editor.window.start(props);
        editor.settle();
        editor.key(Qt::Key_A, Qt::ControlModifier);
        editor.key(Qt::Key_A);
        editor.choose("material", "Wood");
        editor.key(Qt::Key_D);
        editor.window.bench().registry.panel<TestRunner>().advance(3000);
        photograph(editor, "physics");
    }

    void hitboxesAndExport()
    {
        Editor editor;
        editor.show({sample("sword", {{27, -3}, -60}, {{"blade", "hit", Capsule{{6.5, 4}, {6.5, 38}, 3}}}),
                     sample("person")});
        editor.document.select({editor.sprite(1).id});
        editor.trigger("fit");
        editor.window.bench().fitScene();
        photograph(editor, "hitboxes");

        editor.trigger("export");
        auto &formats = editor.find<QComboBox>("exportFormat");
        formats.setCurrentIndex(formats.findData("box2d"));
        editor.find<QLineEdit>("exportFolder").setText("/home/me/game/physics");
        photograph(editor, "export", &editor.find<ExportDialog>("exportDialog"));
    }

    void fairness()
    {
        const Scratch scratch;
        const QImage person = sample("person").image();
        Editor editor;
        editor.drop({scratch.write("ring.png", sample("ring").image().scaled(12, 12)),
                     scratch.write("person.png", person)});
        const auto setBox = [&](const Box &box) {
            editor.document.edit("Draw", [&](Document::State &state) {
                setHitboxes(state.project.assets[0], 0, {{"body", "body", Circle{{6, 6}, 6}}});
                setHitboxes(state.project.assets[1], 0, {{"body", "body", box}});
                state.project.sprites.move(0, state.project.sprites[0].name == u"ring" ? 1 : 0);
            });
        };
        setBox({0, 0, 32, 32});
        editor.trigger("analyse-map");
        push(editor, "worstFalseHit");
        photograph(editor, "fair-map");

        setBox({8, 1, 24, 32});
        photograph(editor, "fair-mended");
        editor.trigger("pin");
        editor.find<QLineEdit>("checkName").setText("the corner is a miss");
        editor.find<QCheckBox>("expect-covered-a").setChecked(true);
        photograph(editor, "fair-pin", &editor.find<QDialog>("pinDialog"));
        push(editor, "pinNow");

        QImage armed = person;
        QPainter(&armed).drawImage(QRect(1, 0, 8, 26), sample("sword").image());
        scratch.write("person.png", armed);
        QTRY_VERIFY_WITH_TIMEOUT(editor.document.project().assets[1].frame(0).art.image() != person, 60'000);
        photograph(editor, "fair-fails");
    }

    void review()
    {
        const Scratch scratch;
        const QImage person = sample("person").image();
        Editor editor;
        editor.drop({scratch.write("person.png", person)});
        editor.document.edit("Draw", [](Document::State &state) {
            setHitboxes(state.project.assets[0], 0,
                        {{"head", "hurt", Circle{{16, 6}, 6}}, {"body", "body", Box{9, 12, 23, 32}}});
        });
        QImage armed(person.size() + QSize(12, 4), QImage::Format_ARGB32);
        armed.fill(0U);
        QPainter(&armed).drawImage(10, 4, person);
        QPainter(&armed).drawImage(QRect(11, 2, 8, 26), sample("sword").image());
        scratch.write("person.png", armed);
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QAction>("review").isEnabled(), 60'000);
        editor.trigger("review");
        photograph(editor, "review", &editor.find<QDialog>("reviewDialog"));
    }

    void sweep()
    {
        Editor editor;
        editor.show(
            {sample("sword"),
             PosedSprite("ring", {"ring", Art(sample("ring").image().scaled(10, 10))}, 1, {{-50, -8}})});
        editor.trigger("analyse-sweep");
        editor.window.bench().sweeper.setPath({{100, 0}, 20});
        photograph(editor, "sweep");
    }

    void learning()
    {
        Editor editor;
        editor.trigger("lessons");
        editor.find<MainWindow>("lessonWindow").resize(1280, 720);
        push(editor, "answer0");
        photograph(editor, "lesson", &editor.find<MainWindow>("lessonWindow"));
        editor.trigger("game");
        auto &game = editor.find<GameWindow>("gameWindow");
        QTest::keyClick(&editor.find<GameView>("gameView"), Qt::Key_Left);
        while (game.game().ticksInContact() == 0
               || !game.game().isWrong(*findMethod("hit-test-object") - allMethods().data()))
            game.advance(1);
        save("game", game.grab().toImage());
    }

    void methods()
    {
        const Pair pair(
            sample("person", {}, {{"body", "body", Box{9, 1, 23, 32}}}),
            sample("block", {{19, -1}, 25}, {{"body", "body", Polygon{{{1, 1}, {39, 1}, {20, 39}}}}}));
        for (const Method &method : allMethods()) {
            QImage picture(360, 220, QImage::Format_RGB32);
            QPainter painter(&picture);
            paintFigure(painter, picture.rect(), evaluate(method, pair, {}, true).outcome.figure, pair);
            painter.end();
            save("method-" + method.id, picture);
        }
    }
};

HITLAB_SUITE(PicturesTest)

} // namespace hitlab::test

#include "pictures_test.moc"
