#pragma once

#include "app/workbench/workbench.h"
#include "core/simulation/walker.h"

namespace hitlab {

/// Reports the results of the walker test, in which a simulated player walks over the ground. It posts a
/// notice whose button shows each of the problem places that are circled on the canvas, in turn.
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
