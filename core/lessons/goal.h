#pragma once

#include "core/analysis/sweep.h"
#include "core/collision/method.h"
#include "core/lessons/grade.h"

// resources/docs/learning.md lists what a goal can ask about.
namespace hitlab {

/// The state of the learner's scene and panels, against which a goal is checked.
struct Situation {
    Pair pair;
    OptionValues options;
    /// The collision method that is selected in the table of methods.
    const Method *chosen = nullptr;
    /// The path along which the sweep panel moves a sprite. Empty while that panel is closed.
    std::optional<SweepPath> sweep;
    Progress progress;
    /// The grade of the code in the Code panel, once it has been graded.
    std::optional<Grade> grade;
    /// All sprites of the scene.
    QList<PosedSprite> sprites;
};

/// One line of a goal, such as "overlap.width >= 10".
struct Condition {
    QString subject;
    QString relation;
    std::variant<double, QString> value;
    /// The condition in words, as shown to the learner.
    QString words;
};

/// Replaces the full-width punctuation of a Chinese keyboard with ASCII, one character for one.
QString withPlainPunctuation(QString text);
/// Parses a goal line of the form `SUBJECT RELATION VALUE : words`.
Result<Condition> parseCondition(const QString &line);
bool holds(const Condition &condition, const Situation &situation);

} // namespace hitlab
