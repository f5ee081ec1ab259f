#pragma once

#include "app/cli/inputs.h"
#include "core/edits/fitting.h"

namespace hitlab::cli {

// What `fit --save` does to a project.

/// One asset and the shapes that were fitted to it.
struct FittedSubject {
    /// The input as it was written on the command line.
    QString input;
    Subject subject;
    QString kind;
    FitRecipe recipe;
    /// Empty for a level, whose outlines are merged from its tiles.
    FrameShapes shapes;
};

/// Before the fit: checks the target, and gives each subject the mask edits and tile shapes that the target
/// holds for it.
Status prepareSave(QList<FittedSubject> &subjects, const Arguments &arguments);

/// Saves all fits at once. Rereads the target project under a lock, so that concurrent runs do not overwrite
/// each other's results.
Status saveFits(const QList<FittedSubject> &fits, const Arguments &arguments);

} // namespace hitlab::cli
