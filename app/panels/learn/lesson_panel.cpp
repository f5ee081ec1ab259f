#include "app/panels/learn/lesson_panel.h"

#include "app/style/icons.h"
#include "app/style/widgets.h"
#include "core/base/files.h"
#include "core/project/project_file.h"
#include "core/render/pictures.h"

#include "app/panels/learn/lesson_editor.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QImageReader>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QScrollBar>
#include <QStandardItemModel>
#include <QTextBlock>
#include <QTextDocument>
#include <QTimer>

namespace hitlab {

namespace {

PlainLabel *newHeading(const QString &text, Tone tone = Tone::Plain, double size = 1)
{
    auto *label = new PlainLabel(PlainLabel::Overflow::Wrap, tone, text);
    label->setBold(size);
    return label;
}

} // namespace

LessonPanel::LessonPanel(const Document &document, const Evaluator &evaluator, const Sweeper &sweeper,
                         Students &students)
    : m_document(document), m_evaluator(evaluator), m_sweeper(sweeper), m_students(students),
      m_list(new QComboBox), m_student(new QPushButton), m_scroll(new QScrollArea),
      m_reset(new QPushButton(tr("Reset the Scene"))), m_next(new QPushButton)
{
    setObjectName("lessonPanel");
    m_list->setObjectName("lessonList");
    m_list->setAccessibleName(tr("Lesson"));
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_list->setMaxVisibleItems(25);
    m_student->setObjectName("lessonStudent");
    m_student->setToolTip(tr("Change to another student"));
    m_student->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setBackgroundRole(QPalette::Base);
    m_reset->setObjectName("lessonReset");
    m_next->setObjectName("lessonNext");
    // These widgets take no focus on a click, so that the arrow keys keep moving the sprite.
    for (QWidget *widget : std::array<QWidget *, 5>{m_list, m_student, m_scroll, m_reset, m_next})
        widget->setFocusPolicy(Qt::TabFocus);
    setMinimumWidth(fontMetrics().horizontalAdvance(u'x') * 38);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_reset);
    buttons->addWidget(m_next);
    auto *report = new QPushButton(tr("Save a Report…"));
    report->setFocusPolicy(Qt::TabFocus);
    connect(report, &QPushButton::clicked, this, &LessonPanel::reportWanted);
    connect(m_student, &QPushButton::clicked, this, &LessonPanel::otherStudentWanted);
    auto *top = new QHBoxLayout;
    top->addWidget(m_student, 1);
    top->addWidget(report);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addLayout(top);
    layout->addWidget(m_list);
    layout->addWidget(m_scroll, 1);
    layout->addLayout(buttons);

    connect(m_list, &QComboBox::activated, this, [this](int row) { start(m_list->itemData(row).toInt()); });
    connect(m_reset, &QPushButton::clicked, this, &LessonPanel::resetScene);
    connect(m_next, &QPushButton::clicked, this, [this] {
        if (m_index + 1 < m_lessons.size())
            start(m_index + 1);
        else
            emit gameWanted();
    });
    connect(&evaluator, &Evaluator::sceneEvaluated, this, &LessonPanel::checkGoal);
    connect(&document.history(), &QUndoStack::indexChanged, this, &LessonPanel::checkGoal);
    connect(&sweeper, &Sweeper::changed, this, &LessonPanel::checkGoal);
    connect(&document.history(), &QUndoStack::indexChanged, this, &LessonPanel::keepScene);
    connect(&sweeper, &Sweeper::changed, this, [this] {
        if (!m_isLoading && lesson().sweep && m_sweeper.answer() && m_evaluator.isCurrent()
            && std::exchange(m_record.sweepStep, m_sweeper.path().step) != m_sweeper.path().step)
            keepRecord();
    });
}

QLabel *LessonPanel::newProse(const QString &markdown) const
{
    // Strip fixed font sizes, so that the text uses the label's font, which grows in presentation mode.
    static const QRegularExpression fontSize("font-size:[0-9.]+p[tx];");
    constexpr int widestPicture = 260;
    QTextDocument document;
    document.setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub)
                                       | QTextDocument::MarkdownNoHTML);
    const QString text = document.toRawText();
    for (int position = 0; position < text.size(); ++position) {
        if (text[position] != QChar::ObjectReplacementCharacter)
            continue;
        QTextCursor cursor(&document);
        cursor.setPosition(position);
        cursor.setPosition(position + 1, QTextCursor::KeepAnchor);
        QTextImageFormat picture = cursor.charFormat().toImageFormat();
        picture.setName(pictureInFolder(lesson(), picture.name()));
        picture.setWidth(std::clamp(QImageReader(picture.name()).size().width(), 1, widestPicture));
        cursor.setCharFormat(picture);
    }
    auto *label = new QLabel(document.toHtml().remove(fontSize));
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::NoTextInteraction);
    return label;
}

