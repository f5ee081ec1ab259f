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
    /// True if the code must also be right for the built-in test pairs, as well as for the given pair of
    /// sprites.
    bool usesTestPairs = false;
};

/// The result of testing a student's code at every whole-pixel offset of sprite B.
struct Grade {
    qint64 moves = 0;
    qint64 falseHits = 0;
    qint64 falseMisses = 0;
    /// The offset nearest to B's pose at which the code was wrong. Empty if it was wrong only on a test pair.
    std::optional<QPoint> wrongMove;
    /// The feedback for the student, in whole sentences.
    QString text;

    qint64 wrong() const { return falseHits + falseMisses; }
};

/// Grades the code on `pair`, and on the test pairs if the reference asks for them. These small sprites
/// expose bugs that one pair can hide, such as swapping width and height. The counts are those of the first
/// failing pair.
Result<Grade> gradeCode(const Script &code, const Pair &pair, const Reference &reference,
                        const Progress &progress = {});

} // namespace hitlab
