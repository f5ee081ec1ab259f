#include "app/document/player.h"

namespace hitlab {

Player::Player(Document &document) : m_document(document)
{
    m_tick.setInterval(8);
    m_tick.setTimerType(Qt::PreciseTimer);
    // After a stall it carries on, and does not race to catch up.
    connect(&m_tick, &QTimer::timeout, this,
            [this] { advance(static_cast<double>(std::min<qint64>(m_clock.restart(), 250)) * m_speed); });
    connect(&document, &Document::changed, this, [this] {
        for (const auto &[id, pace] : std::map(m_playing)) {
            if (!m_document.project().findSprite(id))
                setPlaying(id, false);
        }
    });
}

void Player::setPlaying(SpriteId id, bool playing)
{
    if (playing == isPlaying(id))
        return;
    if (playing)
        m_playing[id] = {};
    else
        m_playing.erase(id);

    if (m_playing.empty()) {
        m_tick.stop();
    } else if (!m_tick.isActive()) {
        m_clock.start();
        m_tick.start();
    }
    emit playingChanged();
}

void Player::stopAll()
{
    while (!m_playing.empty())
        setPlaying(m_playing.begin()->first, false);
}

void Player::showFrame(SpriteId id, int frame)
{
    const Sprite *shown = m_document.project().findSprite(id);
    if (!shown || frame < 0 || frame >= m_document.project().assetOf(*shown).frameCount())
        return;
    setPlaying(id, false);
    m_document.movePlayheads([id, frame](Scene &scene) { scene.showFrame(id, frame); });
}

void Player::step(SpriteId id, int frames)
{
    const Sprite &sprite = *m_document.project().findSprite(id);
    const QList<int> order = m_document.state().animationOf(sprite).frames;
    const int shown = m_document.state().frameIndexOf(sprite);
    showFrame(id, order[((order.indexOf(shown) + frames) % order.size() + order.size()) % order.size()]);
}

void Player::chooseAnimation(SpriteId id, const QString &name)
{
    m_document.movePlayheads([id, name](Scene &scene) {
        scene.playheads[id].animation = name;
        if (!name.isEmpty())
            scene.showFrame(id, scene.animationOf(*scene.project.findSprite(id)).playOrder().first());
    });
}

void Player::advance(double milliseconds)
{
    std::map<SpriteId, int> frames;
    for (auto &[id, pace] : m_playing) {
        const Sprite &sprite = *m_document.project().findSprite(id);
        const Asset &asset = m_document.project().assetOf(sprite);
        const int shown = m_document.state().frameIndexOf(sprite);
        const auto durationOf = [&](int frame) { return asset.art->frames[frame].shownFor(); };
        pace.shownFor += milliseconds;
        if (pace.shownFor < durationOf(shown))
            continue;

        const QList<int> order = m_document.state().animationOf(sprite).playOrder();
        // An undo, a reload or another animation has moved the sprite.
        if (order.value(pace.position, -1) != shown)
            pace.position = std::max<qsizetype>(order.indexOf(shown), 0);
        while (pace.shownFor >= durationOf(order[pace.position])) {
            pace.shownFor -= durationOf(order[pace.position]);
            pace.position = (pace.position + 1) % order.size();
        }
        frames[id] = order[pace.position];
    }
    if (frames.empty())
        return;
    m_document.movePlayheads([&frames](Scene &scene) {
        for (const auto &[id, frame] : frames)
            scene.playheads[id].frame = scene.project.assetOf(*scene.project.findSprite(id)).frameId(frame);
    });
}

} // namespace hitlab
