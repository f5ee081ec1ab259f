#pragma once

#include "app/cli/inputs.h"
#include "core/edits/fitting.h"

namespace hitlab::cli {

// Saves the shapes from `fit --save` into a project.

/// One asset and the shapes that were fitted to it.
struct FittedSubject {
    /// The input as it was written on the command line.
    QString input;
    Subject subject;
    QString kind;
    FitRecipe recipe;
    /// The fitted shapes of each frame. Empty for a level, whose outlines are merged from its tiles instead.
    FrameShapes shapes;
};

/// Validates the project that --save names. Then gives each asset in `subjects` the collision mask edits and
/// tile shapes that the project stores for it, so that the fit takes them into account. Call this before
/// fitting.
Status prepareSave(QList<FittedSubject> &subjects, const Arguments &arguments);

/// Saves all fits at once. Rereads the target project under a lock, so that concurrent runs do not overwrite
/// each other's results.
Status saveFits(const QList<FittedSubject> &fits, const Arguments &arguments);

} // namespace hitlab::cli
