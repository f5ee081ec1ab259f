#pragma once

#include "app/document/evaluator.h"
#include "app/style/widgets.h"

class QPushButton;

namespace hitlab {

/// Shows HIT or MISS for the pair in focus, with the sprites' names, the number of colliding pixels and the
/// overlap. Also says if the hit is invisible, and whether the user's engine gives the same verdict.
class VerdictHeadline : public QWidget
{
    Q_OBJECT

public:
    VerdictHeadline(Document &document, const Evaluator &evaluator);

signals:
    void adviceRequested();

private:
    void follow();
    void showInvisibleHit(const Pair &pair, const InvisibleHit &hit);
    void endInvisibleHit();
    void showEngine();

    Document &m_document;
    const Evaluator &m_evaluator;
    PlainLabel *m_verdict;
    PlainLabel *m_figures;
    PlainLabel *m_names;
    /// The button that raises the alpha threshold. It replaces the sprites' names while the hit is invisible.
    QPushButton *m_raiseThreshold;
    QWidget *m_engineRow;
    PlainLabel *m_engineVerdict;
};

} // namespace hitlab
