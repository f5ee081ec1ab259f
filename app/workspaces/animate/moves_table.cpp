#include "app/workspaces/animate/moves_table.h"

#include "app/document/check_edits.h"
#include "app/document/stage_edits.h"
#include "app/style/controls.h"
#include "core/analysis/checks.h"

#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace hitlab {

namespace {

/// Returns `state` with an opponent. If there is none, adds the character's mirror image. Requires a current
/// sprite.
Document::State withOpponent(Document::State state)
{
    if (!edits::currentOpponent(state))
        edits::setOpponent(state.currentSprite()->asset)(state);
    return state;
}

QString advantageText(std::optional<double> ticks)
{
    return ticks ? QString((*ticks > 0 ? "+" : "") + numberText(*ticks)) : QString();
}

/// Makes each column as wide as its longest text. The range changes at every tick while the opponent moves,
/// and QHeaderView::ResizeToContents would take several times as long.
void fitColumns(QTreeWidget &table)
{
    constexpr int padding = 10;
    const QFontMetrics metrics = table.fontMetrics();
    for (int column = 0; column < table.columnCount(); ++column) {
        int width = metrics.horizontalAdvance(table.headerItem()->text(column));
        for (int row = 0; row < table.topLevelItemCount(); ++row)
            width = std::max(width, metrics.horizontalAdvance(table.topLevelItem(row)->text(column)));
        table.setColumnWidth(column, width + padding);
    }
}

void addRow(QTreeWidget &table)
{
    auto *item = new QTreeWidgetItem(&table);
    for (int column = 1; column < table.columnCount(); ++column)
        item->setTextAlignment(column, Qt::AlignCenter);
}

} // namespace

MovesTable::MovesTable(const Workbench &bench)
    : m_bench(bench), m_opponent(newChoice("opponent", tr("Opponent"))),
      m_stance(newChoice("opponentAnimation", tr("The opponent's animation"))), m_table(new QTreeWidget),
      m_hint(new PlainLabel(PlainLabel::Overflow::Wrap, Tone::Muted)), m_upright(new QPushButton)
{
    m_table->setObjectName("movesTable");
    m_table->setAccessibleName(tr("Frame data"));
    m_table->setToolTip(tr("Times are in game ticks. Range shows how far apart the two characters' pivots "
                           "can be for the attack to hit. Click a move to see its farthest hit."));
    m_table->setHeaderLabels({tr("Move"), tr("Startup"), tr("Active"), tr("Recovery"), tr("Range, px"),
                              tr("Total"), tr("Damage"), tr("On hit"), tr("On block")});
    m_table->setRootIsDecorated(false);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setFocusPolicy(Qt::TabFocus);
    m_table->setMinimumHeight(40);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->setUniformRowHeights(true);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);

    m_hint->setObjectName("movesHint");

    auto *top = new QHBoxLayout;
    top->addWidget(m_opponent, 3);
    top->addWidget(m_stance, 2);
    top->addWidget(newActionButton(bench.registry.action(ActionId::PinMove), Qt::ToolButtonIconOnly));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 3, 0);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_hint);
    m_upright->setObjectName("standUpright");
    m_upright->setToolTip(
        tr("Frame data is measured in the character's current pose, including its rotation"));
    layout->addWidget(m_upright);
    connect(m_upright, &QPushButton::clicked, this, [this] {
        m_bench.document.edit(tr("Reset Rotation"), [](Document::State &state) {
            if (const Sprite *character = state.stagedCharacter())
                state.project.editSprite(character->id).pose.angle = 0;
        });
    });

    connect(m_opponent, &QComboBox::activated, this, [this](int index) {
        m_bench.document.edit(tr("Set Opponent"),
                              index == 0 ? edits::removeOpponent
                                         : edits::setOpponent(AssetId{m_opponent->currentData().toInt()}));
        m_bench.fitScene();
    });
    connect(m_stance, &QComboBox::activated, this, [this] {
        if (const Sprite *opponent = edits::currentOpponent(m_bench.document.state()))
            m_bench.player.chooseAnimation(opponent->id, m_stance->currentData().toString());
    });
    const auto pose = [this](QTreeWidgetItem *item) {
        poseFarthest(m_moves.value(m_table->indexOfTopLevelItem(item)));
    };
    connect(m_table, &QTreeWidget::itemClicked, this, pose);
    connect(m_table, &QTreeWidget::itemActivated, this, pose);
    bench.document.follow(Part::Selection | Part::Sprites | Part::Playheads | Part::Art | Part::Work
                              | Part::Kinds | Part::View | Part::Rate,
                          this, &MovesTable::follow);
}

void MovesTable::follow()
{
    const Document::State &state = m_bench.document.state();
    const Sprite *character = state.stagedCharacter();
    setEnabled(character != nullptr);
    m_upright->setVisible(character && character->pose.angle != 0);
    m_upright->setText(tr("Reset Rotation (Now %1°)").arg(numberText(character ? character->pose.angle : 0)));
    if (!character) {
        m_job.cancel();
        m_question.reset();
        showMoves({});
        return;
    }
    listOpponents();
    markCurrent();

    const Document::State staged = withOpponent(state.onStage());
    Sprite opponent = *edits::currentOpponent(staged);
    // Normalise the opponent's x position, so that dragging it sideways does not trigger a new measurement.
    // The measurement tries every distance anyway.
    opponent.pose.position.x = character->pose.position.x;
    if (!staged.checkPoses())
        return;
    const std::tuple question{Attacker{state.project.assetOf(*character), character->pose,
                                       state.project.kinds, edits::facingSignOf(state, *character)},
                              staged.posed(opponent), state.project.ticksPerSecond};
    if (std::exchange(m_question, question) == question)
        return;
    m_job.start([this, question](const Progress &progress, const LatestJob::Publish &publish) {
        const auto &[attacker, target, rate] = question;
        publish([this, moves = measureMoves(attacker, target, rate, progress)] { showMoves(moves); });
    });
}

