#include "tests/support/monkey.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QThread>

namespace hitlab::test {
namespace {

bool takesInput(const QWidget &widget)
{
    // A colour dialog's screen picker and the export folder's field reach outside the scratch folder.
    if (widget.objectName() == u"exportFolder" || widget.window()->inherits("QColorDialog"))
        return false;
    return std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QAbstractSpinBox", "QSlider",
                                          "QTabBar", "QAbstractItemView", "QLineEdit", "QGraphicsView",
                                          "hitlab::TrackSheet"},
                               [&](const char *type) { return widget.inherits(type); });
}

} // namespace

Monkey::Monkey(MainWindow &window, const Scratch &scratch, Dice &dice)
    : m_window(window), m_scratch(scratch), m_dice(dice)
{
}

void Monkey::play(int moves)
{
    m_movesLeft = moves;
    m_ownLoopLevel = thread()->loopLevel() + 1;
    QTimer::singleShot(0, this, &Monkey::move);
    QEventLoop loop;
    connect(this, &Monkey::finished, &loop, &QEventLoop::quit);
    loop.exec();
}

void Monkey::writeArt(bool mayBreak)
{
    if (mayBreak && m_dice.oneIn(6)) {
        const QString victim = anyOf(QStringList{"prop.png", "walk.png", "walk.json"});
        if (m_dice.oneIn(2))
            QFile::remove(m_scratch.path(victim));
        else
            m_scratch.write(victim, contentsOf(m_scratch.path(victim)).left(40));
        return;
    }
    m_scratch.write("prop.png", m_dice.image(40));
    QByteArray cells;
    for (int cell = 0; cell < 12; ++cell)
        cells += QByteArray::number(m_dice.between(cell == 0 ? 1 : 0, 3)) + ',';
    m_scratch.write("cave.tmx",
                    QByteArray("<map width='4' height='3' tilewidth='16' tileheight='16'><tileset "
                               "firstgid='1' tilewidth='16' tileheight='16'>"
                               "<image source='walk.png'/></tileset><layer name='rock' width='4' "
                               "height='3'><data encoding='csv'>"
                               + cells + "</data></layer></map>"));
    // Mostly the same cells in another order, so that work has pictures to follow.
    if (m_walk.isNull() || m_dice.oneIn(4))
        m_walk = m_dice.image().scaled(80, 16);
    const int side = m_dice.oneIn(3) ? m_dice.between(12, 16) : 16;
    const int turn = m_dice.between(0, 4);
    QStringList frames;
    for (int i = m_dice.between(1, 4); i >= 0; --i)
        frames.prepend(QString(R"("walk%1": {"frame": {"x": %2, "y": 0, "w": %3, "h": %3}, "duration": 10})")
                           .arg(i)
                           .arg((i + turn) % 5 * side)
                           .arg(side));
    m_scratch.write("walk.png", m_walk);
    m_scratch.write(
        "walk.json",
        QString(R"({"frames": {%1}, "meta": {"image": "walk.png"}})").arg(frames.join(u',')).toUtf8());
}

QPoint Monkey::anyPointOf(const QRect &rect)
{
    return rect.isEmpty()
               ? QPoint(1, 1)
               : QPoint{m_dice.between(rect.left(), rect.right()), m_dice.between(rect.top(), rect.bottom())};
}

Qt::KeyboardModifiers Monkey::anyModifiers()
{
    return m_dice.oneIn(4) ? anyOf(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier})
                           : Qt::NoModifier;
}

void Monkey::move()
{
    QWidget *popup = QApplication::activePopupWidget();
    QWidget *dialog = QApplication::activeModalWidget();
    if (m_isHeld && (popup || dialog || m_movesLeft <= 0))
        sendMouse(QEvent::MouseButtonRelease);
    if (--m_movesLeft < 0 && !popup && !dialog) {
        // A dialog that has closed but not yet returned, or a task that ends, may still ask something.
        if (thread()->loopLevel() > m_ownLoopLevel || m_window.bench().tasks.current())
            QTimer::singleShot(1, this, &Monkey::move);
        else
            emit finished();
        return;
    }
    // Before the move, which may not return until a later one has closed its dialog.
    QTimer::singleShot(m_dice.oneIn(25) ? m_dice.between(1, 200) : m_dice.between(0, 1), this, &Monkey::move);

    QList<QWidget *> windows(3, &m_window);
    for (QMainWindow *side : m_window.findChildren<QMainWindow *>()) {
        if (side->isVisible() && side->objectName() != u"manualWindow")
            windows.append(side);
    }
    QWidget *window = anyOf(windows);
    if (popup)
        popup->close();
    else if (dialog)
        answer(*dialog);
    else if (window != &m_window && m_dice.oneIn(20))
        window->close();
    else if (auto *editor = qobject_cast<MainWindow *>(window))
        use(*editor);
    else
        pokeAny(*window);
}

void Monkey::answer(QWidget &dialog)
{
    auto *chooser = qobject_cast<QFileDialog *>(&dialog);
    if (auto *question = qobject_cast<QMessageBox *>(&dialog)) {
        anyOf(question->buttons())->click();
    } else if (m_movesLeft < 0 || m_dice.oneIn(8)
               || (chooser && chooser->fileMode() == QFileDialog::Directory)) {
        dialog.close();
    } else if (chooser) {
        const QString saved = m_scratch.path("saved." + chooser->defaultSuffix());
        const QStringList readable = artFiles() << m_scratch.path("saved.hitlab");
        chooser->findChild<QLineEdit *>("fileNameEdit")
            ->setText(chooser->acceptMode() == QFileDialog::AcceptSave ? saved : anyOf(readable));
        static_cast<QDialog *>(chooser)->accept();
    } else {
        pokeAny(dialog);
    }
}

