#include "app/panels/learn/lesson_panel.h"

#include "app/style/icons.h"
#include "app/style/widgets.h"
#include "core/collision/method_list.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTextDocument>
#include <QTimer>

namespace hitlab {

namespace {

constexpr auto doneKey = "lessons/done";

/// HTML in it stays text.
QLabel *newProse(const QString &markdown)
{
    QTextDocument document;
    document.setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub)
                                       | QTextDocument::MarkdownNoHTML);
    auto *label = new QLabel(document.toHtml());
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::NoTextInteraction);
    return label;
}

PlainLabel *newHeading(const QString &text, Tone tone = Tone::Plain, double size = 1)
{
    auto *label = new PlainLabel(PlainLabel::Overflow::Wrap, tone, text);
    label->setBold(size);
    return label;
}

} // namespace

LessonPanel::LessonPanel(const Document &document, const Evaluator &evaluator, const Sweeper &sweeper)
    : m_document(document), m_evaluator(evaluator), m_sweeper(sweeper), m_list(new QComboBox),
      m_scroll(new QScrollArea), m_reset(new QPushButton(tr("Reset the Scene"))), m_next(new QPushButton)
{
    setObjectName("lessonPanel");
    m_list->setObjectName("lessonList");
    m_list->setAccessibleName(tr("Lesson"));
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_list->setMaxVisibleItems(20);
    m_scroll->setWidgetResizable(true);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setBackgroundRole(QPalette::Base);
    m_reset->setObjectName("lessonReset");
    m_next->setObjectName("lessonNext");
    // The arrow keys stay with the sprite.
    for (QWidget *widget : std::array<QWidget *, 4>{m_list, m_scroll, m_reset, m_next})
        widget->setFocusPolicy(Qt::TabFocus);
    setMinimumWidth(fontMetrics().averageCharWidth() * 44);

    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_reset);
    buttons->addWidget(m_next);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(m_list);
    layout->addWidget(m_scroll, 1);
    layout->addLayout(buttons);

    connect(m_list, &QComboBox::activated, this, &LessonPanel::start);
    connect(m_reset, &QPushButton::clicked, this, [this] { emit sceneWanted(!m_marks.empty()); });
    connect(m_next, &QPushButton::clicked, this, [this] {
        if (m_index + 1 < m_lessons.size())
            start(m_index + 1);
        else
            emit gameWanted();
    });
    connect(&evaluator, &Evaluator::sceneEvaluated, this, &LessonPanel::checkGoal);
    connect(&document.history(), &QUndoStack::indexChanged, this, &LessonPanel::checkGoal);
    connect(&sweeper, &Sweeper::changed, this, &LessonPanel::checkGoal);
}

void LessonPanel::setCourse(const QList<Lesson> &lessons)
{
    m_lessons = lessons;
    const QStringList done = QSettings().value(doneKey).toStringList();
    start(static_cast<int>(
        std::ranges::min_element(lessons, {}, [&](const Lesson &one) { return done.contains(one.path); })
        - lessons.begin()));
}

void LessonPanel::listLessons()
{
    const QStringList done = QSettings().value(doneKey).toStringList();
    m_list->clear();
    for (const Lesson &one : std::as_const(m_lessons))
        m_list->addItem(done.contains(one.path) ? icon("check-passed", Tone::Good)
                                                : icon("check-open", Tone::Muted),
                        tr("%1. %2").arg(m_list->count() + 1).arg(one.title));
    m_list->setCurrentIndex(m_index);
    if (m_index + 1 == m_lessons.size())
        m_next->setText(tr("Play the Game"));
    else
        m_next->setText(done.contains(lesson().path) ? tr("Next Lesson") : tr("Skip"));
}

void LessonPanel::start(int index)
{
    m_index = index;
    m_isSolved = false;
    listLessons();
    showQuestion();
    emit sceneWanted(false);
}

QVBoxLayout *LessonPanel::newPage()
{
    m_job.cancel();
    m_marks.clear();
    m_success = nullptr;
    // One of its buttons may be what calls this.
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
    for (int index = 0; index < lesson().answers.size(); ++index) {
        auto *button = new QPushButton(plainMenuText(lesson().answers[index]));
        button->setObjectName(QStringLiteral("answer%1").arg(index));
        button->setToolTip(plainToolTip(lesson().answers[index]));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, [this, index] { showTask(index); });
        page->addWidget(button);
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

void LessonPanel::showTask(int answer)
{
    QVBoxLayout *page = newPage();
    addFold(*page, tr("Read the Lesson Again"), lesson().introduction + "\n\n" + lesson().question,
            "lessonAgain");
    const QString right = lesson().answers[lesson().rightAnswer];
    PlainLabel *verdict = answer == lesson().rightAnswer
                              ? newHeading(tr("Right: %1").arg(right), Tone::Good)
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
    m_success->hide();
    page->addStretch();
    showGoal(std::vector<bool>(m_marks.size()));
    emit predicted();
    checkGoal();
}

void LessonPanel::checkGoal()
{
    const std::optional<SpritePair> &focus = m_evaluator.scene().focus;
    if (m_marks.empty() || m_isSolved || !focus || !m_evaluator.isCurrent())
        return;
    const Situation situation{focus->pair, m_evaluator.scene().state.project.options,
                              &allMethods()[m_evaluator.selectedMethod()],
                              m_sweeper.answer() ? std::optional(m_sweeper.path()) : std::nullopt};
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

void LessonPanel::showGoal(const std::vector<bool> &met)
{
    if (m_isSolved)
        return;
    for (size_t i = 0; i < met.size(); ++i) {
        m_marks[i]->setPixmap((met[i] ? icon("check-passed", Tone::Good) : icon("check-open", Tone::Muted))
                                  .pixmap({16, 16}, devicePixelRatio()));
        m_marks[i]->setAccessibleName(met[i] ? tr("done") : tr("to do"));
    }
    // Passing through the right place in a drag does not count.
    m_isSolved = std::ranges::count(met, false) == 0 && !m_document.isInGesture() && m_evaluator.isCurrent();
    if (!m_isSolved)
        return;
    QSettings settings;
    QStringList done = settings.value(doneKey).toStringList() << lesson().path;
    done.removeDuplicates();
    settings.setValue(doneKey, done);
    listLessons();
    m_scroll->findChild<QWidget *>("lessonHint")->hide();
    m_success->show();
    QTimer::singleShot(50, m_success,
                       [this] { m_scroll->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum); });
}

} // namespace hitlab
