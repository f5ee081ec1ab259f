#pragma once

#include "app/workbench/workbench.h"
#include "core/simulation/walker.h"

namespace hitlab {

/// Posts a notice with the results of the walker test. The notice's button steps through the places circled
/// on the canvas.
struct WalkReport {
    Workbench bench;
    Walk walk;
    Walker walker;
    bool isOnChains = false;
    QStringList warnings;

    /// Posts the notice. `next` is the index of the place that its button will show.
    void post(size_t next = 0) const;
};

} // namespace hitlab
