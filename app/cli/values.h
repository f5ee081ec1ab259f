#pragma once

#include "core/base/result.h"

namespace hitlab::cli {

/// A finite number with a decimal point, in any locale.
Result<double> parseNumber(const QString &text);
Result<int> parseWholeNumber(const QString &text, int minimum, int maximum);

} // namespace hitlab::cli
