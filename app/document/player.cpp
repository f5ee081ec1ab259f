#include "app/document/player.h"

namespace hitlab {

Player::Player(Document &document) : m_document(document)
{
    m_tick.setInterval(8);
    m_tick.setTimerType(Qt::PreciseTimer);
    // Cap the elapsed time, so that playback does not race to catch up after a stall.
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
        rewindIfOver(id);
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

void Player::rewindIfOver(SpriteId id)
{
    const Sprite *sprite = m_document.project().findSprite(id);
    if (!sprite)
        return;
    const Animation animation = m_document.state().animationOf(*sprite);
    if (!animation.loops && m_document.state().entryOf(*sprite) == animation.playEntries().last())
        m_document.movePlayheads([&](Scene &scene) { scene.showEntry(id, animation.playEntries().first()); });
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

void Player::showEntry(SpriteId id, int entry)
{
    const Sprite *shown = m_document.project().findSprite(id);
    if (!shown || entry < 0 || entry >= m_document.state().animationOf(*shown).steps.size())
        return;
    setPlaying(id, false);
    m_document.movePlayheads([id, entry](Scene &scene) { scene.showEntry(id, entry); });
}

void Player::step(SpriteId id, int frames)
{
    const Sprite &sprite = *m_document.project().findSprite(id);
    const auto count = static_cast<int>(m_document.state().animationOf(sprite).steps.size());
    showEntry(id, ((m_document.state().entryOf(sprite) + frames) % count + count) % count);
}

void Player::chooseAnimation(SpriteId id, const QString &name)
{
    m_document.movePlayheads([id, name](Scene &scene) {
        scene.playheads[id].animation = name;
        if (!name.isEmpty())
            scene.showEntry(id, scene.animationOf(*scene.project.findSprite(id)).playEntries().first());
    });
}

void Player::advance(double milliseconds)
{
    std::map<SpriteId, int> entries;
    QList<SpriteId> ended;
    for (auto &[id, pace] : m_playing) {
        const Sprite &sprite = *m_document.project().findSprite(id);
        const Animation animation = m_document.state().animationOf(sprite);
        const int shown = m_document.state().entryOf(sprite);
        // Treat each frame as lasting at least 1 ms, which limits the number of iterations of the loop below.
        const auto durationOf = [&](int entry) {
            return std::max(animation.steps[entry].shownFor(m_document.project().assetOf(sprite).art->frames),
                            1.0);
        };
        pace.shownFor += milliseconds;
        if (pace.shownFor < durationOf(shown))
            continue;
        const QList<int> order = animation.playEntries();
        // Resynchronise the playback position with the frame that the sprite shows. An undo, a reload or a
        // change of animation may have moved the sprite to another frame.
        if (order.value(pace.position, -1) != shown)
            pace.position = std::max<qsizetype>(order.indexOf(shown), 0);
        while (pace.shownFor >= durationOf(order[pace.position])) {
            if (!animation.loops && pace.position + 1 == order.size()) {
                ended.append(id);
                break;
            }
            pace.shownFor -= durationOf(order[pace.position]);
            pace.position = (pace.position + 1) % order.size();
        }
        entries[id] = order[pace.position];
    }
    if (!entries.empty())
        m_document.movePlayheads([&entries](Scene &scene) {
            for (const auto &[id, entry] : entries)
                scene.showEntry(id, entry);
        });
    for (const SpriteId id : std::as_const(ended))
        setPlaying(id, false);
}

} // namespace hitlab
