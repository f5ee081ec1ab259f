#pragma once

#include "core/collision/method.h"
#include "core/scripting/script.h"

namespace hitlab {

/// What a student's code is meant to agree with.
struct Reference {
    enum class Kind { Pixels, Boxes, ModelAnswer };

    Kind kind = Kind::Pixels;
    /// The JavaScript of a right answer.
    QString modelAnswer;
    /// Whether code that is right for the given pair must also be right for the test pairs.
    bool usesTestPairs = false;
};

/// The verdicts of some code for every whole-pixel move of B, counted.
struct Grade {
    qint64 moves = 0;
    qint64 falseHits = 0;
    qint64 falseMisses = 0;
    /// The wrong move that is nearest to B's pose. Empty if only a test pair was wrong.
    std::optional<QPoint> wrongMove;
    /// For the student, in whole sentences.
    QString text;

    qint64 wrong() const { return falseHits + falseMisses; }
};

/// The test pairs are small sprites that expose what one pair can hide, such as width in place of height. The
/// counts are those of the first pair that is wrong.
Result<Grade> gradeCode(const Script &code, const Pair &pair, const Reference &reference,
                        const Progress &progress = {});

} // namespace hitlab
