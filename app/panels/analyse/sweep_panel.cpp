#include "app/panels/analyse/sweep_panel.h"

#include "core/base/limits.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace hitlab {

SweepPanel::SweepPanel(Document &document, Evaluator &evaluator, Sweeper &sweeper)
    : PairPanel(document, evaluator), m_sweeper(sweeper),
      m_x(new NumberField(tr("X of the path's end"), -limits::position, limits::position, 3)),
      m_y(new NumberField(tr("Y of the path's end"), -limits::position, limits::position, 3)),
      m_step(new NumberField(tr("Speed in pixels per tick"), limits::minSweepStep, limits::position, 3)),
      m_headline(new PlainLabel(PlainLabel::Overflow::Elide)),
      m_findings(new PlainLabel(PlainLabel::Overflow::Wrap)),
      m_toContact(new QPushButton(tr("Move B to the First Contact")))
{
    setObjectName("sweepPanel");
    m_x->setObjectName("sweepX");
    m_y->setObjectName("sweepY");
    m_step->setObjectName("sweepStep");
    m_headline->setObjectName("sweepHeadline");
    m_headline->setBold();
    m_findings->setObjectName("sweepFindings");
    m_findings->setAlignment(Qt::AlignTop);
    m_toContact->setObjectName("toContact");

    auto *fields = new QHBoxLayout;
    fields->addWidget(new QLabel(tr("B moves to")));
    fields->addWidget(m_x, 1);
    fields->addWidget(m_y, 1);
    fields->addWidget(new QLabel(tr("at a speed of")));
    fields->addWidget(m_step, 1);
    fields->addWidget(new QLabel(tr("px per tick")));
    fields->addStretch(2);
    fields->addWidget(newSwapButton());
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(fields);
    auto *top = new QHBoxLayout;
    top->addWidget(m_headline, 1);
    top->addWidget(m_toContact);
    layout->addLayout(top);
    layout->addWidget(m_findings, 1);

    for (NumberField *field : {m_x, m_y, m_step})
        connect(field, &NumberField::valueChanged, this, &SweepPanel::takeFields);
    connect(&sweeper, &Sweeper::changed, this, &SweepPanel::showAnswer);
    connect(m_toContact, &QPushButton::clicked, this, [this] {
        if (!m_sweeper.answer() || !holdPair())
            return;
        const Vec2 move = Vec2::of(m_sweeper.answer()->sweep.contactMove);
        const Vec2 position = m_sweeper.answer()->pair.b().pose().position + move;
        this->document().edit(tr("Move"), [&](Document::State &state) {
            state.project.editSprite(focus()->idB).pose.position = position;
        });
        m_sweeper.setPath({m_sweeper.path().displacement - move, m_sweeper.path().step});
    });
}

void SweepPanel::follow()
{
    m_sweeper.setActive(true);
    showAnswer();
}

void SweepPanel::takeFields()
{
    if (focus())
        m_sweeper.setPath(
            {Vec2{m_x->value(), m_y->value()} - focus()->pair.b().pose().position, m_step->value()});
}

void SweepPanel::showAnswer()
{
    const std::optional<Sweeper::Answer> &answer = m_sweeper.answer();
    m_toContact->setEnabled(answer && answer->sweep.firstContact > 0.0);
    if (focus()) {
        const Vec2 end = focus()->pair.b().pose().position + m_sweeper.path().displacement;
        m_x->showValue(end.x);
        m_y->showValue(end.y);
        m_step->showValue(m_sweeper.path().step);
    }
    if (!answer || !focus()) {
        m_headline->clear();
        m_findings->setText(focus() ? tr("Running the sweep test…") : noPairText());
        return;
    }
    m_headline->setText(sweepHeadline(answer->sweep, answer->path));
    m_headline->setTone(answer->sweep.firstContact && !answer->sweep.firstHitTick ? Tone::Warning
                                                                                  : Tone::Plain);
    m_findings->setText(
        sweepFindings(answer->sweep, answer->byHitboxes, answer->path, answer->pair.b().pose().position)
            .join(u'\n'));
}

} // namespace hitlab
