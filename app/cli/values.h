#pragma once

#include "app/cli/command.h"

namespace hitlab::cli {

/// A finite number with a decimal point, in any locale.
Result<double> parseNumber(const QString &text);
Result<int> parseWholeNumber(const QString &text, int minimum, int maximum);

/// Parses the flag's value as an integer in this range. Returns `minimum` if the flag is absent. Errors name
/// the flag.
Result<int> wholeNumberFlag(const Arguments &arguments, const QString &flag, int minimum, int maximum);

} // namespace hitlab::cli
