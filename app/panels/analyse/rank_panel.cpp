#include "app/panels/analyse/rank_panel.h"
#include "app/panels/analyse/code_view.h"
#include "app/panels/analyse/method_code.h"
#include "core/base/text.h"
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QStackedWidget>
#include <QTreeWidget>

namespace hitlab {

RankPanel::RankPanel(Document &document, Evaluator &evaluator)
    : PairPanel(document, evaluator), m_rows(new QTreeWidget),
      m_advice(new PlainLabel(PlainLabel::Overflow::Wrap)), m_code(new CodeView),
      m_showCode(new QPushButton(tr("Show the Fix"))), m_copy(new QPushButton)
{
    setObjectName("rankPanel");
    m_rows->setObjectName("rankRows");
    m_rows->setAccessibleName(tr("The collision methods, with the most accurate first"));
    m_rows->setHeaderLabels(
        {tr("Method"), tr("False hits"), tr("False misses"), tr("Worst error"), tr("Work"), tr("Time")});
    m_rows->headerItem()->setToolTip(
        1, tr("The percentage of this method's hits that are wrong, because no pixels collide"));
    m_rows->headerItem()->setToolTip(2, tr("The percentage of real collisions that this method misses"));
    m_rows->setRootIsDecorated(false);
    m_rows->setUniformRowHeights(true);
    m_rows->setFocusPolicy(Qt::TabFocus);
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_rows->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_code->setObjectName("adviceCode");
    m_code->setAccessibleName(tr("Example code"));
    m_code->setReadOnly(true);
    m_advice->setObjectName("advice");
    m_advice->setBold();
    m_showCode->setObjectName("showAdviceCode");
    m_showCode->setCheckable(true);
    m_copy->setObjectName("copyAdviceCode");

    auto *pages = new QStackedWidget;
    pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    pages->addWidget(m_rows);
    pages->addWidget(m_code);
    auto *bottom = new QHBoxLayout;
    bottom->addStretch();

    auto *worst = new QPushButton(tr("Show Where It Fails"));
    worst->setObjectName("showWorstOfEngine");
    worst->setToolTip(tr("Move sprite B to the position where your current method's error is largest"));
    connect(worst, &QPushButton::clicked, this, &RankPanel::poseOwnWorstCase);
    for (QPushButton *button : {worst, m_showCode, m_copy}) {
        button->setFocusPolicy(Qt::TabFocus);
        bottom->addWidget(button);
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 6, 4);
    layout->addWidget(pages, 1);
    layout->addWidget(m_advice);
    layout->addLayout(bottom);

    connect(m_showCode, &QPushButton::toggled, pages, &QStackedWidget::setCurrentIndex);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_code->toPlainText()); });
    connect(m_rows, &QTreeWidget::itemClicked, this, &RankPanel::poseWorstCase);
    connect(m_rows, &QTreeWidget::itemActivated, this, &RankPanel::poseWorstCase);
}

void RankPanel::follow()
{
    if (!focus()) {
        job().cancel();
        m_asked.reset();
        m_rows->clear();
        showAdvice({noPairText()});
        return;
    }
    const Project &project = evaluator().scene().state.project;
    if (!m_asked || m_asked->options != project.options || m_asked->engine != project.engine
        || !differsByAnOffset(m_asked->couple, *focus()))
        ask({*focus(), project.options, project.engine});
}

void RankPanel::ask(const Question &question)
{
    m_asked = question;
    m_advice->setTone(Tone::Muted);
    if (m_rows->topLevelItemCount() == 0)
        showAdvice({tr("Testing every position of sprite B…")});
    job().start([this, question](const Progress &progress, const LatestJob::Publish &publish) {
        const Pair &pair = question.couple.pair;
        const auto show = [&](const Ranking &ranking, const Advice &advice) {
            publish([this, question, ranking, advice] {
                showRanking(question, ranking);
                showAdvice(advice);
            });
        };
        std::optional<Advice> advice;
        const Result<Ranking> ranking =
            rankMethods(pair, question.options, {}, progress, [&](const Ranking &partial) {
                if (question.engine && !advice)
                    advice = adviceFor(question.engine, partial, pair, question.options, progress);
                show(partial, advice.value_or(Advice{tr("Testing every position of sprite B…")}));
            });
        if (ranking)
            show(*ranking,
                 advice ? *advice : adviceFor(question.engine, *ranking, pair, question.options, progress));
        else if (!progress.isCancelled())
            show({}, {tr("The collision methods could not be ranked: %1").arg(ranking.error().message)});
    });
}

