#pragma once

#include "core/model/posed_sprite.h"

namespace hitlab::methods {

/// The default body; the box of the solid pixels; or a circle as wide as that box's longer side.
enum class PhaserBodyKind { Frame, Trimmed, Circle };

/// An Arcade body. Its sprite's origin is the pivot if there is one, and else Phaser's default, the true
/// centre.
class PhaserBody
{
public:
    PhaserBody(const PosedSprite &sprite, PhaserBodyKind kind);

    /// In the world, after the sprite has moved by whole pixels.
    Box box(QPoint move = {}) const;
    Circle circle(QPoint move = {}) const;
    /// The JavaScript that gives the sprite this body, such as "body.setSize(20, 31).setOffset(6, 1)".
    QString setUpCode() const;

private:
    PhaserBodyKind m_kind;
    Pose m_pose;
    /// Both are in the pixels of the frame as it is shown, which is after its flips.
    Vec2 m_origin;
    Box m_inFrame;
};

} // namespace hitlab::methods
