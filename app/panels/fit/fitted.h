#pragma once

#include "app/document/document.h"
#include "core/edits/fitting.h"

namespace hitlab {

/// Shapes that were fitted in the background, with a snapshot of the asset from the start of the fit.
struct Fitted {
    Asset before;
    FrameShapes shapes;
    FitRecipe recipe;
    /// The name of the animation that the shapes are for. If it is empty, the shapes are stored on the frames
    /// and are not tied to one animation.
    QString animation;
};

QList<Fitted> fitFrames(const Project &project, const QList<FrameRef> &frames, const FitOptions &options,
                        const Progress &progress);
/// Fits shapes to each frame of these animations. With `asUnion`, instead fits one shape for each animation,
/// around all of its frames.
Result<QList<Fitted>> fitAnimations(const QList<std::pair<Asset, Animation>> &animations, bool asUnion,
                                    const FitOptions &options, const Progress &progress);
/// Fails if the art has been reloaded or its mask has changed since the fit began.
Status checkStillValid(const Fitted &fit, const Project &project);
/// A message about effects of the fits that the user may not see, such as replaced hitboxes on other frames.
/// Empty if there are none. `dropped` names the hitboxes that were removed.
QString fitReport(const QList<Fitted> &fits, const QString &kind, const QStringList &dropped);

} // namespace hitlab
