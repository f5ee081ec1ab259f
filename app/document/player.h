#pragma once

#include "app/document/document.h"

#include <QElapsedTimer>
#include <QTimer>

namespace hitlab {

/// Plays sprites' animations, each on its own. It makes no undo steps.
class Player : public QObject
{
    Q_OBJECT

public:
    explicit Player(Document &document);

    bool isPlaying(SpriteId id) const { return m_playing.contains(id); }
    void setPlaying(SpriteId id, bool playing);
    void stopAll();
    /// 1 is the file's own pace.
    void setSpeed(double speed) { m_speed = speed; }

    /// Both stop the sprite first. A frame or an entry that it lacks is ignored, as a panel may be behind the
    /// document.
    void showFrame(SpriteId id, int frame);
    void showEntry(SpriteId id, int entry);
    /// Stops the sprite, and steps along its animation, and round at the ends.
    void step(SpriteId id, int frames);
    /// An empty name stands for all frames.
    void chooseAnimation(SpriteId id, const QString &name);

    /// Moves all playing sprites on; the timer calls this with the time that has passed.
    void advance(double milliseconds);

signals:
    void playingChanged();

private:
    /// An animation that plays once starts anew from its end.
    void rewindIfOver(SpriteId id);

    struct Pace {
        /// In the play order, where a ping-pong passes each frame twice.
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
