#pragma once

// What `fit --save` does to a project.

#include "app/cli/inputs.h"
#include "core/edits/fitting.h"

namespace hitlab::cli {

/// Before the fit: checks the target, and gives the subject the mask edits that the target holds for it.
Status prepareSave(Subject &subject, const Arguments &arguments);

/// Reads the target again under a lock, so that runs side by side keep each other's results.
Status saveFit(const Subject &subject, const QString &kind, const FrameShapes &shapes,
               const Arguments &arguments);

} // namespace hitlab::cli
