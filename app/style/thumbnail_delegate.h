#pragma once

#include <QStyledItemDelegate>

namespace hitlab {

/// Draws an item as a cell of fixed size, with its pixmap above one line of text.
class ThumbnailDelegate : public QStyledItemDelegate
{
public:
    ThumbnailDelegate(QSize cell, QObject *parent) : QStyledItemDelegate(parent), m_cell(cell) {}

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return m_cell;
    }
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;

private:
    QSize m_cell;
};

} // namespace hitlab
