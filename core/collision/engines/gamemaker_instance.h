#pragma once

#include "core/collision/engines/sample_scan.h"

namespace hitlab::methods {

/// An instance in GameMaker's HTML5 runner, with its sprite's own mask, or else an automatic one at tolerance
/// 0. An origin is whole pixels, so a pivot is rounded down, and the position makes up for that.
class GameMakerInstance
{
public:
    /// Which of the runner's loops reads the mask. One loop is for two upright instances. The other is for
    /// all other pairs, and range-checks the second instance's column before converting it to an integer.
    enum class Reading { Upright, Turned, TurnedAsOther };

    /// The sprite must outlive the instance. A `mask` other than the default, Rectangle, overrides the
    /// sprite's own mask type.
    GameMakerInstance(const PosedSprite &sprite, GameMakerMask mask);

    GameMakerMask mask() const { return m_mask; }

    bool isEmpty() const { return m_maskBox.isEmpty(); }
    bool isTurned() const;
    /// The mask's extra shift after a move by an odd number of pixels. It arises because a position halfway
    /// between two pixels is rounded to the even one, and is 0 on an axis where the position is not halfway.
    Vec2 shiftAfterOddMove() const;
    /// bbox_left to bbox_bottom, after a move by whole pixels.
    Box box(QPoint move = {}) const;
    /// The turned corners of the mask's box.
    Ring corners() const;
    /// The mask's outline, for a figure. For a precise mask it is that of its box.
    Ring outline() const;

    /// Prepares a scan of the pixel centres in this area.
    void beginScan(const IntRect &area, Reading reading);
    bool isSolidAt(QPoint sample) const;
    /// True if the mask is solid at any given point near a sample. It leaves out the rounding error that
    /// builds up along a row in a scan.
    bool isSolidNear(Vec2 sample) const;
    int alphaAt(QPoint sample) const;
    SolidReach reach() const;

private:
    void takeOwnMask(const Frame &frame);
    Vec2 inFrame(Vec2 sample) const;
    bool maskHas(Vec2 point) const;
    Vec2 posed(Vec2 point, Vec2 position) const;

    const PosedSprite &m_sprite;
    const Silhouette &m_pixels;
    GameMakerMask m_mask;
    IntRect m_maskBox;
    const BitMask *m_precise = &m_pixels.mask();

    Vec2 m_origin;
    Vec2 m_position;
    /// The position rounded half to even, as in the runner's scan.
    Vec2 m_roundedPosition;
    /// Negative where the sprite is flipped.
    Vec2 m_scale;
    /// The cosine and the sine of the angle.
    Vec2 m_turn;
    Reading m_reading = Reading::Upright;
    int m_firstColumn = 0;
    /// For an upright scan: the frame's x at each column.
    std::vector<double> m_columns;
};

} // namespace hitlab::methods
