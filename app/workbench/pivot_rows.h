#pragma once

#include "app/document/document.h"
#include "app/style/widgets.h"

#include <array>

class QComboBox;
class QGridLayout;
class QPushButton;

namespace hitlab {

/// The rows of the pose editor that edit the current sprite's pivot. They set its position, and whether it
/// applies to the asset, the animation, the frame or just this sprite.
class PivotRows : public QObject
{
    Q_OBJECT

public:
    /// Appends the rows to `grid`, which must have three columns. The grid then owns this object.
    PivotRows(Document &document, QGridLayout &grid);

private:
    void setCoordinate(double Vec2::*axis, double value, const QString &text);
    void editPivot(const QString &text, PivotScope scope, std::optional<Vec2> pivot);
    void follow();

    Document &m_document;
    /// The fields for the pivot's x and y.
    std::array<NumberField *, 2> m_fields{};
    QComboBox *m_scope;
    QToolButton *m_reset;
    PlainLabel *m_differs;
    QPushButton *m_adopt;
};

} // namespace hitlab
