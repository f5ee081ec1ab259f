#pragma once

#include "core/collision/engines/sample_scan.h"

namespace hitlab::methods {

/// How a fractional position is converted to the whole pixels of a pygame.Rect. Truncate always rounds down,
/// even for negative coordinates, because a position that is negative in Hitlab's scene would be positive on
/// a game's screen.
enum class PygameRounding { Round, Truncate };

OptionSpec pygameRoundingOption();

/// A sprite after pygame's usual recipe: transform.flip, transform.scale, transform.rotate, and then
/// get_rect(center=...). pygame has no pivot, so the rect is centred on the point of the world where the
/// frame's centre is drawn.
class PygameSurface
{
public:
    /// The sprite must outlive the surface.
    PygameSurface(const PosedSprite &sprite, PygameRounding rounding);

    const IntRect &rect() const { return m_rect; }
    /// Returns the pygame rect after the sprite has moved by `move` pixels. This is not always a plain shift,
    /// because rounding differs on either side of 0.
    IntRect rectAfter(QPoint move) const;
    /// Returns the pixel of the original frame that the transformed surface shows at this world pixel.
    std::optional<QPoint> framePixelAt(QPoint world) const;
    /// Maps frame pixels to world pixels, with an error of up to two pixels.
    Affine roughPlacement() const;

private:
    /// Maps a pixel of the rotated surface to the x or the y that it shows in the scaled, unrotated picture.
    /// The mapping is linear, and its coefficients are in 16.16 fixed point.
    struct Coordinate {
        qint64 atCorner = 0;
        qint64 perColumn = 0;
        qint64 perRow = 0;

        qint64 at(QPoint pixel) const
        {
            return (atCorner + perColumn * pixel.x() + perRow * pixel.y()) >> 16;
        }
    };

    void turnByQuarters(int quarters);
    void turnFreely(double degrees);

    const PosedSprite &m_sprite;
    PygameRounding m_rounding;
    Vec2 m_center;
    QSize m_scaled;
    IntRect m_rect;
    Coordinate m_x;
    Coordinate m_y;
};

} // namespace hitlab::methods
