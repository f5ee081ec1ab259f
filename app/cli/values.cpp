#include "app/cli/values.h"

#include "core/base/text.h"

#include <cmath>

namespace hitlab::cli {

Result<double> parseNumber(const QString &text)
{
    bool ok = false;
    const double value = text.toDouble(&ok);
    if (!ok || !std::isfinite(value))
        return Error{Tr::tr("'%1' is not a finite number").arg(text)};
    return value;
}

Result<int> parseWholeNumber(const QString &text, int minimum, int maximum)
{
    bool ok = false;
    const int value = text.toInt(&ok);
    if (!ok || value < minimum || value > maximum)
        return Error{Tr::tr("'%1' is not a whole number from %2 to %3")
                         .arg(text, QString::number(minimum), QString::number(maximum))};
    return value;
}

Result<int> wholeNumberFlag(const Arguments &arguments, const QString &flag, int minimum, int maximum)
{
    if (!arguments.has(flag))
        return minimum;
    Result<int> value = parseWholeNumber(arguments.value(flag), minimum, maximum);
    return value ? value : value.error().about("--" + flag);
}

} // namespace hitlab::cli
