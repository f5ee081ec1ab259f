#pragma once

#include "app/document/document.h"
#include "app/panels/learn/game_view.h"
#include "app/style/widgets.h"

#include <QElapsedTimer>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QTableWidget;

namespace hitlab {

/// The window of the falling-blocks game. It also shows the game's settings and a tally of each collision
/// method's results.
class GameWindow : public QWidget
{
    Q_OBJECT

public:
    /// The sprites in `scene` are offered as art for the game, in addition to the samples.
    GameWindow(const Scene &scene, QWidget *parent);
    ~GameWindow() override;

    const FallingBlocks &game() const { return *m_game; }
    bool isRunning() const { return m_clockTick.isActive(); }
    /// Advances the game by this many ticks. The timer calls this.
    void advance(int ticks);

signals:
    void momentPaused(const hitlab::Document::State &moment, size_t judge);

private:
    QLayout *settingsColumn();
    void addTallyRows();
    size_t judge() const;
    void restart();
    void setRunning(bool running);
    void openMoment();
    void refresh();

    Project m_project;
    /// The art that can be chosen for the player and the blocks. Each asset has one frame.
    QList<Asset> m_art;
    std::optional<FallingBlocks> m_game;
    GameView *m_view;
    QComboBox *m_person;
    QComboBox *m_block;
    QCheckBox *m_spins;
    QCheckBox *m_stopsWhenWrong;
    NumberField *m_seed;
    QTableWidget *m_tally;
    PlainLabel *m_totals;
    QTimer m_clockTick;
    QElapsedTimer m_clock;
    qint64 m_ticksSinceStart = 0;
};

} // namespace hitlab
