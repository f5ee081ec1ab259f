#include "app/panels/hitboxes/kind_matrix.h"

#include "app/style/icons.h"
#include "app/style/widgets.h"

namespace hitlab {

KindMatrix::KindMatrix(Document &document, QObject *parent)
    : QAbstractTableModel(parent), m_document(document), m_table(document.project().kinds)
{
    document.follow(Part::Kinds, this, &KindMatrix::follow);
}

int KindMatrix::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.kinds().size());
}

QVariant KindMatrix::data(const QModelIndex &index, int role) const
{
    if (role != Qt::CheckStateRole)
        return {};
    const QList<HitboxKind> &kinds = m_table.kinds();
    return m_table.meet(kinds[index.row()].name, kinds[index.column()].name) ? Qt::Checked : Qt::Unchecked;
}

QVariant KindMatrix::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::DecorationRole && orientation == Qt::Vertical)
        return swatch(m_table.kinds().value(section).color);
    return role == Qt::DisplayRole ? m_table.kinds().value(section).name : QVariant();
}

Qt::ItemFlags KindMatrix::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index) | Qt::ItemIsUserCheckable;
}

bool KindMatrix::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const QList<HitboxKind> kinds = m_table.kinds();
    return role == Qt::CheckStateRole
           && m_document.edit(tr("Set Which Types Collide"), [&](Document::State &state) {
                  state.project.kinds.setMeeting(kinds[index.row()].name, kinds[index.column()].name,
                                                 value.toInt() == Qt::Checked);
              });
}

void KindMatrix::follow()
{
    const KindTable &table = m_document.project().kinds;
    if (table.kinds().size() != m_table.kinds().size()) {
        beginResetModel();
        m_table = table;
        endResetModel();
        return;
    }
    // Update without resetting the model, so that the view keeps its current row.
    m_table = table;
    const int last = rowCount() - 1;
    emit dataChanged(index(0, 0), index(last, last));
    emit headerDataChanged(Qt::Vertical, 0, last);
    emit headerDataChanged(Qt::Horizontal, 0, last);
}

} // namespace hitlab
