#pragma once

#include "app/cli/command.h"

namespace hitlab::cli {

/// Parses a finite number. The decimal separator is always a point, whatever the locale.
Result<double> parseNumber(const QString &text);
Result<int> parseWholeNumber(const QString &text, int minimum, int maximum);

/// Parses the flag's value as an integer in this range. Returns `minimum` if the flag is absent. Errors name
/// the flag.
Result<int> wholeNumberFlag(const Arguments &arguments, const QString &flag, int minimum, int maximum);

} // namespace hitlab::cli
