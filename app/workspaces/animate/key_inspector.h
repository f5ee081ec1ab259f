#pragma once

#include "app/style/widgets.h"
#include "app/workbench/workbench.h"

#include <QScrollArea>

#include <array>

class QComboBox;
class QLineEdit;

namespace hitlab {

/// Edits the selected box or point: its name, kind, position relative to the pivot, and properties. With
/// nothing selected, edits the character's pivot.
class KeyInspector : public QScrollArea
{
    Q_OBJECT

public:
    explicit KeyInspector(const Workbench &bench);

    /// Starts to edit the name of the selected track.
    void rename();
    QSize sizeHint() const override { return {270, 300}; }
    QSize minimumSizeHint() const override { return {240, 60}; }

private:
    enum Field { X, Y, Width, Height };

    QWidget *newKeyPage();
    QWidget *newPivotPage();
    void showSharing();
    void follow();
    void setField(Field field, double value);

    Workbench m_bench;
    QLineEdit *m_name;
    QComboBox *m_kind;
    std::array<NumberField *, 4> m_fields{};
    PlainLabel *m_note;
    QWidget *m_keyPage;
    QWidget *m_pivotPage;
    PlainLabel *m_sharing;
    QWidget *m_applyButton;
};

/// Says in one line whether the character and its opponent hit each other on their current frames.
class ExchangeLine : public PlainLabel
{
    Q_OBJECT

public:
    explicit ExchangeLine(const Document &document);

private:
    void follow();

    const Document &m_document;
};

} // namespace hitlab
