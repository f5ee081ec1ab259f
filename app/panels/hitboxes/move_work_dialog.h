#pragma once

#include "app/document/document.h"
#include "app/style/widgets.h"
#include "app/workbench/work_preview.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;

namespace hitlab {

/// A dialog that moves the current sprite's hitboxes and other edits from their frames to other frames, or
/// shifts their position within each frame. The move is one undo step.
class MoveWorkDialog : public QDialog
{
    Q_OBJECT

public:
    /// Requires a current sprite.
    MoveWorkDialog(Document &document, QWidget *parent);
    void accept() override;

private:
    enum Range { ThisFrame, FromHereOn, ThisAnimation, AllFrames };

    /// Returns a copy of the current sprite's asset with the chosen move applied.
    Result<Asset> moved() const;
    void showResult();

    Document &m_document;
    QComboBox *m_range;
    NumberField *m_shift;
    NumberField *m_x;
    NumberField *m_y;
    WorkPreview *m_from;
    WorkPreview *m_to;
    PlainLabel *m_summary;
    QDialogButtonBox *m_buttons;
};

} // namespace hitlab
