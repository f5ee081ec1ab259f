#pragma once

#include "tests/support/editor.h"

#include <QPointer>

namespace hitlab::test {

/// Uses the window at random, and never waits for it. Each move comes from the event loop, so that it can
/// answer dialogs too. It reads and writes only in its scratch folder.
class Monkey : public QObject
{
    Q_OBJECT

public:
    Monkey(MainWindow &window, const Scratch &scratch, Dice &dice);

    /// Returns with no dialog open, no task running and the mouse button up.
    void play(int moves);
    /// Saves the art anew: changed, resized or with other frames, and now and then broken or gone.
    void writeArt(bool mayBreak);
    QStringList artFiles() const { return {m_scratch.path("prop.png"), m_scratch.path("walk.json")}; }
    /// How often each of the risky coincidences came about.
    const QMap<QString, int> &tally() const { return m_tally; }

signals:
    void finished();

private:
    template <typename List>
    auto anyOf(const List &list)
    {
        return list[m_dice.between(0, static_cast<int>(list.size()) - 1)];
    }
    QPoint anyPointOf(const QRect &rect);
    Qt::KeyboardModifiers anyModifiers();

    void move();
    void answer(QWidget &dialog);
    void use(MainWindow &window);
    void useMouse(const Workbench &bench);
    void sendMouse(QEvent::Type type);
    void triggerAny(const MainWindow &window);
    void pokeAny(QWidget &window);
    void poke(QWidget &widget);
    void takeARisk(MainWindow &window);

    MainWindow &m_window;
    const Scratch &m_scratch;
    Dice &m_dice;
    QImage m_walk;
    int m_movesLeft = 0;
    int m_ownLoopLevel = 0;
    QMap<QString, int> m_tally;
    QPointer<QWidget> m_viewport;
    QPointF m_mouse;
    bool m_isHeld = false;
};

} // namespace hitlab::test
