#pragma once

#include "core/model/frame.h"

#include <QList>
#include <QString>

#include <optional>

namespace hitlab {

enum class Direction { Forward, Reverse, PingPong, PingPongReverse };

/// A named run of frames: an Aseprite tag, or what an atlas calls an animation.
struct Animation {
    QString name;
    /// Indices into the asset's frames, in forward order. Never empty.
    QList<int> frames;
    Direction direction = Direction::Forward;
    bool loops = true;
    /// Milliseconds for each entry of `frames`, where 0 stands for the frame's own. Empty when all do.
    QList<double> durations;

    bool operator==(const Animation &) const = default;

    /// The places in `frames` of one loop, in the order they are shown.
    QList<int> playEntries() const;
    /// The frames at those places.
    QList<int> playOrder() const;
    /// Milliseconds. `all` are the asset's frames.
    double shownFor(qsizetype entry, const QList<Frame> &all) const
    {
        return durations.value(entry) > 0 ? durations[entry] : all[frames[entry]].shownFor();
    }
};

/// The animation of that name, or else one without a name that has all frames in order.
Animation animationNamed(const QList<Animation> &animations, const QString &name, int frameCount);

/// Aseprite's words: "forward", "reverse", "pingpong" and "pingpong_reverse".
QString directionName(Direction direction);
std::optional<Direction> directionNamed(const QString &name);

} // namespace hitlab
