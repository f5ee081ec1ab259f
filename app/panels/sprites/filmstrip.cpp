#include "app/panels/sprites/filmstrip.h"

#include "app/style/icons.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace hitlab {
namespace {

constexpr int filmCell = 48;
constexpr int filmThumbnail = 40;

} // namespace

Filmstrip::Filmstrip()
{
    setObjectName("filmstrip");
    setAccessibleName(tr("Frames of the animation"));
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(filmCell + horizontalScrollBar()->sizeHint().height());
    horizontalScrollBar()->setSingleStep(filmCell);
}

void Filmstrip::display(const Asset &asset, const KindTable &kinds, const QList<StepRef> &steps, int current)
{
    const bool moved = current != m_current || steps != m_steps;
    m_asset = asset;
    m_kinds = kinds;
    m_steps = steps;
    m_current = current;
    updateRange();
    if (const QRect cell = cellRect(std::max<qsizetype>(current, 0)); moved) {
        const int beyond = std::min(cell.left(), 0) + std::max(cell.right() + 1 - viewport()->width(), 0);
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + beyond);
    }
    viewport()->update();
}

QRect Filmstrip::cellRect(qsizetype position) const
{
    return {static_cast<int>(position) * filmCell - horizontalScrollBar()->value(), 0, filmCell,
            viewport()->height()};
}

void Filmstrip::updateRange()
{
    horizontalScrollBar()->setRange(
        0, std::max(0, static_cast<int>(m_steps.size()) * filmCell - viewport()->width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
}

void Filmstrip::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype i = horizontalScrollBar()->value() / filmCell;
         i < m_steps.size() && cellRect(i).left() < viewport()->width(); ++i) {
        const QRect cell = cellRect(i).adjusted(1, 1, -1, -1);
        const bool isCurrent = i == m_current;
        painter.setPen(isCurrent ? QPen(palette().highlight(), 2) : QPen(Qt::NoPen));
        painter.setBrush(isCurrent ? toneBackground(Tone::Info, palette())
                                   : palette().color(QPalette::AlternateBase));
        painter.drawRoundedRect(cell, 3, 3);
        const QPoint corner = cell.center() - QPoint(filmThumbnail / 2 - 1, filmThumbnail / 2 - 1);
        painter.drawPixmap(corner, thumbnail(m_asset.art->frames[m_steps[i].frame].art.image(), filmThumbnail,
                                             devicePixelRatio()));
        // Draw a dot for each hitbox, so that frames without hitboxes are easy to spot.
        const QList<Hitbox> hitboxes = m_asset.frame(m_steps[i]).hitboxes;
        painter.setPen(Qt::NoPen);
        for (int dot = 0; dot < std::min<qsizetype>(hitboxes.size(), 6); ++dot) {
            painter.setBrush(QColor(m_kinds.colorOf(hitboxes[dot].kind)));
            painter.drawEllipse(QPointF(cell.left() + 6 + 6 * dot, cell.bottom() - 4), 2.5, 2.5);
        }
    }
}

void Filmstrip::resizeEvent(QResizeEvent * /*event*/)
{
    updateRange();
}

void Filmstrip::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void Filmstrip::mouseMoveEvent(QMouseEvent *event)
{
    if (!event->buttons().testFlag(Qt::LeftButton) || m_steps.isEmpty())
        return;
    const int position = (event->position().toPoint().x() + horizontalScrollBar()->value()) / filmCell;
    emit entryPicked(std::clamp(position, 0, static_cast<int>(m_steps.size()) - 1));
}

void Filmstrip::wheelEvent(QWheelEvent *event)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - event->angleDelta().x()
                                    - event->angleDelta().y());
}

void Filmstrip::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(event->key() == Qt::Key_Left || event->key() == Qt::Key_Right);
    if (event->isAccepted())
        emit stepRequested(event->key() == Qt::Key_Left ? -1 : 1);
}

} // namespace hitlab
