#pragma once

#include "app/panels/analyse/code_view.h"
#include "app/panels/analyse/pair_panel.h"
#include "app/style/widgets.h"
#include "core/lessons/grade.h"
#include "core/lessons/lesson.h"

#include <QTimer>

class QPushButton;

namespace hitlab {

/// An editor for the user's own collision method, test(a, b). Once the panel opens, the method has a row in
/// the verdict table, and is graded at every offset of the pair in focus.
class CodePanel : public PairPanel
{
    Q_OBJECT

public:
    CodePanel(Document &document, Evaluator &evaluator);

    /// Sets the code to use when the project has no user-written method. If the project's method still equals
    /// the previous draft, replaces that method too.
    void setDraft(const QString &code);
    /// Sets the panel up for a lesson. Code written for a coding lesson is not saved as the user's own
    /// method. An empty `code` means the lesson's starting code; nullopt removes the user's method from the
    /// verdict table.
    void startWith(const Lesson &lesson, const std::optional<QString> &code);
    QString code() const { return m_code->toPlainText(); }
    bool isSettled() const override { return PairPanel::isSettled() && !m_pause.isActive(); }

signals:
    /// Emitted when the code or its grade has changed. `grade` is empty while grading is still running, and
    /// after an error.
    void graded(const std::optional<hitlab::Grade> &grade, const QString &text);
    /// Emitted when the user edits their own method. `code` is empty if it is still the blank template.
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
    QTimer m_pause;
    CodeView *m_code;
    QPlainTextEdit *m_console;
    PlainLabel *m_message;
    QPushButton *m_showWrong;
};

} // namespace hitlab
