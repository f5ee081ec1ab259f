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

    /// Shows the frames of a target that is still being planned, each as soon as it is chosen. The lists of
    /// frames and
    /// files keep their rows.
    void displayFrames(const Project &project, const ExportTarget &target, const Exporter &exporter,
                       const FitMemo &memo);
    /// Shows the files of the finished plan, whose frames are then all ready. nullptr shows no files.
    void displayPlan(std::shared_ptr<const PlannedTarget> planned);

private:
    void showFrame();
    void showFrameOf(const ExportJob &job, int frame);
    void showFile();

    std::shared_ptr<const PlannedTarget> m_planned;
    QList<Asset> m_assets;
    /// Makes the job for one frame of an asset, on any thread.
    std::function<Result<ExportJob>(const Asset &, int, const Progress &)> m_makeJob;
    /// The index of an asset and of a frame, for each entry of the list.
    std::vector<std::pair<qsizetype, int>> m_places;
    QComboBox *m_frames;
    PlainLabel *m_counts;
    PieceView *m_view;
    QComboBox *m_files;
    QPlainTextEdit *m_text;
    LatestJob m_frameJob;
};

} // namespace hitlab
