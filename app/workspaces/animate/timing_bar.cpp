#include "app/workspaces/animate/timing_bar.h"

#include "app/document/animation_commands.h"
#include "app/style/controls.h"
#include "app/style/icons.h"
#include "core/base/limits.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QToolButton>

namespace hitlab {

TimingBar::TimingBar(const Workbench &bench)
    : m_bench(bench), m_play(newActionButton(bench.registry.action(ActionId::Play), Qt::ToolButtonIconOnly)),
      m_loops(new QCheckBox(tr("Loop"))), m_direction(newChoice("animationDirection", tr("Direction"))),
      m_duration(new NumberField(tr("How long each selected frame lasts"), 0.01, 1'000'000, 2)),
      m_unit(newChoice("durationUnit", tr("Unit of the duration"))),
      m_rate(new NumberField(tr("The game's ticks per second"), limits::minTicksPerSecond,
                             limits::maxTicksPerSecond, 2))
{
    m_loops->setObjectName("animationLoops");
    m_loops->setToolTip(tr("Repeat the animation. If this is not ticked, the animation plays once"));
    m_loops->setFocusPolicy(Qt::TabFocus);
    m_direction->addItems({tr("Forward"), tr("Reverse"), tr("Ping-pong"), tr("Ping-pong reverse")});
    m_unit->addItems({tr("ticks"), tr("ms")});
    for (QComboBox *choice : {m_direction, m_unit})
        choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_duration->setObjectName("frameDuration");
    m_rate->setObjectName("ticksPerSecond");

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 2, 4, 0);
    layout->setSpacing(4);
    layout->addWidget(
        newActionButton(bench.registry.action(ActionId::PreviousFrame), Qt::ToolButtonIconOnly));
    layout->addWidget(m_play);
    layout->addWidget(newActionButton(bench.registry.action(ActionId::NextFrame), Qt::ToolButtonIconOnly));
    layout->addWidget(m_loops);
    layout->addWidget(m_direction);
    layout->addSpacing(8);
    layout->addWidget(new QLabel(tr("Duration")));
    layout->addWidget(m_duration);
    layout->addWidget(m_unit);
    layout->addStretch();
    layout->addWidget(m_rate);
    layout->addWidget(new QLabel(tr("ticks/s")));
    connectControls();
}

void TimingBar::connectControls()
{
    Document &document = m_bench.document;
    connect(m_loops, &QCheckBox::clicked, this, [&document](bool loops) {
        document.edit(tr("Set Looping"),
                      edits::changeCurrentAnimation([loops](OwnAnimation &own) { own.loops = loops; }));
    });
    connect(m_direction, &QComboBox::activated, this, [&document](int index) {
        document.edit(tr("Set Direction"), edits::changeCurrentAnimation([index](OwnAnimation &own) {
                          own.direction = static_cast<Direction>(index);
                      }));
    });
    const auto setDuration = [this, &document] {
        document.edit(tr("Set Duration"),
                      edits::setSelectedDurations(m_duration->value() * millisecondsPerUnit()),
                      Document::Merge::WithSame);
    };
    connect(m_duration, &NumberField::valueChanged, this, setDuration);
    // With several frames selected, Enter applies the duration to all of them, even if the value shown is
    // unchanged.
    connect(m_duration, &NumberField::entered, this, [&document, setDuration] {
        if (!document.state().entries.isEmpty())
            setDuration();
    });
    connect(m_unit, &QComboBox::activated, this, &TimingBar::follow);
    connect(m_rate, &NumberField::valueChanged, this, [&document](double rate) {
        document.edit(
            tr("Set Ticks per Second"),
            [rate](Document::State &state) { state.project.ticksPerSecond = rate; },
            Document::Merge::WithSame);
    });
    connect(&m_bench.player, &Player::playingChanged, this, &TimingBar::follow);
    document.follow(Part::Selection | Part::Playheads | Part::Art | Part::Work | Part::View | Part::Rate,
                    this, &TimingBar::follow);
}

double TimingBar::millisecondsPerUnit() const
{
    return m_unit->currentIndex() == 0 ? 1000 / m_bench.document.project().ticksPerSecond : 1;
}

void TimingBar::follow()
{
    const Document::State &state = m_bench.document.state();
    const Sprite *sprite = state.stagedCharacter();
    const Animation animation = sprite ? state.animationOf(*sprite) : Animation{};
    for (QWidget *control : std::initializer_list<QWidget *>{m_loops, m_direction, m_duration})
        control->setEnabled(!animation.name.isEmpty());
    m_rate->showValue(state.project.ticksPerSecond);
    if (!sprite)
        return;
    if (const bool isPlaying = m_bench.player.isPlaying(sprite->id);
        std::exchange(m_wasPlaying, isPlaying) != isPlaying)
        m_play->setIcon(icon(isPlaying ? "pause" : "play"));
    m_loops->setChecked(animation.loops);
    m_direction->setCurrentIndex(static_cast<int>(animation.direction));
    m_duration->showValue(
        animation.steps[state.entryOf(*sprite)].shownFor(state.project.assetOf(*sprite).art->frames)
        / millisecondsPerUnit());
}

} // namespace hitlab