void MovesTable::listOpponents()
{
    const Document::State &state = m_bench.document.state();
    const Sprite *opponent = edits::currentOpponent(state);
    QList<Choice> assets{{tr("No opponent"), 0}};
    for (const Asset &asset : state.project.assets)
        assets.append({tr("Opponent: %1").arg(asset.name), static_cast<int>(asset.id)});
    showChoices(*m_opponent, assets, opponent ? static_cast<int>(opponent->asset) : 0);

    QList<Choice> stances;
    for (const Animation &animation :
         opponent ? state.project.assetOf(*opponent).playableAnimations() : QList<Animation>())
        stances.append({animation.name, animation.name});
    showChoices(*m_stance, stances, opponent ? state.animationOf(*opponent).name : QString());
    m_stance->setVisible(!stances.isEmpty());
}

void MovesTable::showMoves(const QList<Move> &moves)
{
    m_moves = moves;
    const bool hasTarget =
        m_question
        && std::ranges::any_of(std::get<PosedSprite>(*m_question).frame().hitboxes,
                               [this](const Hitbox &hitbox) {
                                   return m_bench.document.project().kinds[hitbox.kind].role == Role::Target;
                               });
    while (m_table->topLevelItemCount() > moves.size())
        delete m_table->topLevelItem(0);
    for (int row = 0; row < moves.size(); ++row) {
        const Move &move = moves[row];
        if (row == m_table->topLevelItemCount())
            addRow(*m_table);
        const QStringList cells{move.animation.isEmpty() ? tr("All frames") : move.animation,
                                QString::number(move.startup),
                                QString::number(move.active),
                                QString::number(move.recovery),
                                move.nearest && move.farthest
                                    ? tr("%1 to %2").arg(*move.nearest).arg(*move.farthest)
                                : hasTarget ? tr("never hits")
                                            : tr("no target"),
                                QString::number(move.total()),
                                move.damage ? numberText(*move.damage) : QString(),
                                advantageText(move.advantage(move.hitstun)),
                                advantageText(move.advantage(move.blockstun))};
        for (int column = 0; column < cells.size(); ++column)
            m_table->topLevelItem(row)->setText(column, cells[column]);
    }
    fitColumns(*m_table);
    m_hint->setText(moves.isEmpty() && m_bench.document.currentSprite()
                        ? noMovesText(m_bench.document.project().assetOf(*m_bench.document.currentSprite()),
                                      m_bench.document.project().kinds)
                    : moves.isEmpty() ? QString()
                    : edits::currentOpponent(m_bench.document.state())
                        ? tr("The opponent has no hurt box on this frame.")
                        : tr("To measure the range, open a character that has a hurt box, and choose it as "
                             "the opponent."));
    m_hint->setVisible(moves.isEmpty() || !hasTarget);
    markCurrent();
}

const Move *MovesTable::currentMove() const
{
    const Sprite *character = m_bench.document.currentSprite();
    const auto found = character ? std::ranges::find(
                           m_moves, m_bench.document.state().animationOf(*character).name, &Move::animation)
                                 : m_moves.end();
    return found == m_moves.end() ? nullptr : &*found;
}

void MovesTable::markCurrent()
{
    const Move *move = currentMove();
    m_table->setCurrentItem(move ? m_table->topLevelItem(static_cast<int>(move - m_moves.constData()))
                                 : nullptr);
    m_bench.registry.action(ActionId::PinMove).setEnabled(move != nullptr);
}

void MovesTable::poseFarthest(const Move &move)
{
    if (!m_bench.document.currentSprite())
        return;
    m_bench.player.stopAll();
    m_bench.document.edit(tr("Show Farthest Hit"), [&](Document::State &state) {
        state = withOpponent(state);
        const Sprite character = *state.currentSprite();
        if (move.farthest)
            edits::setOpponentDistance (*move.farthest)(state);
        state.playheads[character.id].animation = move.animation;
        state.entries.clear();
        if (move.farthestEntry < state.animationOf(character).steps.size())
            state.showEntry(character.id, move.farthestEntry);
    });
    m_bench.fitScene();
}

void MovesTable::pinCurrent()
{
    if (!currentMove() || !m_question)
        return;
    // Measure the attack again instead of using the table's values. The table may be slightly out of date,
    // and the new saved check must pass from the start.
    const auto [attacker, target, rate] = *m_question;
    Document::State staged = withOpponent(m_bench.document.state());
    const Sprite character = *staged.currentSprite();
    const std::optional<Move> move = measureMove(attacker, staged.animationOf(character), target, rate);
    if (!move)
        return;
    edits::setOpponentDistance(std::max(move->farthest.value_or(0), 1))(staged);
    staged.showEntry(character.id, move->farthestEntry);
    const Check check{
        tr("%1 of %2")
            .arg(move->animation.isEmpty() ? tr("the attack") : move->animation, attacker.asset.name),
        {pinSprite(staged, character), pinSprite(staged, *edits::currentOpponent(staged))},
        {MoveClaim{move->animation, rate, move->figures()}}};
    m_bench.document.edit(tr("Save Move as a Check"), edits::addCheck(check));
    m_bench.notices.post({Tone::Info,
                          {tr("Saved a check for %1: %2. Hitlab will warn you if these figures change.")
                               .arg(check.name, moveFiguresText(move->figures()))}});
}

} // namespace hitlab
