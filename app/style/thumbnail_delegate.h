#pragma once

#include <QStyledItemDelegate>

namespace hitlab {

/// A cell of fixed size: the item's pixmap over one line of its text.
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
