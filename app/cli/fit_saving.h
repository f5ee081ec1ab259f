#pragma once

#include "app/cli/inputs.h"
#include "core/edits/fitting.h"

namespace hitlab::cli {

// What `fit --save` does to a project.

/// One asset and the shapes that were fitted to it.
struct FittedSubject {
    /// As it was named on the command line.
    QString input;
    Subject subject;
    QString kind;
    FitRecipe recipe;
    /// None for a level, which is merged from its tiles.
    FrameShapes shapes;
};

/// Before the fit: checks the target, and gives each subject the mask edits and tile shapes that the target
/// holds for it.
Status prepareSave(QList<FittedSubject> &subjects, const Arguments &arguments);

/// Saves all fits at once. It reads the target again under a lock, so that runs side by side keep each
/// other's results.
Status saveFits(const QList<FittedSubject> &fits, const Arguments &arguments);

} // namespace hitlab::cli
