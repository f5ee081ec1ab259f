#include "tests/support/editor.h"

#include "app/workspaces/compare/verdict_table.h"
#include "core/collision/method_list.h"
#include "tests/support/work.h"

#include "app/document/latest_job.h"
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>

namespace hitlab::test {
namespace {

QTableWidgetItem *verdictCell(const Editor &editor, const QString &method)
{
    const auto &table = editor.find<VerdictTable>("verdictTable");
    return table.item(table.rowOf(*findMethod(method) - allMethods().data()), VerdictTable::VerdictColumn);
}

} // namespace

bool isWorking(const QObject &object)
{
    return std::ranges::any_of(object.findChildren<LatestJob *>(), &LatestJob::isBusy)
           || std::ranges::any_of(object.findChildren<QTimer *>("typingPause"), &QTimer::isActive);
}

Editor::Editor()
{
    window.resize(1280, 720);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("the window did not become active");
}

void Editor::show(const QList<PosedSprite> &sprites, double zoom)
{
    Document::State state;
    for (const PosedSprite &posed : sprites) {
        const AssetId asset =
            state.project.addAsset(stillAsset(posed.name(), posed.frame(), posed.threshold()));
        state.project.addSprite({.name = posed.name(), .asset = asset, .pose = posed.pose()});
    }
    document.reset(state);
    canvas.setZoom(zoom);
    canvas.centerOn(0, 0);
    settle();
}

void Editor::settle() const
{
    const Workbench &bench = window.bench();
    const auto isSettled = [&] {
        return !bench.tasks.current() && bench.evaluator.isSettled() && !isWorking(window);
    };
    // The last events may start more work, such as a reload of art that has changed on disk.
    do {
        if (!QTest::qWaitFor(isSettled, 120'000))
            qFatal("the evaluation never settled");
        QApplication::processEvents();
    } while (!isSettled());
}

QString Editor::verdict(const QString &method) const
{
    return verdictCell(*this, method)->text();
}

void Editor::clickMethod(const QString &method) const
{
    const auto &table = find<VerdictTable>("verdictTable");
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                      table.visualItemRect(verdictCell(*this, method)).center());
    settle();
}

void Editor::sendMouse(QEvent::Type type, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    QMouseEvent event(type, m_mouse, canvas.viewport()->mapToGlobal(m_mouse), button, m_held, modifiers);
    QApplication::sendEvent(canvas.viewport(), &event);
    settle();
}

void Editor::press(Vec2 at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    moveTo(at, modifiers);
    m_held = button;
    sendMouse(QEvent::MouseButtonPress, button, modifiers);
}

void Editor::moveTo(Vec2 to, Qt::KeyboardModifiers modifiers)
{
    m_mouse = canvas.toView(to);
    sendMouse(QEvent::MouseMove, Qt::NoButton, modifiers);
}

void Editor::release(Qt::KeyboardModifiers modifiers)
{
    sendMouse(QEvent::MouseButtonRelease, std::exchange(m_held, Qt::NoButton), modifiers);
}

void Editor::click(Vec2 at, Qt::KeyboardModifiers modifiers)
{
    press(at, modifiers);
    release(modifiers);
}

void Editor::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers)
{
    press(from);
    moveTo((from + to) / 2, modifiers);
    moveTo(to, modifiers);
    release(modifiers);
}

void Editor::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    canvas.setFocus();
    QTest::keyClick(&canvas, key, modifiers);
    settle();
}

void Editor::trigger(const QString &action) const
{
    find<QAction>(action).trigger();
    settle();
}

void Editor::type(const QString &field, const QString &text) const
{
    auto &box = find<QAbstractSpinBox>(field);
    box.setFocus();
    box.selectAll();
    QTest::keyClicks(&box, text);
    QTest::keyClick(&box, Qt::Key_Return);
    settle();
}

void Editor::drop(const QStringList &paths)
{
    QList<QUrl> urls;
    for (const QString &path : paths)
        urls.append(QUrl::fromLocalFile(path));
    QMimeData data;
    data.setUrls(urls);
    const QPoint at = canvas.viewport()->rect().center();
    // Qt 6.4 has no constructor from a QPointF, and Qt 6.12 deprecates the one from a QPoint.
    QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});)
    QApplication::sendEvent(canvas.viewport(), &enter);
    QDropEvent dropped(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(canvas.viewport(), &dropped);
    settle();
}

void Editor::triggerWithFile(const QString &action, const QString &path) const
{
    chooseInFileDialog(path, [&] { trigger(action); });
}

void Editor::chooseInFileDialog(const QString &path, const std::function<void()> &open)
{
    QTimer chooser;
    QObject::connect(&chooser, &QTimer::timeout, [&] {
        if (auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget())) {
            chooser.stop();
            dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
            static_cast<QDialog *>(dialog)->accept();
        }
    });
    chooser.start(5);
    open();
}

} // namespace hitlab::test
