#pragma once

#include "app/window/main_window.h"
#include "tests/support/scratch.h"
#include "tests/support/sprites.h"
#include "tests/support/suite.h"

namespace hitlab::test {

/// True while the object or any of its children has a background job running or about to start.
bool isWorking(const QObject &object);

/// The real main window at 1280 x 720, driven by mouse and key events.
class Editor
{
public:
    Editor();

    MainWindow window;
    Document &document = window.bench().document;
    Canvas &canvas = window.bench().canvas;
    NoticeBar &notices = window.bench().notices;

    /// Replaces the scene, with the world's origin in the middle of the view at this zoom.
    void show(const QList<PosedSprite> &sprites, double zoom = 8);
    /// Waits until imports and all verdicts are done and on screen.
    void settle() const;

    const Sprite &sprite(int index) const { return document.project().sprites[index]; }
    /// The index of the frame that this sprite shows.
    int frameOf(int index) const { return document.state().frameIndexOf(sprite(index)); }
    template <typename Widget>
    Widget &find(const QString &name) const
    {
        auto *found = window.findChild<Widget *>(name);
        if (!found)
            qFatal("the window has no %s", qPrintable(name));
        return *found;
    }
    QString label(const QString &name) const { return find<QLabel>(name).text(); }
    /// The text of the method's verdict cell.
    QString verdict(const QString &method) const;
    void clickMethod(const QString &method) const;

    // In world coordinates.
    void press(Vec2 at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void moveTo(Vec2 to, Qt::KeyboardModifiers modifiers = {});
    void release(Qt::KeyboardModifiers modifiers = {});
    void click(Vec2 at, Qt::KeyboardModifiers modifiers = {});
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {});

    /// To the canvas, through the window's shortcuts.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void trigger(const QString &action) const;
    /// Types into a field and presses Return.
    void type(const QString &field, const QString &text) const;
    void drop(const QStringList &paths);
    /// Triggers an action that opens a file dialog, and picks the path there.
    void triggerWithFile(const QString &action, const QString &path) const;
    /// The same for anything else that opens one.
    static void chooseInFileDialog(const QString &path, const std::function<void()> &open);

private:
    void sendMouse(QEvent::Type type, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);

    QPointF m_mouse;
    Qt::MouseButton m_held = Qt::NoButton;
};

} // namespace hitlab::test