void Monkey::use(MainWindow &window)
{
    const Workbench &bench = window.bench();
    const int choice = m_dice.between(0, 19);
    if (bench.document.project().sprites.size() < 2 && !bench.tasks.current() && choice < 5) {
        window.start(artFiles());
    } else if (choice == 8 && !window.parentWidget() && m_dice.oneIn(3)) {
        bench.registry
            .action(anyOf(std::array{ActionId::WorkspaceCompare, ActionId::WorkspaceAnimate,
                                     ActionId::WorkspacePhysics}))
            .trigger();
    } else if (choice < 9) {
        useMouse(bench);
    } else if (choice < 13) {
        triggerAny(window);
    } else if (choice < 16 && !m_isHeld) {
        pokeAny(window);
    } else if (choice < 18) {
        const Qt::Key key =
            anyOf(std::array{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Left, Qt::Key_Down, Qt::Key_Space});
        QTest::keyClick(&bench.canvas, key, anyModifiers());
    } else {
        takeARisk(window);
    }
}

void Monkey::useMouse(const Workbench &bench)
{
    if (m_isHeld && m_dice.oneIn(3)) {
        sendMouse(QEvent::MouseButtonRelease);
        return;
    }
    if (m_isHeld) {
        m_mouse += anyPointOf({-40, -40, 81, 81});
        sendMouse(QEvent::MouseMove);
        return;
    }
    const auto *sheet = bench.window.findChild<QAbstractScrollArea *>("trackSheet");
    const bool isOnSheet = sheet->isVisible() && m_dice.oneIn(2);
    m_tally["drag in the track sheet"] += isOnSheet ? 1 : 0;
    m_viewport = isOnSheet ? sheet->viewport() : bench.canvas.viewport();
    m_mouse = anyPointOf(isOnSheet ? QRect(0, 0, 440, 120) : m_viewport->rect());
    const Project &project = bench.document.project();
    if (!isOnSheet && !project.sprites.isEmpty() && !m_dice.oneIn(4)) {
        // Handles are at the corners, and solid pixels in between.
        const Ring corners = bench.document.state().posed(anyOf(project.sprites)).corners();
        const Vec2 corner = anyOf(corners);
        m_mouse = bench.canvas.toView(corner + (anyOf(corners) - corner) * m_dice.real(0, 1));
    }
    sendMouse(QEvent::MouseMove);
    sendMouse(QEvent::MouseButtonPress);
}

void Monkey::sendMouse(QEvent::Type type)
{
    if (type != QEvent::MouseMove)
        m_isHeld = type == QEvent::MouseButtonPress;
    if (!m_viewport)
        return;
    QMouseEvent event(type, m_mouse, m_viewport->mapToGlobal(m_mouse),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      m_isHeld ? Qt::LeftButton : Qt::NoButton, anyModifiers());
    QApplication::sendEvent(m_viewport, &event);
}

void Monkey::triggerAny(const MainWindow &window)
{
    QList<QAction *> actions;
    for (const QMenu *menu : window.menuBar()->findChildren<QMenu *>())
        actions += menu->actions();
    actions.removeIf([](const QAction *action) {
        return !action->isEnabled() || !action->isVisible() || action->isSeparator() || action->menu()
               || action->objectName() == u"quit" || action->objectName().startsWith(u"language-");
    });
    anyOf(actions)->trigger();
}

void Monkey::pokeAny(QWidget &window)
{
    QList<QWidget *> widgets = window.findChildren<QWidget *>();
    widgets.removeIf([&](const QWidget *widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != &window
               || !takesInput(*widget) || qobject_cast<QToolBar *>(widget->parent());
    });
    if (!widgets.isEmpty())
        poke(*anyOf(widgets));
}

void Monkey::poke(QWidget &widget)
{
    if (auto *button = qobject_cast<QAbstractButton *>(&widget)) {
        button->click();
    } else if (auto *choice = qobject_cast<QComboBox *>(&widget)) {
        QTest::keyClick(choice, anyOf(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Down, Qt::Key_End}));
    } else if (auto *number = qobject_cast<QAbstractSpinBox *>(&widget)) {
        number->stepBy(m_dice.between(-12, 12));
    } else if (auto *text = qobject_cast<QLineEdit *>(&widget)) {
        text->selectAll();
        text->insert(anyOf(QStringList{"", "3", "-1", "<b>a\"&", "精灵", "body"}));
        QTest::keyClick(text, Qt::Key_Return);
    } else {
        const auto *area = qobject_cast<QAbstractScrollArea *>(&widget);
        QWidget *target = area ? area->viewport() : &widget;
        QTest::mouseClick(target, Qt::LeftButton, anyModifiers(), anyPointOf(target->rect()));
    }
}

void Monkey::takeARisk(MainWindow &window)
{
    const Workbench &bench = window.bench();
    const Project project = bench.document.project();
    if (bench.document.isInGesture()) {
        ++m_tally["undo in mid-drag"];
        bench.document.undo();
    } else if (!project.sprites.isEmpty() && m_dice.oneIn(3)) {
        bench.document.select({anyOf(project.sprites).id});
        window.findChild<QAction *>("rotate-right")->trigger();
        m_tally["delete during an evaluation"] += bench.evaluator.isSettled() ? 0 : 1;
        window.findChild<QAction *>("delete")->trigger();
    } else {
        for (const Sprite &sprite : project.sprites)
            bench.player.setPlaying(sprite.id, true);
        m_tally["new art during playback"] +=
            std::ranges::any_of(project.sprites,
                                [&](const Sprite &sprite) { return bench.player.isPlaying(sprite.id); })
                ? 1
                : 0;
        writeArt(true);
    }
}

} // namespace hitlab::test
