#pragma once

#include "core/model/art.h"
#include "core/model/gamemaker_mask.h"
#include "core/model/hitbox.h"

namespace hitlab {

enum class BodyType {
    Static,
    Dynamic,
    /// The game's code moves it, and gravity does not.
    Kinematic,
    /// It stays where it is, and only reports overlaps.
    Sensor,
};

/// One picture with all that lies on it. An ArtSource holds frames as the files gave them, and Asset::frame()
/// makes them with the user's work applied.
struct Frame {
    QString name;
    Art art;
    /// The pivot that the file or the user gave, in frame pixels.
    std::optional<Vec2> givenPivot;
    /// Milliseconds; 0 when the file gives none.
    int duration = 0;
    QList<Hitbox> hitboxes;
    PropertyMap properties;
    QList<NamedPoint> points;
    FrameId id{};

    /// Asset::frame() keeps the file's own hitboxes and properties here, for exports that rewrite that file.
    QList<Hitbox> fileHitboxes;
    PropertyMap fileProperties;
    /// Extra collision categories that the frame's solid hitboxes collide with, besides those of their kind.
    /// A hitbox that sets its own mask ignores them.
    qint64 extraMask = 0;
    /// The body type to use when no property sets one. Exports and the drop test take it from
    /// usualBodyType().
    BodyType usualBody = BodyType::Dynamic;
    /// Only for a frame of a GameMaker sprite.
    std::shared_ptr<const SpriteMask> spriteMask;

    bool operator==(const Frame &) const = default;

    /// The frame's duration in milliseconds, or 100 if the file gives none.
    int shownFor() const { return duration > 0 ? duration : 100; }
    /// The given pivot, or else the centre rounded down.
    Vec2 pivot() const
    {
        return givenPivot.value_or(Vec2::of(QPoint(art.size().width() / 2, art.size().height() / 2)));
    }
};

/// A frame as it once was: enough to find it in changed art, and to show it.
struct FrameMemory {
    QString name;
    /// Invalid when not known.
    QSize size;
    Fingerprint fingerprint;
    /// The names of the file's animations that contain the frame, one per line. They tell repeated pictures
    /// apart.
    QString tags;
    /// The sketch as a PNG, as read from a project file, where only frames with work have one.
    QByteArray savedSketch;
    /// The frame's pixels, if they have been loaded since the program started.
    std::optional<Art> art;

    bool operator==(const FrameMemory &) const = default;

    /// The sketch as a PNG; empty for a blank frame, and for one that was saved without.
    const QByteArray &sketch() const { return art ? art->sketch() : savedSketch; }
};

} // namespace hitlab
