#pragma once

#include "app/canvas/zoom_view.h"
#include "app/style/widgets.h"
#include "core/export/export_plan.h"

#include <QTabWidget>

class QComboBox;
class QPlainTextEdit;

namespace hitlab {

class PieceView;

/// Shows a planned export: each frame with the shapes that the engine gets, and each file's content.
class ExportPreview : public QTabWidget
{
    Q_OBJECT

public:
    ExportPreview();

    /// The lists of frames and files keep their rows. Nothing is shown for nullptr.
    void display(std::shared_ptr<const PlannedTarget> planned);

private:
    void showFrame();
    void showFile();

    std::shared_ptr<const PlannedTarget> m_planned;
    /// A job and a frame of it, for each entry of the list.
    std::vector<std::pair<size_t, int>> m_places;
    QComboBox *m_frames;
    PlainLabel *m_counts;
    PieceView *m_view;
    QComboBox *m_files;
    QPlainTextEdit *m_text;
};

} // namespace hitlab
