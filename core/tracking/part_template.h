#pragma once

#include "core/tracking/picture_pyramid.h"

namespace hitlab::tracking {

/// Where a template lies in a picture.
struct Placement {
    Vec2 center;
    /// The rotation in radians, clockwise, relative to the picture that the template was taken from.
    double angle = 0;
};

/// Turns `offset` clockwise by the angle whose cosine and sine are `direction`.
inline Vec2 turnedBy(Vec2 offset, Vec2 direction)
{
    return direction * offset.x + direction.perpendicular() * offset.y;
}

inline Vec2 directionOf(double angle)
{
    return {std::cos(angle), std::sin(angle)};
}

/// The appearance of a tracked part of the art, such as a fist: weighted colour samples at each level of a
/// PicturePyramid.
class PartTemplate
{
public:
    struct Sample {
        /// The sample's position relative to the template's centre, in pixels of the full-size picture.
        Vec2 offset;
        /// How much the sample counts in a comparison. The weights of all samples in one pyramid level add up
        /// to 1.
        double weight = 0;
        QRgb color = 0;
    };

    /// Samples the part of `picture` in and around `window`, which must contain some visible pixels. `focus`
    /// is the centre of the hitbox that is being tracked.
    PartTemplate(const PicturePyramid &picture, const Box &window, Vec2 focus);

    /// Returns a template with the same sample positions and weights, but with colours read from `picture` at
    /// `placement`.
    PartTemplate retaken(const PicturePyramid &picture, const Placement &placement) const;

    /// Returns a copy in which the pixels near the middle count most when matching. Pixels near the edge may
    /// belong to something other than the tracked body part.
    PartTemplate narrowed(const PicturePyramid &picture) const;

    /// Gives more weight to the samples whose colour stays the same in other pictures, because samples that
    /// change probably show something other than the tracked part. `looks` holds the results of retaken() for
    /// those pictures. `picture` is the picture that this template was taken from.
    void keepSteadySamples(const PicturePyramid &picture, std::span<const PartTemplate> looks);

    /// The template's centre in the picture that it was taken from.
    Vec2 center() const { return m_center; }
    /// The offset from the template's centre to the hitbox's centre, which turns with the part. Zero if the
    /// hitbox is too far away to turn with it.
    Vec2 lever() const { return m_lever; }
    /// Half the side of a square with the same area as the template's window.
    double radius() const { return m_radius; }
    /// Two positions of the tracked part count as different if they are at least this many pixels apart.
    double tolerance() const;
    /// The coarsest level, at which the part is about a dozen pixels wide.
    int topLevel() const { return static_cast<int>(m_levels.size()) - 1; }
    std::span<const Sample> samples(int level) const { return m_levels[level]; }
    /// Colours that are this far apart count as wholly different.
    int colorLimit() const { return m_colorLimit; }

    /// How much the template differs from the picture at `placement`: 0 for identical pixels, up to 1 for
    /// wholly different ones.
    double mismatch(const PicturePyramid &picture, const Placement &placement, int level = 0) const;
    /// Returns how much this template's colours differ from those of `other`, from 0 to 1. Both must come
    /// from the same template by retaken().
    double mismatch(const PartTemplate &other) const;
    /// Returns the lowest mismatch just beside `placement`, to show how precisely the part is located. If it
    /// is barely higher than the mismatch at `placement`, the position is uncertain. It tries the shifts and
    /// rotations that move the hitbox slightly more than tolerance().
    double mismatchBeside(const PicturePyramid &picture, const Placement &placement) const;
    /// The typical mismatch at a wrong place: the mean mismatch of the template with its own picture, shifted
    /// by half a radius.
    double contrast() const { return m_contrast; }

private:
    void measureContrast(const PicturePyramid &picture);

    Vec2 m_center;
    Vec2 m_half;
    Vec2 m_lever;
    double m_radius = 0;
    int m_colorLimit = 0;
    double m_contrast = 0;
    std::vector<std::vector<Sample>> m_levels;
};

} // namespace hitlab::tracking
