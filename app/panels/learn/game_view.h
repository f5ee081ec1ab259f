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

    /// Shows `game`, which must stay alive while it is shown. `banner` is drawn across the middle unless it
    /// is empty.
    void display(const FallingBlocks &game, size_t judge, const QString &banner);
    /// -1 while left is held, 1 for right, or 0.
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
