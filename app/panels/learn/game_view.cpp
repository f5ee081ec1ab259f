#include "app/panels/learn/game_view.h"

#include "core/render/raster.h"

#include <QKeyEvent>
#include <QPainter>

namespace hitlab {

GameView::GameView()
{
    setObjectName("gameView");
    setAccessibleName(tr("The game"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(FallingBlocks::screen / 2);
}

void GameView::display(const FallingBlocks &game, size_t judge, const QString &banner)
{
    m_game = &game;
    m_judge = judge;
    m_banner = banner;
    update();
}

int GameView::direction() const
{
    const auto isHeld = [this](int key, int other) {
        return m_held.contains(key) || m_held.contains(other) ? 1 : 0;
    };
    return isHeld(Qt::Key_Right, Qt::Key_D) - isHeld(Qt::Key_Left, Qt::Key_A);
}

void GameView::paintEvent(QPaintEvent * /*event*/)
{
    constexpr QRgb cornflowerBlue = 0xFF6495ED;
    if (!m_game)
        return;
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    const IntRect field = IntRect::of(FallingBlocks::screen);
    const double fitting =
        std::min(static_cast<double>(width()) / field.width, static_cast<double>(height()) / field.height);
    centerOnWorld(painter, rect(), Box::of(field), fitting < 1.15 ? std::min(fitting, 1.0) : fitting);
    painter.setClipRect(field.toQt());
    painter.fillRect(field.toQt(),
                     m_game->verdictOf(m_judge) == Verdict::Hit ? QColor(Qt::red) : QColor(cornflowerBlue));
    for (const Sprite &sprite : m_game->scene().project.sprites)
        paintRaster(painter, spriteRaster(m_game->scene().posed(sprite), field, 1));

    QFont large = font();
    large.setPixelSize(18);
    painter.setFont(large);
    painter.setPen(Qt::white);
    if (m_game->isWrong(m_judge)) {
        const bool hits = m_game->verdictOf(m_judge) == Verdict::Hit;
        painter.drawText(field.toQt().adjusted(0, 14, 0, 0), Qt::AlignHCenter,
                         hits ? tr("False hit: no pixels collide") : tr("False miss: the pixels collide"));
    }
    if (!m_banner.isEmpty()) {
        const QRect band(0, field.height / 2 - 70, field.width, 80);
        painter.fillRect(band, QColor(0, 0, 0, 150));
        painter.drawText(band, Qt::AlignCenter, m_banner);
    }
}

void GameView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool steers = key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_A || key == Qt::Key_D;
    event->setAccepted(steers || key == Qt::Key_Space || key == Qt::Key_P);
    if (!event->isAccepted() || event->isAutoRepeat())
        return;
    if (steers) {
        m_held.insert(key);
        emit playPressed();
    } else {
        emit pausePressed();
    }
}

void GameView::keyReleaseEvent(QKeyEvent *event)
{
    if (!event->isAutoRepeat())
        m_held.remove(event->key());
}

void GameView::mousePressEvent(QMouseEvent * /*event*/)
{
    emit playPressed();
}

void GameView::focusOutEvent(QFocusEvent * /*event*/)
{
    m_held.clear();
    emit focusLost();
}

} // namespace hitlab
