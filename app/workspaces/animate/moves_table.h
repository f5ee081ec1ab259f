#pragma once

#include "app/document/latest_job.h"
#include "app/style/widgets.h"
#include "app/workbench/workbench.h"
#include "core/analysis/frame_data.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QTreeWidget;

namespace hitlab {

/// Lets the user choose an opponent, and shows the timing and range (frame data) of the character's attacks
/// against that opponent. If there is no opponent, the attacks are measured against the character's mirror
/// image.
class MovesTable : public QWidget
{
    Q_OBJECT

public:
    explicit MovesTable(const Workbench &bench);

    /// Saves the timing and range of the current animation's attack as a check, so that later changes to them
    /// are reported.
    void pinCurrent();
    /// The frame data of the animation shown, or nullptr if that animation has no attack.
    const Move *currentMove() const;

private:
    void follow();
    void listOpponents();
    void showMoves(const QList<Move> &moves);
    void markCurrent();
    void poseFarthest(const Move &move);

    Workbench m_bench;
    QComboBox *m_opponent;
    QComboBox *m_stance;
    QTreeWidget *m_table;
    PlainLabel *m_hint;
    QPushButton *m_upright;
    QList<Move> m_moves;
    /// The attacker, the target and the ticks per second for which the moves were measured.
    std::optional<std::tuple<Attacker, PosedSprite, double>> m_question;
    LatestJob m_job{this};
};

} // namespace hitlab
