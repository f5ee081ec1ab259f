#include "app/panels/sprites/timeline.h"

#include "app/style/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

namespace hitlab {

Timeline::Timeline(const Document &document, Player &player)
    : m_document(document), m_player(player), m_animations(new QComboBox),
      m_place(new PlainLabel(PlainLabel::Overflow::Elide)), m_strip(new Filmstrip)
{
    m_animations->setObjectName("animation");
    m_animations->setAccessibleName(tr("Animation"));
    m_animations->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_animations->setMinimumContentsLength(12);
    m_place->setObjectName("timelinePlace");
    auto *speed = new NumberField(tr("Playback speed"), 0.05, 8, 2);
    speed->setSuffix(tr("x"));
    speed->setSingleStep(0.25);
    speed->showValue(1);

    auto *controls = new QHBoxLayout;
    controls->setContentsMargins(4, 2, 4, 0);
    controls->setSpacing(4);
    controls->addWidget(addButton("previous-frame", tr("Previous Frame (,)"), [this] { step(-1); }));
    controls->addWidget(m_play = addButton("play", tr("Play or Pause (P)"), [this] { togglePlaying(); }));
    controls->addWidget(addButton("next-frame", tr("Next Frame (.)"), [this] { step(1); }));
    controls->addWidget(m_animations);
    controls->addWidget(m_place, 1);
    controls->addWidget(speed);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addLayout(controls);
    layout->addWidget(m_strip);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(speed, &NumberField::valueChanged, &player, &Player::setSpeed);
    connect(m_strip, &Filmstrip::stepRequested, this, &Timeline::step);
    connect(m_strip, &Filmstrip::entryPicked, this, [this](int entry) {
        if (m_sprite)
            m_player.showEntry(*m_sprite, entry);
    });
    connect(m_animations, &QComboBox::activated, this, [this] {
        if (m_sprite)
            m_player.chooseAnimation(*m_sprite, m_animations->currentData().toString());
    });
    m_document.follow(Part::Selection | Part::Sprites | Part::Playheads | Part::Art | Part::Work
                          | Part::Kinds,
                      this, &Timeline::follow);
    connect(&player, &Player::playingChanged, this, &Timeline::follow);
}

QToolButton *Timeline::addButton(const QString &id, const QString &name, const std::function<void()> &action)
{
    auto *button = newIconButton(id, name);
    button->setAutoRaise(true);
    connect(button, &QToolButton::clicked, this, action);
    return button;
}

const Sprite *Timeline::sprite() const
{
    return m_sprite ? m_document.project().findSprite(*m_sprite) : nullptr;
}

void Timeline::togglePlaying()
{
    if (m_sprite)
        m_player.setPlaying(*m_sprite, !m_player.isPlaying(*m_sprite));
}

void Timeline::step(int frames)
{
    if (m_sprite)
        m_player.step(*m_sprite, frames);
}

void Timeline::follow()
{
    const Project &project = m_document.project();
    const auto isAnimated = [&](const Sprite *one) { return one && project.assetOf(*one).frameCount() > 1; };
    const Sprite *shown = isAnimated(m_document.currentSprite()) ? m_document.currentSprite() : sprite();
    for (auto other = project.sprites.begin(); !isAnimated(shown) && other != project.sprites.end(); ++other)
        shown = &*other;

    const bool needed = isAnimated(shown);
    if (std::exchange(m_sprite, needed ? std::optional(shown->id) : std::nullopt).has_value() != needed)
        emit neededChanged(needed);
    if (!needed) {
        m_strip->display({}, {}, {}, -1);
        return;
    }

    const Asset &asset = project.assetOf(*shown);
    const int index = m_document.state().frameIndexOf(*shown);
    const Frame &frame = asset.art->frames[index];
    const Animation animation = m_document.state().animationOf(*shown);
    const int entry = m_document.state().entryOf(*shown);
    listAnimations(asset);
    m_animations->setCurrentIndex(std::max(0, m_animations->findData(animation.name)));
    if (const bool isPlaying = m_player.isPlaying(shown->id);
        std::exchange(m_wasPlaying, isPlaying) != isPlaying)
        m_play->setIcon(icon(isPlaying ? "pause" : "play"));
    m_strip->display(asset, m_document.project().kinds, animation.stepRefs(), entry);

    QStringList parts{shown->name, tr("frame %1").arg(index)};
    const AnimationStep &step = animation.steps[entry];
    if (frame.duration > 0 || step.duration > 0)
        parts.append(tr("%1 ms").arg(numberText(step.shownFor(asset.art->frames), 1)));
    if (frame.name != QString::number(index))
        parts.append(frame.name);
    m_place->setText(parts.join(u"  ·  "));
}

void Timeline::listAnimations(const Asset &asset)
{
    const QList<Animation> animations = asset.playableAnimations();
    if (std::exchange(m_listed, animations) == animations)
        return;
    m_animations->clear();
    m_animations->addItem(tr("All frames"), QString());
    for (const Animation &animation : animations)
        m_animations->addItem(animation.name, animation.name);
    m_animations->setVisible(m_animations->count() > 1);
}

} // namespace hitlab