void LessonPanel::setCourses(const QList<Course> &courses)
{
    m_courses = courses;
    m_lessons = lessonsOf(courses);
    const Workbook workbook = m_students.workbook();
    m_student->setText(workbook.student.isEmpty() ? tr("Enter Your Name…") : plainMenuText(workbook.student));
    const auto isSolved = [&](const Lesson &one) { return workbook.recordOf(one).isSolved; };
    start(static_cast<int>(std::ranges::min_element(m_lessons, {}, isSolved) - m_lessons.begin()));
}

void LessonPanel::listLessons()
{
    const Workbook workbook = m_students.workbook();
    m_list->clear();
    for (int index = 0; const Course &course : std::as_const(m_courses)) {
        m_list->addItem(course.title);
        QStandardItem &heading =
            *static_cast<QStandardItemModel *>(m_list->model())->item(m_list->count() - 1);
        heading.setEnabled(false);
        heading.setForeground(toneColor(Tone::Info, palette()));
        for (int number = 0; const Lesson &one : course.lessons)
            m_list->addItem(workbook.recordOf(one).isSolved ? icon("check-passed", Tone::Good)
                                                            : icon("check-open", Tone::Muted),
                            tr("%1. %2").arg(++number).arg(one.title), index++);
    }
    m_list->setCurrentIndex(m_list->findData(m_index));
    if (m_index + 1 == m_lessons.size())
        m_next->setText(tr("Play the Game"));
    else
        m_next->setText(m_record.isSolved ? tr("Next Lesson") : tr("Skip"));
}

void LessonPanel::start(int index)
{
    m_index = index;
    m_record = m_students.workbook().recordOf(lesson());
    listLessons();
    showQuestion();
    loadScene();
    if (m_record.answer)
        showTask();
}

void LessonPanel::loadScene()
{
    const QScopedValueRollback loading(m_isLoading, true);
    m_grade.reset();
    emit sceneWanted();
}

bool LessonPanel::isBeingEdited() const
{
    return window()->findChild<LessonEditor *>() != nullptr;
}

void LessonPanel::startEditing(const QObject &editor)
{
    connect(&editor, &QObject::destroyed, this, &LessonPanel::stageChanged, Qt::QueuedConnection);
    // A teacher who has tried the lesson may have moved its sprites. Reset them, so that their attempt is not
    // saved as the starting scene. If they have changed the art too, they are building a new scene, so keep
    // it.
    const Result<StoredProject> start = readProject(lesson().scenePath());
    if (m_record.answer && start && start->project.artFiles() == m_document.project().artFiles())
        resetScene();
    else
        emit stageChanged();
}

void LessonPanel::keepScene()
{
    if (m_isLoading || m_lessons.isEmpty() || isBeingEdited())
        return;
    if (const Result<QByteArray> text = projectToText(m_document.state(), QFileInfo(lesson().path).dir())) {
        m_record.scene = *text;
        keepRecord();
    }
}

void LessonPanel::resetScene()
{
    m_record.scene.clear();
    m_record.sweepStep.reset();
    keepRecord();
    markGoal(std::vector<bool>(m_marks.size(), false));
    loadScene();
}

void LessonPanel::takeGrade(const QString &code, const std::optional<Grade> &grade, const QString &text)
{
    if (m_isLoading || !m_record.answer || !lesson().hasCode())
        return;
    m_grade = grade;
    m_record.code = code;
    m_record.grade = text;
    keepRecord();
    // Restart the check of the lesson's goal, because a check that is already running uses the student's old
    // code.
    m_job.cancel();
    checkGoal();
}

QVBoxLayout *LessonPanel::newPage()
{
    m_job.cancel();
    m_marks.clear();
    m_success = nullptr;
    // Delete the old page later, because one of its buttons may be the caller.
    if (QWidget *old = m_scroll->takeWidget())
        old->deleteLater();
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setSpacing(8);
    m_scroll->setWidget(page);
    return layout;
}

void LessonPanel::showQuestion()
{
    QVBoxLayout *page = newPage();
    page->addWidget(newHeading(lesson().title, Tone::Plain, 1.25));
    page->addWidget(newProse(lesson().introduction));
    page->addWidget(newHeading(tr("Predict"), Tone::Info));
    page->addWidget(newProse(lesson().question));
    // Lay short answers out in one row. In a column, the last answer might be scrolled out of view and
    // overlooked.
    const bool areShort =
        lesson().answers.size() <= 3
        && std::ranges::all_of(lesson().answers, [](const QString &answer) { return answer.size() <= 4; });
    auto *answers = new QBoxLayout(areShort ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    page->addLayout(answers);
    for (int index = 0; index < lesson().answers.size(); ++index) {
        auto *button = new QPushButton(plainMenuText(lesson().answers[index]));
        button->setObjectName(QStringLiteral("answer%1").arg(index));
        button->setToolTip(plainToolTip(lesson().answers[index]));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, [this, index] {
            m_record.answer = lesson().answers[index];
            keepRecord();
            showTask();
            emit stageChanged();
        });
        answers->addWidget(button);
    }
    page->addStretch();
}

