#pragma once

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

    bool operator==(const Animation &) const = default;

    /// The frames of one loop, in the order they are shown.
    QList<int> playOrder() const;
};

/// The animation of that name, or else one without a name that has all frames in order.
Animation animationNamed(const QList<Animation> &animations, const QString &name, int frameCount);

/// Aseprite's words: "forward", "reverse", "pingpong" and "pingpong_reverse".
QString directionName(Direction direction);
std::optional<Direction> directionNamed(const QString &name);

} // namespace hitlab
