#pragma once

#include "app/workbench/workbench.h"
#include "core/simulation/walker.h"

namespace hitlab {

/// What the walker found, with a button that goes from one ringed place to the next.
struct WalkReport {
    Workbench bench;
    Walk walk;
    Walker walker;
    bool isOnChains = false;
    QStringList warnings;

    /// `next` is the place that the button shows.
    void post(size_t next = 0) const;
};

} // namespace hitlab
