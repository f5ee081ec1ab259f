#include "app/panels/analyse/pair_panel.h"

#include "app/style/widgets.h"

#include <QComboBox>
#include <QHideEvent>
#include <QToolButton>

namespace hitlab {

PairPanel::PairPanel(Document &document, Evaluator &evaluator) : m_document(document), m_evaluator(evaluator)
{
    connect(&evaluator, &Evaluator::sceneEvaluated, this, [this] {
        if (isVisible())
            follow();
    });
}

void PairPanel::showEvent(QShowEvent * /*event*/)
{
    follow();
}

void PairPanel::hideEvent(QHideEvent *event)
{
    // Keep the job running if the window was only minimised.
    if (event->spontaneous())
        return;
    m_job.cancel();
    rest();
}

bool PairPanel::holdPair() const
{
    if (!focus() || !m_document.project().findSprite(focus()->idA)
        || !m_document.project().findSprite(focus()->idB))
        return false;
    // Select the two sprites only if the scene has others. With just two, the same pair is always tested, so
    // the selection (including any selected hitbox) can stay as it is.
    if (m_document.project().sprites.size() > 2) {
        const bool isACurrent = m_document.selection().endsWith(focus()->idA);
        m_document.select(isACurrent ? QList{focus()->idB, focus()->idA} : QList{focus()->idA, focus()->idB});
    }
    return true;
}

bool PairPanel::differsByAnOffset(const SpritePair &earlier, const SpritePair &now)
{
    const Vec2 move = now.pair.b().pose().position - earlier.pair.b().pose().position;
    return earlier.idB == now.idB && earlier.pair.a() == now.pair.a()
           && earlier.pair.b().moved(move.rounded().pixel()) == now.pair.b();
}

QToolButton *PairPanel::newSwapButton()
{
    QToolButton *button = newIconButton("swap", tr("Swap A and B (X)"));
    connect(button, &QToolButton::clicked, this,
            [this] { m_evaluator.setSwapped(!m_evaluator.isSwapped()); });
    return button;
}

void PairPanel::offerOwnMethodIn(QComboBox &list)
{
    connect(&m_evaluator, &Evaluator::ownMethodChanged, this, [this, &list, place = list.count()] {
        if (!m_evaluator.ownMethod())
            list.removeItem(place);
        else if (list.count() == place)
            list.addItem(m_evaluator.ownMethod()->name, m_evaluator.ownMethod()->id);
    });
}

QString PairPanel::noPairText()
{
    return tr(
        "This analysis needs two sprites. Import another sprite, or choose Sprite > Add Mirrored Opponent.");
}

} // namespace hitlab
