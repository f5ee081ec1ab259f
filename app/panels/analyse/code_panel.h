#pragma once

#include "app/panels/analyse/code_view.h"
#include "app/panels/analyse/pair_panel.h"
#include "app/style/widgets.h"
#include "core/lessons/grade.h"
#include "core/lessons/lesson.h"

#include <QTimer>

class QPushButton;

namespace hitlab {

/// The user's own test(a, b). It is a row of the table from the moment that the panel is opened, and is
/// graded at every offset of the pair in focus.
class CodePanel : public PairPanel
{
    Q_OBJECT

public:
    CodePanel(Document &document, Evaluator &evaluator);

    /// The user's own method, for a project that has none. It also replaces the last draft in a project.
    void setDraft(const QString &code);
    /// The code of a lesson that asks for some is not kept as the user's own. Empty code is the lesson's;
    /// without any, the method goes.
    void startWith(const Lesson &lesson, const std::optional<QString> &code);
    QString code() const { return m_code->toPlainText(); }
    bool isSettled() const override { return PairPanel::isSettled() && !m_pause.isActive(); }

signals:
    /// The code or its grade has changed. There is no grade while one is under way, or after an error.
    void graded(const std::optional<hitlab::Grade> &grade, const QString &text);
    /// Empty for the blank method.
    void ownCodeTyped(const QString &code);
    /// B has jumped, maybe out of view.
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
    /// The code of the row in the table.
    Script m_script;
    QString m_draft;
    QString m_lastText;
    /// True while the code is replaced by something other than the user.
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
