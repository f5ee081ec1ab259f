#pragma once

#include "core/edits/frame_fitter.h"
#include "core/export/exporter.h"
#include "core/fit/fit_score.h"

namespace hitlab {

/// Which frames get an automatically fitted body, in a format that exports shapes.
enum class Fitting { IfNoFrameHasHitboxes, FramesWithoutHitboxes, FramesWithHitboxes, AllFrames, NoFrames };

/// True if the sprite's file has hitboxes but none is solid, so a body shape should still be fitted to the
/// picture. An artist who draws only hit and hurt boxes in Aseprite expects that.
bool leavesBodyToPicture(const QList<Frame> &frames, const KindTable &kinds);

/// Fits bodies to the frames of one export job, and converts their hitboxes to shapes that follow the
/// format's rules.
class FrameShaper
{
public:
    /// `job` must outlive this object. The format must export shapes, not masks.
    FrameShaper(ExportJob &job, const Exporter &exporter, Fitting fitting, const FitOptions &options,
                FitMemo memo);

    /// Computes one frame's shapes. Different frames may be computed concurrently.
    void shape(int index, const Progress &progress);
    /// Warnings about poor fits. Call it after shape() has run for all frames.
    QStringList warnings() const;

    /// Set this when the asset is exported together with a level. The option to export chains (loops of
    /// edges) then does not make this asset static by default. It is exported as convex pieces unless it is
    /// static, because a moving object made of chains would fall through the ground.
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
