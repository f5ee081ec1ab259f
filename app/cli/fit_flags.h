#pragma once

#include "app/cli/command.h"
#include "core/fit/fit.h"

namespace hitlab::cli {

/// The fitting flags, which the `fit` and `export` commands share.
QList<Flag> fitFlags();
Result<FitOptions> fitOptionsFrom(const Arguments &arguments);

} // namespace hitlab::cli
