#pragma once

#include "core/edits/frame_fitter.h"
#include "core/export/exporter.h"
#include "core/fit/fit_score.h"

namespace hitlab {

/// Which frames get a fitted body for a format of shapes.
enum class Fitting { IfNoFrameHasHitboxes, FramesWithoutHitboxes, FramesWithHitboxes, AllFrames, NoFrames };

/// True for a sprite whose file has hitboxes, none of them solid: an artist who draws hit and hurt boxes in
/// Aseprite leaves the body to the picture.
bool leavesBodyToPicture(const QList<Frame> &frames, const KindTable &kinds);

/// Gives the frames of one job their fitted bodies, and their shapes by the format's rules.
class FrameShaper
{
public:
    /// The job outlives it. Requires a format of shapes.
    FrameShaper(ExportJob &job, const Exporter &exporter, Fitting fitting, const FitOptions &options,
                FitMemo memo);

    /// Threads may shape different frames side by side.
    void shape(int index, const Progress &progress);
    /// About the fits of all frames, once they are shaped.
    QStringList warnings() const;

    /// Chains are then for the ground alone: a prop made of them would fall through it.
    void setBesideLevel(bool isBeside) { m_isBesideLevel = isBeside; }

private:
    FitScore fitBody(Frame &frame, const Progress &progress) const;

    ExportJob &m_job;
    ShapeRules m_rules;
    bool m_rewritesTilesets;
    bool m_isBesideLevel = false;
    FitOptions m_options;
    std::vector<bool> m_isFitted;
    FrameFitter m_fitter;
    QStringList m_tileWarnings;
    std::vector<FitScore> m_scores;
};

} // namespace hitlab
