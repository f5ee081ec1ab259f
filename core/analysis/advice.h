#pragma once

#include "core/analysis/ranking.h"

namespace hitlab {

/// What a user of one engine should do about a pair of sprites.
struct Advice {
    /// One sentence.
    QString text;
    /// The method whose lines to paste go with it, if any.
    const Method *method = nullptr;
    /// The steps and the lines for this very advice. Empty where the method's usual lines serve.
    QString code;
};

/// Without an engine it is about the simple shapes, which any engine has. `options` are the user's.
Advice adviceFor(std::optional<GameEngine> engine, const Ranking &ranking, const Pair &pair,
                 const OptionValues &options, const Progress &progress = {});

/// Such as "a fifth as often as Rectangle". Requires that `better` is less than `worse`, and above 0.
QString oftenText(qint64 better, qint64 worse, const QString &nameOfWorse);

} // namespace hitlab
