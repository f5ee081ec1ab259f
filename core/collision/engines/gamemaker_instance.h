#pragma once

#include "core/collision/engines/sample_scan.h"

namespace hitlab::methods {

/// Models an instance in GameMaker's HTML5 runner (its game runtime). It uses the sprite's own collision
/// mask, or else an automatic mask at tolerance 0. GameMaker's origins are whole pixels, so the pivot is
/// rounded down and the position is shifted to compensate.
class GameMakerInstance
{
public:
    /// GameMaker has two loops that compare masks pixel by pixel, and this says how they read this instance.
    /// Upright means the loop that is used when neither instance is rotated. Turned means the first instance
    /// in the other loop, and TurnedAsOther the second. For that second instance, the loop checks that the
    /// column is in range before converting it to an integer.
    enum class Reading { Upright, Turned, TurnedAsOther };

    /// The sprite must outlive the instance. A `mask` other than the default, Rectangle, overrides the
    /// sprite's own mask type.
    GameMakerInstance(const PosedSprite &sprite, GameMakerMask mask);

    GameMakerMask mask() const { return m_mask; }

    bool isEmpty() const { return m_maskBox.isEmpty(); }
    bool isTurned() const;
    /// GameMaker rounds a position that is halfway between two pixels to the even one. So when such an
    /// instance moves by an odd number of pixels, its mask moves one pixel more or less than that. Returns
    /// this extra shift for each axis: 1 or -1, or 0 if the position is not halfway.
    Vec2 shiftAfterOddMove() const;
    /// Returns GameMaker's bounding box (bbox_left, bbox_top, bbox_right, bbox_bottom) after the instance has
    /// moved by `move` pixels.
    Box box(QPoint move = {}) const;
    /// The corners of the mask's bounding box in the world, rotated with the sprite.
    Ring corners() const;
    /// The mask's outline, for drawing. A precise mask gives the outline of its bounding box.
    Ring outline() const;

    /// Prepares a scan of the pixel centres in this area.
    void beginScan(const IntRect &area, Reading reading);
    bool isSolidAt(QPoint sample) const;
    /// Like isSolidAt(), for a point that need not be a whole pixel. It ignores the rounding error that a
    /// scan builds up along a row.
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
    /// The position in whole pixels. A half is rounded to the even number, as GameMaker does when it scans
    /// pixels.
    Vec2 m_roundedPosition;
    /// Negative where the sprite is flipped.
    Vec2 m_scale;
    /// The cosine and the sine of the angle.
    Vec2 m_turn;
    Reading m_reading = Reading::Upright;
    int m_firstColumn = 0;
    /// For each column of the scan, the x coordinate at which it reads the sprite's frame. Used only when
    /// both instances are unrotated.
    std::vector<double> m_columns;
};

} // namespace hitlab::methods