void LessonPanel::addFold(QVBoxLayout &page, const QString &title, const QString &markdown,
                          const QString &name)
{
    auto *button = new QPushButton(title);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    QLabel *text = newProse(markdown);
    text->setObjectName(name + "Text");
    page.addWidget(button, 0, Qt::AlignLeft);
    page.addWidget(text);
    text->hide();
    button->setHidden(markdown.isEmpty());
    connect(button, &QPushButton::clicked, this, [this, text, button] {
        button->hide();
        text->show();
        QTimer::singleShot(50, text, [this, text] { m_scroll->ensureWidgetVisible(text); });
    });
}

void LessonPanel::showTask()
{
    QVBoxLayout *page = newPage();
    addFold(*page, tr("Read the Lesson Again"), lesson().introduction + "\n\n" + lesson().question,
            "lessonAgain");
    const QString right = lesson().answers[lesson().rightAnswer];
    PlainLabel *verdict = m_record.hasPredictedRight()
                              ? newHeading(tr("Correct: %1").arg(right), Tone::Good)
                              : newHeading(tr("Not quite. The answer is: %1").arg(right), Tone::Warning);
    verdict->setObjectName("lessonVerdict");
    page->addWidget(verdict);
    page->addWidget(newProse(lesson().explanation));
    page->addWidget(newHeading(tr("Your task"), Tone::Info));
    page->addWidget(newProse(lesson().task));
    for (const Condition &condition : lesson().goal) {
        auto *row = new QHBoxLayout;
        row->addWidget(m_marks.emplace_back(new QLabel), 0, Qt::AlignTop);
        row->addWidget(new PlainLabel(PlainLabel::Overflow::Wrap, Tone::Plain, condition.words), 1);
        page->addLayout(row);
    }
    addFold(*page, tr("Hint"), lesson().hint, "lessonHint");

    m_success = new QWidget;
    m_success->setObjectName("lessonSolved");
    auto *success = new QVBoxLayout(m_success);
    success->setContentsMargins(0, 0, 0, 0);
    success->addWidget(newHeading(tr("Solved"), Tone::Good));
    success->addWidget(newProse(lesson().takeaway));
    page->addWidget(m_success);
    m_success->setVisible(m_record.isSolved);
    page->addStretch();
    markGoal(std::vector<bool>(m_marks.size(), false));
    checkGoal();
}

void LessonPanel::checkGoal()
{
    const std::optional<SpritePair> &focus = m_evaluator.scene().focus;
    if (m_marks.empty() || m_isLoading || !m_evaluator.isCurrent())
        return;
    if (!focus) {
        m_job.cancel();
        markGoal(std::vector<bool>(m_marks.size(), false));
        return;
    }

    const Scene &scene = m_evaluator.scene().state;
    QList<PosedSprite> sprites;
    for (const Sprite &sprite : scene.project.sprites)
        sprites += scene.posed(sprite);
    const Situation situation{focus->pair,
                              scene.project.options,
                              &m_evaluator.method(m_evaluator.selectedMethod()),
                              m_sweeper.answer() ? std::optional(m_sweeper.path()) : std::nullopt,
                              {},
                              m_grade,
                              sprites};
    m_job.start(
        [this, situation, goal = lesson().goal](const Progress &progress, const LatestJob::Publish &publish) {
            Situation now = situation;
            now.progress = progress;
            std::vector<bool> met;
            std::ranges::transform(goal, std::back_inserter(met),
                                   [&](const Condition &condition) { return holds(condition, now); });
            publish([this, met] { showGoal(met); });
        });
}

void LessonPanel::markGoal(const std::vector<bool> &met)
{
    for (size_t i = 0; i < met.size(); ++i) {
        m_marks[i]->setPixmap((met[i] ? icon("check-passed", Tone::Good) : icon("check-open", Tone::Muted))
                                  .pixmap({16, 16}, devicePixelRatio()));
        m_marks[i]->setAccessibleName(met[i] ? tr("done") : tr("to do"));
    }
}

void LessonPanel::showGoal(const std::vector<bool> &met)
{
    markGoal(met);
    if (m_record.isSolved)
        return;
    // Check the lesson's goal only after a drag has ended, so that dragging the sprite through the right
    // place does not solve the task.
    const std::optional<SpritePair> &focus = m_evaluator.scene().focus;
    if (std::ranges::count(met, false) > 0 || isBeingEdited() || m_document.isInGesture()
        || !m_evaluator.isCurrent() || !focus)
        return;
    const Result<QByteArray> picture = encodePng(pairPicture(focus->pair));
    m_record.picture = picture ? *picture : QByteArray();
    m_record.isSolved = true;
    m_record.solvingCode = m_record.code;
    m_record.solvingGrade = m_record.grade;
    keepRecord();
    listLessons();
    m_scroll->findChild<QWidget *>("lessonHint")->hide();
    m_success->show();
    QTimer::singleShot(50, m_success,
                       [this] { m_scroll->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum); });
}

} // namespace hitlab
