#pragma once

#include "core/tracking/picture_pyramid.h"

namespace hitlab::tracking {

/// Where a template lies in a picture.
struct Placement {
    Vec2 center;
    /// In radians, clockwise, from the way that the part lies in its anchor's picture.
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

/// What a part looks like: weighted samples of colour at each level of a pyramid.
class PartTemplate
{
public:
    struct Sample {
        /// From the template's centre, in full-size pixels.
        Vec2 offset;
        /// The weights of one level add up to 1.
        double weight = 0;
        QRgb color = 0;
    };

    /// Requires a window that holds some art. `focus` is the hitbox's centre.
    PartTemplate(const PicturePyramid &picture, const Box &window, Vec2 focus);

    /// The same samples, with the colours that lie under them in another picture.
    PartTemplate retaken(const PicturePyramid &picture, const Placement &placement) const;

    /// The same samples, with the weight drawn in to the middle, where little but the part itself lies.
    PartTemplate narrowed(const PicturePyramid &picture) const;

    /// Shifts weight to the samples that kept their colour in `looks`, which were retaken from this template.
    /// The others showed something that moves on its own. `picture` is the one that the template was taken
    /// from.
    void keepSteadySamples(const PicturePyramid &picture, std::span<const PartTemplate> looks);

    /// Where the template was taken.
    Vec2 center() const { return m_center; }
    /// The offset from the template's centre to the hitbox's centre, which turns with the part. Zero if the
    /// hitbox is too far away to turn with it.
    Vec2 lever() const { return m_lever; }
    /// Half the side of a square as large as the window.
    double radius() const { return m_radius; }
    /// Two places of the part that lie at least this far apart are different answers.
    double tolerance() const;
    /// The coarsest level, at which the part is about a dozen pixels wide.
    int topLevel() const { return static_cast<int>(m_levels.size()) - 1; }
    std::span<const Sample> samples(int level) const { return m_levels[level]; }
    /// Colours that are this far apart count as wholly different.
    int colorLimit() const { return m_colorLimit; }

    /// From 0 for the same pixels to 1 for wholly different ones.
    double mismatch(const PicturePyramid &picture, const Placement &placement, int level = 0) const;
    /// The mismatch between two templates that were retaken from one.
    double mismatch(const PartTemplate &other) const;
    /// The mismatch at the best of the shifts and turns that move the hitbox just beyond the tolerance.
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
