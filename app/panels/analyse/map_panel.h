#pragma once

#include "app/panels/analyse/map_view.h"
#include "app/panels/analyse/pair_panel.h"
#include "app/style/widgets.h"

class QComboBox;
class QPushButton;

namespace hitlab {

/// Shows a contact map: the collision result for every offset of sprite B from sprite A. Also shows how many
/// results are right or wrong, and the worst errors.
class MapPanel : public PairPanel
{
    Q_OBJECT

public:
    MapPanel(Document &document, Evaluator &evaluator);

signals:
    /// Emitted when the panel has moved sprite B, possibly out of view.
    void jumped();

protected:
    void follow() override;
    void rest() override { m_asked.reset(); }

private:
    struct Question {
        SpritePair couple;
        const Method *method = nullptr;
        OptionValues options;
    };

    QLayout *legendRows();

    void ask(const Question &question);
    void showMap(const Question &question, const Result<std::shared_ptr<const ContactMap>> &map);
    void showStatus();
    Document::Change moveTo(QPoint move) const;
    void jumpTo(const std::optional<WorstCase> &worst);

    std::optional<Question> m_asked;
    /// The inputs from which the displayed map was computed.
    std::optional<Question> m_shown;
    std::shared_ptr<const ContactMap> m_map;
    QString m_problem;
    MapView *m_view;
    QComboBox *m_method;
    /// The labels that count true hits, false hits and false misses, in that order.
    std::array<PlainLabel *, 3> m_counts{};
    QPushButton *m_worstHit;
    QPushButton *m_worstMiss;
    PlainLabel *m_status;
    QPushButton *m_stop;
};

} // namespace hitlab
