#pragma once

#include "app/document/document.h"

#include <QAbstractTableModel>

namespace hitlab {

/// A table of tick boxes for which hitbox kinds collide with which. Ticking a cell is an undo step.
class KindMatrix : public QAbstractTableModel
{
    Q_OBJECT

public:
    KindMatrix(Document &document, QObject *parent);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override { return rowCount(parent); }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

private:
    void follow();

    Document &m_document;
    KindTable m_table;
};

} // namespace hitlab
