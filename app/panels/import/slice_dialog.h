#pragma once

#include "app/panels/import/sheet_preview.h"
#include "app/style/widgets.h"
#include "core/model/asset.h"

#include <QDialog>

#include <array>

class QButtonGroup;
class QCheckBox;
class QDialogButtonBox;
class QLineEdit;
class QToolButton;

namespace hitlab {

/// Sets an asset's slicing and colour key, with a live preview.
class SliceDialog : public QDialog
{
    Q_OBJECT

public:
    struct Start {
        QString name;
        /// The picture before any colour key. For art with frames of its own, the first of them.
        QImage sheet;
        bool canSlice = true;
        ImportSettings settings;
        /// Shown in the fields even while the key is off.
        ColorKey suggestedKey;
    };

    SliceDialog(const Start &start, QWidget *parent);

    ImportSettings settings() const;

private:
    enum Mode { Whole, Grid, Islands };

    void addGridFields();
    QWidget *slicingControls();
    QWidget *keyControls();
    void showSlicing(const Slicing &slicing);
    void pickKey(QPoint pixel);
    void refresh();

    Start m_start;
    /// The sheet with `m_appliedKey` taken out.
    QImage m_keyed;
    std::optional<ColorKey> m_appliedKey;

    SheetPreview *m_preview;
    QButtonGroup *m_modes;
    QWidget *m_gridFields;
    /// The cell, the margin and the spacing, each across and then down.
    std::array<NumberField *, 6> m_grid{};
    QCheckBox *m_useKey;
    QLineEdit *m_key;
    QToolButton *m_eyedropper;
    NumberField *m_tolerance;
    PlainLabel *m_summary;
    QDialogButtonBox *m_buttons;
};

} // namespace hitlab
