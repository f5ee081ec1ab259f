#pragma once

#include "app/document/player.h"
#include "app/panels/analyse/pair_panel.h"
#include "app/style/widgets.h"
#include "core/analysis/reach.h"

class QComboBox;
class QListWidget;
class QTableView;

namespace hitlab {

class ReachModel;

/// Shows which frames of the two sprites' animations collide, and lists frames whose hitboxes look wrong.
class ReachPanel : public PairPanel
{
    Q_OBJECT

public:
    ReachPanel(Document &document, Evaluator &evaluator, Player &player);

protected:
    void follow() override;
    void rest() override { m_asked.reset(); }

private:
    using Sides = std::array<ReachSide, 2>;
    using Flags = std::array<QList<FrameFlag>, 2>;

    SpriteId idOf(size_t side) const { return side == 0 ? focus()->idA : focus()->idB; }
    void listAnimations(size_t side, const Asset &asset, const Sprite &sprite);
    void showGrid(const Sides &sides, const Result<ReachGrid> &grid, const Flags &flags);
    void markCurrentCell();

    Player &m_player;
    std::optional<Sides> m_asked;
    ReachModel *m_model;
    QTableView *m_table;
    PlainLabel *m_legend;
    std::array<PlainLabel *, 2> m_names{};
    std::array<QComboBox *, 2> m_animations{};
    QListWidget *m_flags;
};

} // namespace hitlab
