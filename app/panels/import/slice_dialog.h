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
        /// The image to slice, with its background colour not yet made transparent. If the art's file defines
        /// its own frames, this is the first frame.
        QImage sheet;
        bool canSlice = true;
        ImportSettings settings;
        /// The background colour that the dialog proposes to make transparent, if `settings` has no colour
        /// key. The fields show it even while colour keying is switched off.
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
    /// The sprite sheet, with the background colour in `m_appliedKey` made transparent.
    QImage m_keyed;
    std::optional<ColorKey> m_appliedKey;

    SheetPreview *m_preview;
    QButtonGroup *m_modes;
    QWidget *m_gridFields;
    /// The fields for the cell size, the margin and the spacing, each as a horizontal value and then a
    /// vertical value.
    std::array<NumberField *, 6> m_grid{};
    QCheckBox *m_useKey;
    QLineEdit *m_key;
    QToolButton *m_eyedropper;
    NumberField *m_tolerance;
    PlainLabel *m_summary;
    QDialogButtonBox *m_buttons;
};

} // namespace hitlab
