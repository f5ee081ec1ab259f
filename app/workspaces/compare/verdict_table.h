#pragma once

#include "app/document/evaluator.h"
#include "app/style/theme.h"

#include <QTableWidget>

namespace hitlab {

/// Every method's verdict, work and time, in groups. It is as tall as its rows and never scrolls.
class VerdictTable : public QTableWidget
{
    Q_OBJECT

public:
    enum Column { NameColumn, VerdictColumn, WorkColumn, TimeColumn, ColumnCount };

    explicit VerdictTable(Evaluator &evaluator);

    /// Hides the built-in methods with other ids. An empty list shows all.
    void showOnly(const QStringList &ids);
    /// The table's row for an index of the evaluator's.
    int rowOf(size_t method) const { return m_rowOfMethod[method]; }
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent *event) override;

private:
    void addRows();
    void sizeCells();
    void hideUnwantedRows();
    void follow();
    void showRow(int row, const VerdictRow &verdict);

    Evaluator &m_evaluator;
    std::vector<int> m_rowOfMethod;
    int m_widthNeeded = 0;
    QStringList m_onlyIds;
};

} // namespace hitlab
