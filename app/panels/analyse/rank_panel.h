#pragma once

#include "app/panels/analyse/pair_panel.h"
#include "app/style/widgets.h"
#include "core/analysis/advice.h"

class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace hitlab {

class CodeView;

/// Ranks all collision methods by running each at every offset between sprites A and B, and gives advice for
/// the user's game engine.
class RankPanel : public PairPanel
{
    Q_OBJECT

public:
    RankPanel(Document &document, Evaluator &evaluator);

signals:
    /// Emitted when the panel has moved sprite B, possibly out of view.
    void jumped();

protected:
    void follow() override;
    void rest() override { m_asked.reset(); }

private:
    struct Question {
        SpritePair couple;
        OptionValues options;
        std::optional<GameEngine> engine;
    };

    void ask(const Question &question);
    void showRanking(const Question &question, const Ranking &ranking);
    void showAdvice(const Advice &advice);
    void poseOwnWorstCase();
    void poseWorstCase(QTreeWidgetItem *item);

    std::optional<Question> m_asked;
    /// The inputs from which the displayed rows were computed.
    std::optional<Question> m_shown;
    Ranking m_ranking;
    QTreeWidget *m_rows;
    PlainLabel *m_advice;
    CodeView *m_code;
    QPushButton *m_showCode;
    QPushButton *m_copy;
};

} // namespace hitlab
