#pragma once

#include "core/analysis/ranking.h"

namespace hitlab {

/// What a user of one engine should do about a pair of sprites.
struct Advice {
    /// One sentence.
    QString text;
    /// The method whose code snippet accompanies the advice, if any.
    const Method *method = nullptr;
    /// Instructions and code specific to this advice. Empty if the method's usual snippet applies.
    QString code;
};

/// Advice for the user of this engine. Without an engine, it is about the simple shapes that every engine
/// has. `options` are the user's method options.
Advice adviceFor(std::optional<GameEngine> engine, const Ranking &ranking, const Pair &pair,
                 const OptionValues &options, const Progress &progress = {});

/// Such as "a fifth as often as Rectangle". Requires that `better` is less than `worse`, and above 0.
QString oftenText(qint64 better, qint64 worse, const QString &nameOfWorse);

} // namespace hitlab
