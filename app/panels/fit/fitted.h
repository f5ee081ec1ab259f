#pragma once

#include "app/document/document.h"
#include "core/edits/fitting.h"

namespace hitlab {

/// Shapes that were fitted in the background, with the asset as it was then.
struct Fitted {
    Asset before;
    FrameShapes shapes;
    FitRecipe recipe;
    /// The animation whose steps get the shapes; empty for the frames themselves.
    QString animation;
};

QList<Fitted> fitFrames(const Project &project, const QList<FrameRef> &frames, const FitOptions &options,
                        const Progress &progress);
/// Fails when the art has been read anew or its mask has changed since.
Status checkStillValid(const Fitted &fit, const Project &project);
/// What applying the fits did out of the user's sight, if anything. `dropped` names hitboxes that got no
/// shape.
QString fitReport(const QList<Fitted> &fits, const QString &kind, const QStringList &dropped);

} // namespace hitlab
