#include "app/panels/analyse/code_panel.h"

#include "core/scripting/script_methods.h"

#include "app/panels/analyse/script_highlighter.h"
#include <QGridLayout>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopedValueRollback>

namespace hitlab {

namespace {

QString blankTest()
{
    return Tr::tr("// a and b have x, y, width, height and alpha.\n// alpha[row * width + column] is 0 where "
                  "a pixel is empty.\n")
           + "function test(a, b) {\n  return false;\n}\n";
}

/// A hint for beginners' mistakes that JavaScript reports badly or not at all. Empty if no hint applies.
QString hintAbout(QString code, const QString &message)
{
    code.remove(QRegularExpression(R"(//.*|/\*[\s\S]*?\*/)"));
    if (const QRegularExpressionMatch wide = QRegularExpression("[\uFF01-\uFF5E\u3002]").match(code);
        wide.hasMatch())
        return Tr::tr("“%1” is a full-width character. Switch to English input and type it again.")
            .arg(wide.captured());
    if (code.contains(QRegularExpression(R"(\s(and|or|not)\s)")))
        return Tr::tr("In JavaScript, write && for “and”, || for “or”, and ! for “not”.");
    if (code.count(u'{') != code.count(u'}') || code.count(u'(') != code.count(u')'))
        return Tr::tr("The brackets do not match: one is missing, or there is an extra one.");
    const QRegularExpressionMatch unknown =
        QRegularExpression(R"(\b[ab]\.(?!(x|y|width|height|alpha)\b)\w+)").match(code);
    if (unknown.hasMatch())
        return Tr::tr("%1 does not exist. A sprite has the properties x, y, width, height and alpha.")
            .arg(unknown.captured());
    const QRegularExpressionMatch undefined =
        QRegularExpression(R"(ReferenceError: (\w+) is not defined)").match(message);
    return undefined.hasMatch()
               ? Tr::tr("%1 is not defined. Check its spelling, and whether it needs “a.” or “b.” before it.")
                     .arg(undefined.captured(1))
               : QString();
}

} // namespace

CodePanel::CodePanel(Document &document, Evaluator &evaluator)
    : PairPanel(document, evaluator), m_firstCode(blankTest()), m_code(new CodeView),
      m_console(new QPlainTextEdit), m_message(new PlainLabel(PlainLabel::Overflow::Wrap)),
      m_showWrong(new QPushButton(tr("Show Where It Fails")))
{
    setObjectName("codePanel");
    m_code->setObjectName("ownCode");
    m_code->setAccessibleName(tr("Your code"));
    m_code->setPlainText(m_firstCode);
    m_lastText = m_firstCode;
    new ScriptHighlighter(*m_code);
    m_console->setObjectName("codeConsole");
    m_console->setAccessibleName(tr("The output of console.log for the sprites' current pose"));
    m_console->setToolTip(m_console->accessibleName());
    m_console->setReadOnly(true);
    m_console->setFont(codeFont());
    m_console->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_console->hide();
    auto *texts = new QHBoxLayout;
    texts->addWidget(m_code, 2);
    texts->addWidget(m_console, 1);
    m_message->setObjectName("codeMessage");
    m_showWrong->setObjectName("showWrongPose");
    m_showWrong->setFocusPolicy(Qt::TabFocus);
    auto *startOver = new QPushButton(tr("Start Over"));
    startOver->setObjectName("startOver");
    startOver->setToolTip(tr("Restore the starting code. To undo this, press Ctrl+Z in the code editor."));
    startOver->setFocusPolicy(Qt::TabFocus);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 6, 4);
    layout->addLayout(texts, 0, 0, 1, 3);
    layout->addWidget(m_message, 1, 0);
    layout->addWidget(m_showWrong, 1, 1);
    layout->addWidget(startOver, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(0, 1);

    m_pause.setObjectName("typingPause");
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(m_code, &QPlainTextEdit::textChanged, this, &CodePanel::onTyped);
    document.follow(Part::Code, this, &CodePanel::showOwnCode);
    connect(&m_pause, &QTimer::timeout, this, &CodePanel::runCode);
    connect(&evaluator, &Evaluator::rowsChanged, this, &CodePanel::showVerdict);
    connect(m_showWrong, &QPushButton::clicked, this, &CodePanel::showWrongPose);
    connect(startOver, &QPushButton::clicked, this, [this] {
        m_code->selectAll();
        m_code->insertPlainText(m_firstCode);
        m_code->setFocus();
    });
}

void CodePanel::setDraft(const QString &code)
{
    const QString old = std::exchange(m_draft, code);
    if (!old.isEmpty() && old != code && document().project().ownCode == old)
        document().amendHistory([&](Scene &scene) { scene.project.ownCode = code; });
    showOwnCode();
}

void CodePanel::showOwnCode()
{
    const QString &saved = document().project().ownCode;
    const QString own = !saved.isEmpty() ? saved : !m_draft.isEmpty() ? m_draft : blankTest();
    if (m_isLesson || own == code())
        return;
    const QScopedValueRollback filling(m_isFilling, true);
    m_code->setPlainText(own);
    if (evaluator().ownMethod())
        m_pause.start();
}

/// Stores the editor's code in the project. It is written to every state of the undo history, so that the
/// document's Undo never changes the code: the code editor has an undo history of its own.
void CodePanel::keepInProject()
{
    const QString own = code() == blankTest() ? QString() : code();
    if (!m_isLesson && own != document().project().ownCode)
        document().amendHistory([&](Scene &scene) { scene.project.ownCode = own; });
}

void CodePanel::onTyped()
{
    // Ignore signals that leave the text unchanged: syntax highlighting also reports a change.
    if (std::exchange(m_lastText, code()) == code() || m_isFilling)
        return;
    m_pause.start();
    if (m_isLesson)
        return;
    m_draft = code() == blankTest() ? QString() : code();
    keepInProject();
    document().setModified(true);
    emit ownCodeTyped(m_draft);
}

void CodePanel::startWith(const Lesson &lesson, const std::optional<QString> &code)
{
    const QScopedValueRollback filling(m_isFilling, true);
    m_isLesson = lesson.hasCode();
    m_reference = m_isLesson ? lesson.reference : Reference();
    m_firstCode = lesson.startCode.isEmpty() ? blankTest() : lesson.startCode;
    m_code->setPlainText(code.value_or(QString()).isEmpty() ? m_firstCode : *code);
    showOwnCode();
    m_pause.stop();
    job().cancel();
    m_asked.reset();
    evaluator().setOwnMethod(std::nullopt);
    if (code)
        runCode();
}

void CodePanel::showEvent(QShowEvent *event)
{
    if (!evaluator().ownMethod())
        runCode();
    PairPanel::showEvent(event);
}

void CodePanel::runCode()
{
    keepInProject();
    m_script = {tr("Your code"), code()};
    job().cancel();
    m_asked.reset();
    evaluator().setOwnMethod(firstMethodOf(m_script, tr("My test")));
    evaluator().selectMethod(evaluator().methodCount() - 1);
    showGrade(std::nullopt, tr("Testing every position of sprite B…"), Tone::Muted);
}

void CodePanel::showVerdict()
{
    const std::optional<MethodResult> &result = evaluator().row(allMethods().size()).result;
    m_code->markLine(result ? result->outcome.line : noLine);
    m_console->setVisible(m_script.text.contains(u"console.log"));
    if (result)
        m_console->setPlainText(result->outcome.log.join(u'\n'));
}

void CodePanel::follow()
{
    const Method *method = evaluator().ownMethod();
    if (!focus() || !method) {
        job().cancel();
        m_asked.reset();
        showGrade(std::nullopt, noPairText(), Tone::Muted);
        return;
    }
    // Keep the existing grade if sprite B has only moved by whole pixels. Grading runs the code at every
    // whole-pixel offset of B, so the result would be the same.
    const Pair &pair = focus()->pair;
    if (m_asked && m_asked->method == method && differsByAnOffset(m_asked->couple, *focus()))
        return;
    m_asked = {*focus(), method};
    showGrade(std::nullopt, tr("Testing every position of sprite B…"), Tone::Muted);
    job().cancel();
    job().start([this, pair, script = m_script, reference = m_reference](const Progress &progress,
                                                                         const LatestJob::Publish &publish) {
        publish([this, grade = gradeCode(script, pair, reference, progress)] {
            if (grade)
                showGrade(*grade, grade->text, grade->wrong() == 0 ? Tone::Good : Tone::Warning);
            else
                showGrade(std::nullopt, grade.error().message, Tone::Error);
        });
    });
}

void CodePanel::showGrade(const std::optional<Grade> &grade, const QString &text, Tone tone)
{
    m_grade = grade;
    const QString hint = tone == Tone::Error || tone == Tone::Warning ? hintAbout(code(), text) : QString();
    m_message->setText(hint.isEmpty() ? text : QString(hint + u'\n' + text));
    m_message->setTone(tone);
    m_showWrong->setEnabled(grade && grade->wrongMove);
    // The grade is for the code as it was last run. If the user has edited the code since, emit an empty
    // grade.
    emit graded(code() == m_script.text ? grade : std::nullopt, text);
}

void CodePanel::showWrongPose()
{
    if (!m_asked || !m_grade || !m_grade->wrongMove || !holdPair())
        return;
    const Vec2 position = m_asked->couple.pair.b().pose().position + Vec2::of(*m_grade->wrongMove);
    document().edit(tr("Show Where It Fails"), [position, id = m_asked->couple.idB](Document::State &state) {
        state.project.editSprite(id).pose.position = position;
    });
    emit jumped();
}

} // namespace hitlab
