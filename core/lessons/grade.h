#pragma once

#include "core/collision/method.h"
#include "core/scripting/script.h"

namespace hitlab {

/// Defines the correct results against which a student's code is graded.
struct Reference {
    enum class Kind { Pixels, Boxes, ModelAnswer };

    Kind kind = Kind::Pixels;
    /// The JavaScript of a right answer.
    QString modelAnswer;
    /// True if the code must also be right for the built-in test pairs, as well as for the given pair of
    /// sprites.
    bool usesTestPairs = false;
};

/// The result of testing a student's code at every whole-pixel offset of sprite B.
struct Grade {
    qint64 moves = 0;
    qint64 falseHits = 0;
    qint64 falseMisses = 0;
    /// Of the offsets of sprite B at which the code was wrong, the one nearest to B's current position. Empty
    /// if the code was wrong only on a built-in test pair.
    std::optional<QPoint> wrongMove;
    /// The feedback for the student, in whole sentences.
    QString text;

    qint64 wrong() const { return falseHits + falseMisses; }
};

/// Grades the code on `pair`, and also on the built-in test pairs if `reference` asks for them. The test
/// pairs are small sprites that expose bugs which `pair` alone could hide, such as swapping width and height.
/// The counts in the result refer to the first pair on which the code fails.
Result<Grade> gradeCode(const Script &code, const Pair &pair, const Reference &reference,
                        const Progress &progress = {});

} // namespace hitlab
