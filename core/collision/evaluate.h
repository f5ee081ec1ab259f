#pragma once

#include "core/collision/method.h"

namespace hitlab {

/// How a collision method's verdict compares with the pixel-perfect verdict of the method `exact`.
enum class Agreement { Agrees, FalseHit, FalseMiss, NoAnswer };

struct MethodResult {
    const Method *method = nullptr;
    Outcome outcome;
    double microseconds = 0;
    Agreement agreement = Agreement::NoAnswer;

    bool isWrong() const { return agreement == Agreement::FalseHit || agreement == Agreement::FalseMiss; }
};

/// Runs one collision method and compares its verdict with the pixel-perfect one. The editor and the command
/// line both use this function.
MethodResult evaluate(const Method &method, const Pair &pair, const OptionValues &options = {},
                      bool wantsFigure = false);

/// Estimates how many pixels evaluate() would examine.
double estimatePixelCost(const Method &method, const Pair &pair, const OptionValues &options);

/// Returns the verdict as it is written in JSON: "hit", "miss" or "n/a".
QString verdictId(Verdict verdict);
/// "hit", "miss" or "n/a", in the user's language.
QString verdictText(Verdict verdict);
/// The result as the user sees it: "hit", "miss", "n/a", "false hit" or "false miss".
QString verdictText(const MethodResult &result);
/// Formats a duration, such as "0.4 µs" or "12 ms".
QString durationText(double microseconds);

} // namespace hitlab
