#include "app/panels/learn/game_window.h"

#include "app/document/samples.h"
#include "app/style/icons.h"
#include "app/style/widgets.h"
#include "core/base/text.h"
#include "core/collision/method_list.h"
#include "core/export/flat_asset.h"
#include "core/import/import.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace hitlab {

GameWindow::GameWindow(const Scene &scene, QWidget *parent)
    : QWidget(parent, Qt::Window), m_project(scene.project), m_view(new GameView), m_person(new QComboBox),
      m_block(new QComboBox), m_spins(new QCheckBox(tr("&Spinning blocks"))),
      m_stopsWhenWrong(new QCheckBox(tr("Pause on a &wrong verdict"))),
      m_seed(new NumberField(tr("Random seed"), 0, 999'999, 0)), m_tally(new QTableWidget(0, 3)),
      m_totals(new PlainLabel(PlainLabel::Overflow::Elide, Tone::Muted))
{
    setObjectName("gameWindow");
    setWindowTitle(tr("Falling Blocks"));
    for (const SampleSprite &sample : sampleSprites())
        m_art.append(importAsset(sample.path)->asset);
    for (const Sprite &sprite : m_project.sprites.mid(0, 200)) {
        m_art.append(stillAsset(sprite.name, scene.frameOf(sprite),
                                m_project.assetOf(sprite).recipe.settings.threshold));
    }
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 8, 0);
    layout->addWidget(m_view, 1);
    layout->addLayout(settingsColumn());
    addTallyRows();
    resizeWithinScreen(*this, {FallingBlocks::screen.width() + 380, 600});

    m_clockTick.setTimerType(Qt::PreciseTimer);
    m_clockTick.setInterval(4);
    connect(&m_clockTick, &QTimer::timeout, this, [this] {
        // Run at most four ticks, so that the game does not race to catch up after a stall.
        const qint64 due = m_clock.elapsed() * FallingBlocks::ticksPerSecond / 1000;
        advance(static_cast<int>(std::min<qint64>(due - std::exchange(m_ticksSinceStart, due), 4)));
    });
    connect(m_view, &GameView::playPressed, this, [this] { setRunning(true); });
    connect(m_view, &GameView::focusLost, this, [this] { setRunning(false); });
    connect(m_view, &GameView::pausePressed, this, [this] {
        if (isRunning())
            openMoment();
        else
            setRunning(true);
    });
    restart();
}

GameWindow::~GameWindow()
{
    // Hide now, while the members still exist: losing the focus runs code that uses them.
    hide();
}

QLayout *GameWindow::settingsColumn()
{
    const qsizetype samples = sampleSprites().size();
    for (QComboBox *list : {m_person, m_block}) {
        for (const Asset &art : std::as_const(m_art))
            list->addItem(thumbnail(art.art->frames.first().art.image(), 16, devicePixelRatio()),
                          list->count() < samples ? art.name : tr("%1 (your sprite)").arg(art.name));
        list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(list, &QComboBox::activated, this, &GameWindow::restart);
    }
    m_person->setObjectName("gamePerson");
    m_block->setObjectName("gameBlock");
    m_block->setCurrentIndex(1);
    m_spins->setObjectName("gameSpins");
    m_spins->setToolTip(tr("Changing this option starts a new game"));
    m_stopsWhenWrong->setObjectName("gameStops");
    m_seed->showValue(1);
    auto *again = new QPushButton(tr("&Restart"));
    for (QWidget *button : std::array<QWidget *, 3>{m_spins, m_stopsWhenWrong, again})
        button->setFocusPolicy(Qt::TabFocus);
    connect(m_spins, &QCheckBox::clicked, this, &GameWindow::restart);
    connect(m_seed, &NumberField::valueChanged, this, &GameWindow::restart);
    connect(again, &QPushButton::clicked, this, &GameWindow::restart);

    auto *seedRow = new QHBoxLayout;
    seedRow->addWidget(m_seed, 1);
    seedRow->addWidget(again, 1);
    auto *form = new QFormLayout;
    form->addRow(tr("&Player"), m_person);
    form->addRow(tr("Falling &block"), m_block);
    form->addRow(tr("Random seed"), seedRow);
    form->addRow(m_spins);
    form->addRow(m_stopsWhenWrong);
    auto *column = new QVBoxLayout;
    column->setContentsMargins(0, 8, 0, 8);
    column->addLayout(form);
    column->addWidget(new QLabel(tr(
        "Click the collision method for the game to use.\nThe columns count ticks with a wrong verdict.")));
    column->addWidget(m_tally, 1);
    column->addWidget(m_totals);
    return column;
}

void GameWindow::addTallyRows()
{
    m_tally->setObjectName("gameTally");
    m_tally->setAccessibleName(tr(
        "The collision method that the game uses, and the number of ticks on which each method was wrong"));
    m_tally->setHorizontalHeaderLabels({tr("Method"), tr("False hits"), tr("False misses")});
    m_tally->verticalHeader()->hide();
    m_tally->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    m_tally->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_tally->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_tally->setSelectionMode(QAbstractItemView::SingleSelection);
    m_tally->setFocusPolicy(Qt::TabFocus);
    m_tally->setTabKeyNavigation(false);
    m_tally->setShowGrid(false);
    for (const Method &method : allMethods()) {
        const int row = m_tally->rowCount();
        m_tally->insertRow(row);
        for (int column = 0; column < 3; ++column) {
            m_tally->setItem(row, column, new QTableWidgetItem(column == 0 ? method.name : QString()));
            m_tally->item(row, column)
                ->setTextAlignment(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
        }
        if (method.id == u"hit-test-object")
            m_tally->setCurrentCell(row, 0);
    }
    m_tally->resizeColumnsToContents();
    m_tally->setFixedWidth(m_tally->horizontalHeader()->length() + 24);
    m_tally->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tally->horizontalHeader()->setHighlightSections(false);
    connect(m_tally, &QTableWidget::currentCellChanged, this, &GameWindow::refresh);
}

size_t GameWindow::judge() const
{
    return std::max(m_tally->currentRow(), 0);
}

void GameWindow::restart()
{
    m_game.emplace(FallingBlocks::Setup{m_art[m_person->currentIndex()], m_art[m_block->currentIndex()],
                                        m_project.kinds, m_project.options, m_spins->isChecked(),
                                        static_cast<quint32>(m_seed->value())});
    m_view->setFocus();
    setRunning(false);
}

void GameWindow::setRunning(bool running)
{
    if (!running) {
        m_clockTick.stop();
    } else if (!isRunning()) {
        m_clock.start();
        m_ticksSinceStart = 0;
        m_clockTick.start();
    }
    refresh();
}

void GameWindow::advance(int ticks)
{
    for (int i = 0; i < ticks; ++i) {
        const bool wasWrong = m_game->isWrong(judge());
        m_game->tick(m_view->direction());
        if (m_stopsWhenWrong->isChecked() && m_game->isWrong(judge()) && !wasWrong) {
            openMoment();
            return;
        }
    }
    if (ticks > 0)
        refresh();
}

void GameWindow::openMoment()
{
    setRunning(false);
    Document::State moment{m_game->scene(), {m_game->scene().project.sprites.first().id}};
    if (const std::optional<SpriteId> block = m_game->blockOfNote(judge()))
        moment.selection.append(*block);
    emit momentPaused(moment, judge());
}

void GameWindow::refresh()
{
    const QString resting = m_game->ticks() == 0 ? tr("Press ← or → to start, and dodge the blocks.\nPress "
                                                      "Space to pause and see that moment in the editor.")
                                                 : tr("Paused. Press Space, ← or → to continue.");
    m_view->display(*m_game, judge(), isRunning() ? QString() : resting);
    for (int row = 0; row < m_tally->rowCount(); ++row) {
        const bool answers = m_game->verdictOf(row) != Verdict::NotApplicable;
        m_tally->item(row, 1)->setText(answers ? countText(m_game->tallyOf(row).falseHits) : tr("n/a"));
        m_tally->item(row, 2)->setText(answers ? countText(m_game->tallyOf(row).falseMisses) : tr("n/a"));
    }
    m_totals->setText(tr("Ticks played: %1 (pixels collided in %2)")
                          .arg(countText(m_game->ticks()), countText(m_game->ticksInContact())));
}

} // namespace hitlab
