#include "app/workspaces/compare/verdict_headline.h"

#include "core/base/text.h"

#include <QGridLayout>

namespace hitlab {

VerdictHeadline::VerdictHeadline(const Evaluator &evaluator)
    : m_evaluator(evaluator), m_verdict(new PlainLabel),
      m_figures(new PlainLabel(PlainLabel::Overflow::Elide)),
      m_names(new PlainLabel(PlainLabel::Overflow::Elide, Tone::Muted))
{
    m_verdict->setObjectName("headlineVerdict");
    m_figures->setObjectName("headlineFigures");
    m_names->setObjectName("headlineNames");
    m_verdict->setBold(2);
    m_verdict->setToolTip(tr("The true answer, by exact pixels. Each row below is one method's."));
    m_verdict->setMinimumWidth(m_verdict->fontMetrics().horizontalAdvance(tr("MISS")) + 4);
    m_verdict->setAlignment(Qt::AlignCenter);
    m_figures->setBold();

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(6, 3, 6, 3);
    grid->setVerticalSpacing(0);
    grid->addWidget(m_verdict, 0, 0, 2, 1);
    grid->addWidget(m_figures, 0, 1);
    grid->addWidget(m_names, 1, 1);
    grid->setColumnStretch(1, 1);

    connect(&evaluator, &Evaluator::sceneEvaluated, this, &VerdictHeadline::follow);
    follow();
}

void VerdictHeadline::follow()
{
    const std::optional<SpritePair> &focus = m_evaluator.scene().focus;
    if (!focus || m_evaluator.isConcealed()) {
        m_verdict->setText(focus ? tr("?") : tr("–"));
        m_verdict->setTone(Tone::Muted);
        m_figures->setText(focus ? tr("Make your prediction") : tr("No pair yet"));
        m_names->setText(focus ? tr("Answer on the left to see the verdicts.")
                               : tr("It takes two sprites to collide."));
        setToolTip({});
        return;
    }

    const Pair &pair = focus->pair;
    const Contact &contact = pair.contact();
    const QString overlap =
        contact.overlap.isEmpty()
            ? tr("no overlap")
            : tr("overlap %1").arg(sizeText(contact.overlap.width, contact.overlap.height));
    m_verdict->setText(contact.isHit() ? tr("HIT") : tr("MISS"));
    m_verdict->setTone(contact.isHit() ? Tone::Hit : Tone::Muted);
    m_figures->setText(tr("%1  ·  %2").arg(pixelsText(contact.count), overlap));

    const QString names = tr("A: %1   B: %2");
    const int room =
        (m_names->width() - fontMetrics().horizontalAdvance(names.arg(QString(), QString()))) / 2;
    const auto fitted = [&](const QString &name) {
        return fontMetrics().elidedText(name, Qt::ElideMiddle, std::max(room, 100));
    };
    m_names->setText(names.arg(fitted(pair.a().name()), fitted(pair.b().name())));
    setToolTip(plainToolTip(names.arg(pair.a().name(), pair.b().name())));
}

} // namespace hitlab
