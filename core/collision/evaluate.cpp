#include "core/collision/evaluate.h"

#include "core/base/text.h"

#include <array>

namespace hitlab {
namespace {

Agreement agreementWithExact(Verdict verdict, const Pair &pair)
{
    if (verdict == Verdict::NotApplicable)
        return Agreement::NoAnswer;
    if (verdict == hitIf(pair.contact().isHit()))
        return Agreement::Agrees;
    return verdict == Verdict::Hit ? Agreement::FalseHit : Agreement::FalseMiss;
}

} // namespace

MethodResult evaluate(const Method &method, const Pair &pair, const OptionValues &options, bool wantsFigure)
{
    Trial trial(method, options, wantsFigure);
    MethodResult result{&method, method.run(pair, trial)};
    result.microseconds = trial.microseconds();
    result.agreement = agreementWithExact(result.outcome.verdict, pair);
    if (!wantsFigure)
        result.outcome.figure = {};
    return result;
}

double estimatePixelCost(const Method &method, const Pair &pair, const OptionValues &options)
{
    return method.pixelCost ? method.pixelCost(pair, Trial(method, options, false)) : 0;
}

QString verdictId(Verdict verdict)
{
    constexpr std::array ids{"hit", "miss", "n/a"};
    return QLatin1String(ids.at(static_cast<size_t>(verdict)));
}

QString verdictText(Verdict verdict)
{
    return std::array{Tr::tr("hit"), Tr::tr("miss"), Tr::tr("n/a")}.at(static_cast<size_t>(verdict));
}

QString verdictText(const MethodResult &result)
{
    if (result.isWrong())
        return result.agreement == Agreement::FalseHit ? Tr::tr("false hit") : Tr::tr("false miss");
    return verdictText(result.outcome.verdict);
}

QString durationText(double microseconds)
{
    const auto twoDigits = [](double value) { return QString::number(value, 'f', value < 9.95 ? 1 : 0); };
    if (microseconds < 999.5)
        return Tr::tr("%1 µs").arg(twoDigits(microseconds));
    if (microseconds < 999'500)
        return Tr::tr("%1 ms").arg(twoDigits(microseconds / 1e3));
    return Tr::tr("%1 s").arg(twoDigits(microseconds / 1e6));
}

} // namespace hitlab
