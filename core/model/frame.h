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
    /// The categories that its solid hitboxes meet besides those of their kind, unless they have a mask.
    qint64 extraMask = 0;
    /// What its body is where no property says so. Exports and the drop test set it from usualBodyType().
    BodyType usualBody = BodyType::Dynamic;
    /// Only for a frame of a GameMaker sprite.
    std::shared_ptr<const SpriteMask> spriteMask;

    bool operator==(const Frame &) const = default;

    /// Milliseconds, also where the file gives none.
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
    /// The names of the file's animations that have the frame, a line each. They tell repeated pictures
    /// apart.
    QString tags;
    /// The sketch as a PNG, as read from a project file, where only frames with work have one.
    QByteArray savedSketch;
    /// The frame's pixels, if this program has had them.
    std::optional<Art> art;

    bool operator==(const FrameMemory &) const = default;

    /// The sketch as a PNG; empty for a blank frame, and for one that was saved without.
    const QByteArray &sketch() const { return art ? art->sketch() : savedSketch; }
};

} // namespace hitlab
