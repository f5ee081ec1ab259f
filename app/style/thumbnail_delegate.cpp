#include "app/style/thumbnail_delegate.h"

#include "app/style/theme.h"

#include <QPainter>

namespace hitlab {

void ThumbnailDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                              const QModelIndex &index) const
{
    const QRect cell = option.rect.adjusted(1, 1, -1, -1);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(selected ? QPen(option.palette.highlight(), 2) : QPen(Qt::NoPen));
    painter->setBrush(selected ? toneBackground(Tone::Info, option.palette)
                               : option.palette.color(QPalette::AlternateBase));
    painter->drawRoundedRect(cell, 3, 3);

    const auto picture = index.data(Qt::DecorationRole).value<QPixmap>();
    painter->drawPixmap(cell.center().x() - qRound(picture.deviceIndependentSize().width() / 2) + 1,
                        cell.top() + 3, picture);

    QFont font = option.font;
    font.setPointSizeF(std::max(font.pointSizeF() * 0.9, 6.0));
    painter->setFont(font);
    painter->setPen(option.palette.color(QPalette::Text));
    painter->drawText(
        cell.adjusted(0, 0, 0, -1), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextSingleLine,
        QFontMetrics(font).elidedText(index.data().toString(), Qt::ElideMiddle, cell.width() - 2));
    painter->restore();
}

} // namespace hitlab
