#pragma once

#include "core/lessons/falling_blocks.h"

#include <QSet>
#include <QWidget>

namespace hitlab {

/// The screen of the falling-blocks game, and its keys.
class GameView : public QWidget
{
    Q_OBJECT

public:
    GameView();

    /// The game outlives this call's effect. `banner` is shown across the middle unless it is empty.
    void display(const FallingBlocks &game, size_t judge, const QString &banner);
    /// -1 while left is held, 1 for right, or 0.
    int direction() const;

signals:
    void pausePressed();
    /// An arrow key or a click.
    void playPressed();
    void focusLost();

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    const FallingBlocks *m_game = nullptr;
    size_t m_judge = 0;
    QString m_banner;
    QSet<int> m_held;
};

} // namespace hitlab
