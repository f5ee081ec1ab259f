#pragma once

#include "core/collision/method.h"

namespace hitlab {

struct ShownStep {
    Step step;
    qint64 index = 0;
    /// The number of steps in the whole run; at least 1.
    qint64 count = 1;
    /// The collision method's verdict. It is set only on the last step.
    std::optional<Verdict> verdict;
};

/// Runs the collision method and returns its step number `index`. An index past the end gives the last step.
ShownStep stepOf(const Method &method, const Pair &pair, const OptionValues &options, qint64 index);

} // namespace hitlab
