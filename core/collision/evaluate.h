#pragma once

#include "core/collision/method.h"

namespace hitlab {

/// How a method's verdict compares with that of `exact`.
enum class Agreement { Agrees, FalseHit, FalseMiss, NoAnswer };

struct MethodResult {
    const Method *method = nullptr;
    Outcome outcome;
    double microseconds = 0;
    Agreement agreement = Agreement::NoAnswer;

    bool isWrong() const { return agreement == Agreement::FalseHit || agreement == Agreement::FalseMiss; }
};

/// Runs one method and compares its verdict with that of `exact`. The editor and the command line both use
/// it.
MethodResult evaluate(const Method &method, const Pair &pair, const OptionValues &options = {},
                      bool wantsFigure = false);

/// Roughly how many pixels evaluate() would touch.
double estimatePixelCost(const Method &method, const Pair &pair, const OptionValues &options);

/// "hit", "miss" or "n/a", as in JSON.
QString verdictId(Verdict verdict);
/// "hit", "miss" or "n/a", in the user's language.
QString verdictText(Verdict verdict);
/// The result as the user sees it: "hit", "miss", "n/a", "false hit" or "false miss".
QString verdictText(const MethodResult &result);
/// Formats a duration, such as "0.4 µs" or "12 ms".
QString durationText(double microseconds);

} // namespace hitlab
