#pragma once

#include "core/model/posed_sprite.h"

namespace hitlab::methods {

/// The shape of a Phaser body. Frame, the default, covers the whole frame. Trimmed is the bounding box of the
/// solid pixels. Circle is as wide as that box's longer side.
enum class PhaserBodyKind { Frame, Trimmed, Circle };

/// Models a body in Phaser's Arcade physics. The sprite's origin is its pivot, if it has one. Otherwise it is
/// Phaser's default, the exact centre of the frame.
class PhaserBody
{
public:
    PhaserBody(const PosedSprite &sprite, PhaserBodyKind kind);

    /// The body's box in the world, after the sprite has moved by `move` pixels.
    Box box(QPoint move = {}) const;
    Circle circle(QPoint move = {}) const;
    /// The JavaScript that gives the sprite this body, such as "body.setSize(20, 31).setOffset(6, 1)".
    QString setUpCode() const;

private:
    PhaserBodyKind m_kind;
    Pose m_pose;
    /// The origin and the body's box, in the pixels of the frame after flipping.
    Vec2 m_origin;
    Box m_inFrame;
};

} // namespace hitlab::methods
