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

/// The counted verdicts of a student's code over every whole-pixel move of sprite B.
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

/// Grades the code on `pair`, and on the test pairs if the reference asks for them. These small sprites
/// expose bugs that one pair can hide, such as swapping width and height. The counts are those of the first
/// failing pair.
Result<Grade> gradeCode(const Script &code, const Pair &pair, const Reference &reference,
                        const Progress &progress = {});

} // namespace hitlab
