#pragma once

#include "core/lessons/falling_blocks.h"

#include <QSet>
#include <QWidget>

namespace hitlab {

/// Draws the falling-blocks game and handles its keyboard input.
class GameView : public QWidget
{
    Q_OBJECT

public:
    GameView();

    /// Shows `game`, which must stay alive while it is shown. `banner` is drawn across the middle unless it
    /// is empty.
    void display(const FallingBlocks &game, size_t judge, const QString &banner);
    /// Returns -1 while the left key is held, 1 while the right key is held, and otherwise 0.
    int direction() const;

signals:
    void pausePressed();
    /// Emitted when the player presses an arrow key or clicks.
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
