#pragma once

#include "core/collision/method.h"

namespace hitlab {

/// What a learner's method is meant to agree with.
enum class Reference { Pixels, Boxes };

/// A method's verdicts for every whole-pixel move of B, counted.
struct Grade {
    qint64 moves = 0;
    qint64 falseHits = 0;
    qint64 falseMisses = 0;
    /// The wrong move that is nearest to B's pose.
    std::optional<QPoint> wrongMove;

    qint64 wrong() const { return falseHits + falseMisses; }
};

/// Requires a method that leaves no move in doubt, as those of scripts do.
Result<Grade> gradeMethod(const Method &method, const Pair &pair, Reference reference,
                          const Progress &progress = {});
/// One sentence.
QString gradeText(const Grade &grade, Reference reference);

} // namespace hitlab
