#pragma once

#include "app/document/evaluator.h"
#include "app/style/widgets.h"

class QPushButton;

namespace hitlab {

/// Shows HIT or MISS for the two sprites being tested, with their names, the number of colliding pixels and
/// the overlap. Also says if the hit involves only pixels too faint to see, and whether the user's game
/// engine gives the same result.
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
    /// The button that raises the alpha threshold. It is shown instead of the sprites' names while the hit
    /// involves only pixels too faint to see.
    QPushButton *m_raiseThreshold;
    QWidget *m_engineRow;
    PlainLabel *m_engineVerdict;
};

} // namespace hitlab
