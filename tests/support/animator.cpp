#include "tests/support/animator.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QTreeWidget>

namespace hitlab::test {

void Animator::importSheet(const QString &path)
{
    drop({path});
    key(Qt::Key_2, Qt::AltModifier);
    key(Qt::Key_K, Qt::ControlModifier);
    qobject_cast<QDialog *>(QApplication::activeModalWidget())->accept();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("the window did not become active");
    settle();
    settle();
}

void Animator::setUpFighter(const QString &sheet)
{
    importSheet(sheet);
    key(Qt::Key_P, Qt::ShiftModifier);
    drawBox(Qt::Key_4, {20, 24, 34, 60}, {});
    key(Qt::Key_K, Qt::ShiftModifier);
    drawBox(Qt::Key_3, {20, 16, 34, 29}, "head");
    drawBox(Qt::Key_3, {20, 29, 34, 46}, "torso");
    key(Qt::Key_J);
    click(onFrame(40, 28));
    write("hand\n");
    key(Qt::Key_Escape);
    key(Qt::Key_T, Qt::ShiftModifier);
    key(Qt::Key_F2);
    write("idle\twalk\tjab\tkick\n");

    const auto attack = [this](const QString &animation, int column, const Box &box, const QString &name,
                               const QString &values) {
        chooseAnimation(animation);
        find<QAbstractButton>("animationLoops").click();
        clickSheet(cell(-1, column));
        drawBox(Qt::Key_2, box, name);
        key(Qt::Key_Period);
        key(Qt::Key_K);
        writeIn("property-damage", values);
    };
    attack("kick", 2, {42, 31, 54, 42}, "foot", "14\t5, -4\t20\n");
    attack("jab", 1, {45, 27, 56, 36}, "fist", "8\t3, -2\t12\n");
}

void Animator::drawBox(Qt::Key kind, const Box &box, const QString &name)
{
    key(kind);
    drag(onFrame(box.left, box.top), onFrame(box.right, box.bottom));
    write(name + u'\n');
}

void Animator::write(const QString &text) const
{
    for (const QChar letter : text) {
        QWidget *field = QApplication::focusWidget();
        if (letter == u'\n' || letter == u'\t') {
            QTest::keyClick(field, letter == u'\n' ? Qt::Key_Return : Qt::Key_Tab);
            settle();
        } else {
            QTest::keyClicks(field, letter);
        }
    }
    settle();
}

void Animator::writeIn(const QString &field, const QString &text) const
{
    find<QLineEdit>(field).setFocus();
    find<QLineEdit>(field).selectAll();
    write(text);
}

void Animator::chooseAnimation(const QString &name) const
{
    const auto &list = find<QTreeWidget>("animationList");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.findItems(name, Qt::MatchExactly).first()).center());
    settle();
}

void Animator::choose(const QString &comboBox, const QString &text) const
{
    auto &box = find<QComboBox>(comboBox);
    if (box.findText(text) < 0)
        qFatal("%s does not offer %s", qPrintable(comboBox), qPrintable(text));
    box.setCurrentText(text);
    emit box.activated(box.currentIndex());
    emit box.textActivated(text);
    settle();
}

void Animator::clickSheet(QPoint at, Qt::KeyboardModifiers modifiers) const
{
    QTest::mouseClick(sheet().viewport(), Qt::LeftButton, modifiers, at);
    settle();
}

void Animator::dragSheet(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) const
{
    QWidget *viewport = sheet().viewport();
    QTest::mousePress(viewport, Qt::LeftButton, {}, from);
    for (const QPoint at : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, at, viewport->mapToGlobal(at), Qt::NoButton, Qt::LeftButton,
                         modifiers);
        QApplication::sendEvent(viewport, &move);
    }
    QTest::mouseRelease(viewport, Qt::LeftButton, modifiers, to);
    settle();
}

QString Animator::marksOf(const QString &track) const
{
    QString marks;
    for (const StepRef &step : document.state().animationOf(character()).stepRefs()) {
        const QList<Key> keys = asset().keysOf(step);
        const auto key = std::ranges::find(
            keys, track, [&](const Key &one) { return asset().work.tracks.find(one.track)->name; });
        marks += key == keys.end() ? QChar(u'.') : keyOriginIds()[static_cast<int>(key->origin)].front();
    }
    return marks;
}

} // namespace hitlab::test
