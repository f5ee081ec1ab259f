#pragma once

#include "core/model/art.h"
#include "core/model/gamemaker_mask.h"
#include "core/model/hitbox.h"

namespace hitlab {

enum class BodyType {
    Static,
    Dynamic,
    /// The game's code moves the body. Gravity does not affect it.
    Kinematic,
    /// The body does not move, and only reports overlaps.
    Sensor,
};

/// One picture with its hitboxes, points, pivot and properties. ArtSource holds frames as they were read from
/// the files. Asset::frame() returns them with the user's edits applied.
struct Frame {
    QString name;
    Art art;
    /// The pivot set by the art's file or by the user, in frame pixels.
    std::optional<Vec2> givenPivot;
    /// How long the frame is shown, in milliseconds. 0 if the file gives no duration.
    int duration = 0;
    QList<Hitbox> hitboxes;
    PropertyMap properties;
    QList<NamedPoint> points;
    FrameId id{};

    /// The hitboxes and properties as the art's file defines them, without the user's edits. Asset::frame()
    /// fills these in for exports that rewrite that file.
    QList<Hitbox> fileHitboxes;
    PropertyMap fileProperties;
    /// Bits to add to the collision filter mask of each solid hitbox, so that it collides with more
    /// categories than its kind does. They are not added for a hitbox that sets its own "mask" property.
    qint64 extraMask = 0;
    /// The body type to use when no property sets one. Exports and the physics simulation (the drop test) set
    /// this member from usualBodyType().
    BodyType usualBody = BodyType::Dynamic;
    /// The GameMaker collision mask. Null unless the frame belongs to a GameMaker sprite.
    std::shared_ptr<const SpriteMask> spriteMask;
    /// The names of hit boxes that are on only because this frame's animation has not switched them, although
    /// an attack in the same file times them. The running game has them off, so frame data and the audit
    /// ignore them.
    QStringList idleAttacks;

    bool operator==(const Frame &) const = default;

    /// The frame's duration in milliseconds, or 100 if the file gives none.
    int shownFor() const { return duration > 0 ? duration : 100; }
    /// Returns givenPivot if it is set, or else the frame's centre rounded down.
    Vec2 pivot() const
    {
        return givenPivot.value_or(Vec2::of(QPoint(art.size().width() / 2, art.size().height() / 2)));
    }
};

/// A record of an earlier version of a frame, used to find that frame again after the art changes, and to
/// display it.
struct FrameMemory {
    QString name;
    /// The frame's size. Invalid if it is not known.
    QSize size;
    Fingerprint fingerprint;
    /// The names of the file's animations that contain the frame, one per line. These names tell apart frames
    /// whose pictures are identical.
    QString tags;
    /// The sketch (a thumbnail) as a PNG, read from the project file. Only frames that the user has edited
    /// are saved with a sketch.
    QByteArray savedSketch;
    /// The frame's pixels, if they have been loaded since the program started.
    std::optional<Art> art;

    bool operator==(const FrameMemory &) const = default;

    /// Returns the sketch as a PNG. Empty if the frame is blank or was saved without a sketch.
    const QByteArray &sketch() const { return art ? art->sketch() : savedSketch; }
};

} // namespace hitlab
