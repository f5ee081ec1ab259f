#pragma once

#include "core/analysis/ranking.h"

namespace hitlab {

/// A recommendation on how to test a pair of sprites for collision in one game engine.
struct Advice {
    /// The recommendation, in one sentence.
    QString text;
    /// The collision method whose code snippet accompanies the advice, if any.
    const Method *method = nullptr;
    /// Instructions and code specific to this advice. Empty if the method's usual snippet applies.
    QString code;
};

/// Recommends a collision test for this engine. If `engine` is empty, the advice is about the simple shapes
/// that every engine has. `options` are the user's options for the collision methods.
Advice adviceFor(std::optional<GameEngine> engine, const Ranking &ranking, const Pair &pair,
                 const OptionValues &options, const Progress &progress = {});

/// Compares two error counts in words, such as "a fifth as often as Rectangle". Requires that `better` is
/// above 0 and less than `worse`.
QString oftenText(qint64 better, qint64 worse, const QString &nameOfWorse);

} // namespace hitlab
