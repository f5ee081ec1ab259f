#pragma once

#include "app/document/document.h"
#include "app/style/widgets.h"

#include <array>

class QComboBox;
class QGridLayout;
class QPushButton;

namespace hitlab {

/// The rows of the pose editor for the current sprite's pivot: where it is, and what it is set for.
class PivotRows : public QObject
{
    Q_OBJECT

public:
    /// Appends its rows to a grid of three columns, which then owns it.
    PivotRows(Document &document, QGridLayout &grid);

private:
    void setCoordinate(double Vec2::*axis, double value, const QString &text);
    void editPivot(const QString &text, PivotScope scope, std::optional<Vec2> pivot);
    void follow();

    Document &m_document;
    /// x and y.
    std::array<NumberField *, 2> m_fields{};
    QComboBox *m_scope;
    QToolButton *m_reset;
    PlainLabel *m_differs;
    QPushButton *m_adopt;
};

} // namespace hitlab