void RankPanel::showRanking(const Question &question, const Ranking &ranking)
{
    m_shown = question;
    m_ranking = ranking;
    std::stable_partition(m_ranking.ranked.begin(), m_ranking.ranked.end(), [&](const RankedMethod &entry) {
        return question.engine && entry.method->engine == question.engine;
    });
    const QString selected = m_rows->currentItem() ? m_rows->currentItem()->text(0) : QString();
    m_rows->clear();
    for (const RankedMethod &entry : m_ranking.ranked) {
        auto *item = new QTreeWidgetItem(
            m_rows, {entry.name, percentText(entry.falseHitShare), percentText(entry.falseMissShare),
                     entry.worst ? tr("%1 px").arg(numberText(entry.worst->pixels, 1)) : tr("None"),
                     workText(entry.work, entry.method->workUnit), durationText(entry.microseconds)});
        QFont font = m_rows->font();
        font.setBold(question.engine && entry.method->engine == question.engine);
        for (int column = 0; column < m_rows->columnCount(); ++column) {
            item->setFont(column, font);
            item->setTextAlignment(column, Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
            item->setToolTip(
                column, entry.worst ? tr(
                            "Click to move sprite B to the position where this method's error is largest")
                                    : QString());
        }
        if (entry.name == selected)
            m_rows->setCurrentItem(item);
    }
    for (const auto &[method, reason] : m_ranking.unranked) {
        auto *item = new QTreeWidgetItem(m_rows, {method->name, verdictText(Verdict::NotApplicable)});
        item->setTextAlignment(1, Qt::AlignVCenter | Qt::AlignRight);
        item->setToolTip(0, plainToolTip(reason));
        item->setDisabled(true);
    }
}

void RankPanel::showAdvice(const Advice &advice)
{
    m_advice->setText(advice.text);
    m_advice->setTone(advice.method ? Tone::Plain : Tone::Muted);
    m_showCode->setVisible(advice.method != nullptr);
    m_copy->setVisible(advice.method != nullptr);
    if (!advice.method) {
        m_showCode->setChecked(false);
        return;
    }
    const MethodCode code = codeOf(*advice.method);
    m_code->setPlainText(advice.code.isEmpty() ? code.text : advice.code);
    m_copy->setText(code.copyLabel);
}

void RankPanel::poseWorstCase(QTreeWidgetItem *item)
{
    const int row = m_rows->indexOfTopLevelItem(item);
    if (row < 0 || row >= std::ssize(m_ranking.ranked) || !holdPair() || focus()->idB != m_shown->couple.idB)
        return;
    const RankedMethod entry = m_ranking.ranked[row];
    const SpritePair couple = m_shown->couple;
    document().edit(tr("Go to the Worst Case"), [&](Document::State &state) {
        state.project.options = entry.options;
        if (entry.worst)
            state.project.editSprite(couple.idB).pose.position =
                couple.pair.b().pose().position + Vec2::of(entry.worst->move);
    });
    evaluator().selectMethod(evaluator().indexOf(*entry.method));
    emit jumped();
}

/// Moves sprite B to the offset where the user's own choice of collision method makes its largest error. If
/// the user has chosen a game engine, that is the engine's least accurate method, with the user's settings.
/// Otherwise it is the selected method or, if the first method in the table is selected, the least accurate
/// of all.
void RankPanel::poseOwnWorstCase()
{
    for (int row = static_cast<int>(m_ranking.ranked.size()) - 1; row >= 0 && m_shown; --row) {
        const RankedMethod &entry = m_ranking.ranked[row];
        const bool isOwn = m_shown->engine
                               ? entry.method->engine == m_shown->engine
                               : evaluator().selectedMethod() == 0
                                     || entry.method == &evaluator().method(evaluator().selectedMethod());
        if (isOwn && !entry.isAlternative) {
            m_rows->setCurrentItem(m_rows->topLevelItem(row));
            poseWorstCase(m_rows->topLevelItem(row));
            return;
        }
    }
}

} // namespace hitlab
