#pragma once

#include "app/cli/command.h"

namespace hitlab::cli {

/// A finite number with a decimal point, in any locale.
Result<double> parseNumber(const QString &text);
Result<int> parseWholeNumber(const QString &text, int minimum, int maximum);

/// The minimum when the flag is not given. Errors name the flag.
Result<int> wholeNumberFlag(const Arguments &arguments, const QString &flag, int minimum, int maximum);

} // namespace hitlab::cli
