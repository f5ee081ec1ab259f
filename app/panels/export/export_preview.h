#pragma once

#include "app/canvas/zoom_view.h"
#include "app/document/latest_job.h"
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

    /// Fills the list of frames to be exported, without waiting for the export's files to be generated. Each
    /// frame's preview is computed when the user chooses that frame. The frame list and the file list keep
    /// their selected rows.
    void displayFrames(const Project &project, const ExportTarget &target, const Exporter &exporter,
                       const FitMemo &memo);
    /// Shows the generated files of a fully prepared export. Frame previews are then taken from `planned`
    /// instead of being computed on demand. Pass nullptr to show no files.
    void displayPlan(std::shared_ptr<const PlannedTarget> planned);

private:
    void showFrame();
    void showFrameOf(const ExportJob &job, int frame);
    void showFile();

    std::shared_ptr<const PlannedTarget> m_planned;
    QList<Asset> m_assets;
    /// Prepares one frame of an asset for export. May be called on any thread.
    std::function<Result<ExportJob>(const Asset &, int, const Progress &)> m_makeJob;
    /// The asset index and the frame index for each entry of the frame list.
    std::vector<std::pair<qsizetype, int>> m_places;
    QComboBox *m_frames;
    PlainLabel *m_counts;
    PieceView *m_view;
    QComboBox *m_files;
    QPlainTextEdit *m_text;
    LatestJob m_frameJob{this};
};

} // namespace hitlab
