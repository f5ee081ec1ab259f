#pragma once

#include "app/document/document.h"

#include <QElapsedTimer>
#include <QTimer>

namespace hitlab {

/// Plays sprites' animations, each independently of the others. Playback adds no undo steps.
class Player : public QObject
{
    Q_OBJECT

public:
    explicit Player(Document &document);

    bool isPlaying(SpriteId id) const { return m_playing.contains(id); }
    void setPlaying(SpriteId id, bool playing);
    void stopAll();
    /// Sets the playback speed as a factor; 1 is the speed given in the file.
    void setSpeed(double speed) { m_speed = speed; }

    /// showFrame() and showEntry() stop the sprite's playback first. They ignore a frame index or a step
    /// index that does not exist, because the calling panel may be out of date.
    void showFrame(SpriteId id, int frame);
    void showEntry(SpriteId id, int entry);
    /// Stops the sprite and moves this many frames along its animation, wrapping around at the ends.
    void step(SpriteId id, int frames);
    /// Switches the sprite to the animation with this name. An empty name means all frames.
    void chooseAnimation(SpriteId id, const QString &name);

    /// Advances all playing sprites. The timer calls this with the elapsed time.
    void advance(double milliseconds);

signals:
    void playingChanged();

private:
    /// Rewinds the sprite if its animation does not loop and has reached the last frame.
    void rewindIfOver(SpriteId id);

    struct Pace {
        /// The current index into Animation::playEntries(). That list includes both directions of a ping-pong
        /// animation.
        qsizetype position = 0;
        double shownFor = 0;
    };

    Document &m_document;
    std::map<SpriteId, Pace> m_playing;
    double m_speed = 1;
    QTimer m_tick;
    QElapsedTimer m_clock;
};

} // namespace hitlab
