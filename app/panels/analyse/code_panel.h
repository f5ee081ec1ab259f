#pragma once

#include "app/panels/analyse/code_view.h"
#include "app/panels/analyse/pair_panel.h"
#include "app/style/widgets.h"
#include "core/lessons/grade.h"
#include "core/lessons/lesson.h"

#include <QTimer>

class QPushButton;

namespace hitlab {

/// An editor in which the user writes a collision method as a JavaScript function, test(a, b). Once the panel
/// opens, that method gets a row in the verdict table. It is graded by running it at every offset between
/// sprites A and B.
class CodePanel : public PairPanel
{
    Q_OBJECT

public:
    CodePanel(Document &document, Evaluator &evaluator);

    /// Sets the draft, which is the code that the panel shows when the project contains no collision method
    /// written by the user. If the project's code is an unchanged copy of the previous draft, it is replaced
    /// with the new draft too.
    void setDraft(const QString &code);
    /// Sets the panel up for a lesson, and runs `code`. If `code` is an empty string, the lesson's starting
    /// code is run instead. If it is nullopt, nothing is run and the user's collision method is removed from
    /// the verdict table. Code typed during a coding lesson never overwrites the user's own saved method.
    void startWith(const Lesson &lesson, const std::optional<QString> &code);
    QString code() const { return m_code->toPlainText(); }

signals:
    /// Emitted when the code or its grade has changed. `grade` is empty while grading is still running, and
    /// after an error.
    void graded(const std::optional<hitlab::Grade> &grade, const QString &text);
    /// Emitted when the user edits the code of their own collision method. `code` is empty if the text is
    /// still the blank template.
    void ownCodeTyped(const QString &code);
    /// Emitted when the panel has moved sprite B, possibly out of view.
    void jumped();

protected:
    void follow() override;
    void rest() override { m_asked.reset(); }
    void showEvent(QShowEvent *event) override;

private:
    void showOwnCode();
    void keepInProject();
    void onTyped();
    void runCode();
    void showVerdict();
    void showGrade(const std::optional<Grade> &grade, const QString &text, Tone tone);
    void showWrongPose();

    struct Question {
        SpritePair couple;
        const Method *method = nullptr;
    };
    std::optional<Question> m_asked;
    std::optional<Grade> m_grade;
    Reference m_reference;
    /// The script that currently produces the verdict for the user's own method.
    Script m_script;
    QString m_draft;
    QString m_lastText;
    /// True while the program, and not the user, is replacing the editor's text.
    bool m_isFilling = false;
    bool m_isLesson = false;
    QString m_firstCode;
    /// Waits for a pause in the typing.
    QTimer m_pause{this};
    CodeView *m_code;
    QPlainTextEdit *m_console;
    PlainLabel *m_message;
    QPushButton *m_showWrong;
};

} // namespace hitlab
