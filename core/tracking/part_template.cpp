// Template matching by a weighted sum of truncated absolute differences. Truncation makes it robust: a pixel
// that is covered or repainted costs no more than any other wrong pixel.
//
// A box also holds pixels of whatever lies behind the part, so each sample is weighted twice: by a kernel
// that favours the middle, and by the likelihood that its colour is the part's and not the surroundings',
// from a colour histogram of each.

#include "core/tracking/part_template.h"

#include <array>
#include <numbers>

namespace hitlab::tracking {
namespace {

/// The template reaches this many half-widths from its centre, so that it holds the edge of a flat part.
const double templateReach = 1.3;
const double mostSamples = 500.0;

/// Calls `visit` with the offsets of pixel centres within `half` of `center`, on a grid that is coarse enough
/// to give about `mostSamples` at most.
template <typename Visit>
void forEachGridOffset(Vec2 center, Vec2 half, int level, Visit visit)
{
    const double pixel = 1 << level;
    const double step = std::max(pixel, std::sqrt(4 * half.x * half.y / mostSamples));
    const auto snapped = [&](double value) { return (std::floor(value / pixel) + 0.5) * pixel; };
    const int columns = static_cast<int>(half.x / step + 0.5);
    const int rows = static_cast<int>(half.y / step + 0.5);
    for (int row = -rows; row <= rows; ++row) {
        for (int column = -columns; column <= columns; ++column)
            visit(Vec2{snapped(center.x + column * step), snapped(center.y + row * step)} - center);
    }
}

/// 0 in the middle of the window, and 1 on the ellipse that touches its sides.
double eccentricity(Vec2 offset, Vec2 half)
{
    return Vec2{offset.x / half.x, offset.y / half.y}.length();
}

/// Tells the colours of the part from the colours around it.
class ColorOwnership
{
public:
    ColorOwnership(const PicturePyramid &picture, Vec2 center, Vec2 half)
    {
        forEachGridOffset(center, half * 1.8, 0, [&](Vec2 offset) {
            const double out = eccentricity(offset, half);
            const int bin = binOf(picture.colorAt(0, center + offset));
            if (out < 1)
                m_inside[bin] += 1 - out * out;
            else if (out > 1.15)
                m_outside[bin] += 0.25;
        });
    }

    /// From 0 for a colour found only around the part to 1 for a colour found only in it.
    double of(QRgb color) const
    {
        const int bin = binOf(color);
        return qAlpha(color) < 32 ? 0 : (m_inside[bin] + 0.1) / (m_inside[bin] + m_outside[bin] + 0.2);
    }

private:
    static int binOf(QRgb color)
    {
        return qAlpha(color) < 32 ? 512 : qRed(color) / 32 * 64 + qGreen(color) / 32 * 8 + qBlue(color) / 32;
    }

    std::array<double, 513> m_inside{};
    std::array<double, 513> m_outside{};
};

/// Follows the spread of the part's colours, so that dim art is told apart as well as bright art.
int colorLimitOf(std::span<const PartTemplate::Sample> samples)
{
    double sum = 0;
    double total = 1e-9;
    for (size_t i = 0; i < samples.size(); ++i) {
        const auto &a = samples[i];
        const auto &b = samples[(i * 37 + samples.size() / 3) % samples.size()];
        if (qAlpha(a.color) > 128 && qAlpha(b.color) > 128) {
            sum += a.weight * b.weight * colorDistance(a.color, b.color);
            total += a.weight * b.weight;
        }
    }
    return static_cast<int>(std::clamp(sum / total * 1.0, 40.0, 160.0));
}

constexpr int compassPoints = 12;

Placement stepped(Placement placement, int compassPoint, double distance)
{
    const Vec2 direction = directionOf(2 * std::numbers::pi * compassPoint / compassPoints);
    return {placement.center + direction * distance, placement.angle};
}

} // namespace

PartTemplate::PartTemplate(const PicturePyramid &picture, const Box &window)
    : m_center(window.center()), m_radius(std::sqrt(window.width() * window.height()) / 2)
{
    const Vec2 half{window.width() / 2, window.height() / 2};
    const ColorOwnership ownership(picture, m_center, half);
    for (int level = 0; level == 0 || (m_radius >= 4.0 * (1 << level) && level < PicturePyramid::levelCount);
         ++level) {
        std::vector<Sample> &samples = m_levels.emplace_back();
        double total = 0;
        forEachGridOffset(m_center, half * templateReach, level, [&](Vec2 offset) {
            const double out = eccentricity(offset, half) / (templateReach * 1.1);
            if (out >= 1)
                return;
            const QRgb color = picture.colorAt(level, m_center + offset);
            const double owned = ownership.of(picture.colorAt(0, m_center + offset));
            const double weight = std::pow(1 - out * out, 1.5) * (0.15 + std::pow(owned, 2.0));
            samples.push_back({offset, weight, color});
            total += weight;
        });
        for (Sample &sample : samples)
            sample.weight /= total;
    }
    m_colorLimit = colorLimitOf(m_levels[0]);
    measureContrast(picture);
}

void PartTemplate::keepSteadySamples(const PicturePyramid &picture, std::span<const PartTemplate> looks)
{
    for (int level = 0; level <= topLevel(); ++level) {
        std::vector<Sample> &samples = m_levels[level];
        double total = 0;
        for (size_t i = 0; i < samples.size(); ++i) {
            double agreement = 1;
            for (const PartTemplate &look : looks) {
                const double distance = colorDistance(look.m_levels[level][i].color, samples[i].color);
                agreement += std::max(0.0, 1 - distance / m_colorLimit);
            }
            samples[i].weight *= std::pow(agreement, 2.0);
            total += samples[i].weight;
        }
        for (Sample &sample : samples)
            sample.weight /= total;
    }
    measureContrast(picture);
}

void PartTemplate::measureContrast(const PicturePyramid &picture)
{
    m_contrast = 0;
    for (int point = 0; point < compassPoints; ++point)
        m_contrast +=
            mismatch(picture, stepped({m_center}, point, std::max(3.0, m_radius / 2))) / compassPoints;
    m_contrast = std::max(m_contrast, 0.05);
}

PartTemplate PartTemplate::retaken(const PicturePyramid &picture, const Placement &placement) const
{
    PartTemplate result = *this;
    const Vec2 direction = directionOf(placement.angle);
    for (int level = 0; level <= topLevel(); ++level) {
        for (Sample &sample : result.m_levels[level])
            sample.color = picture.colorAt(level, placement.center + turnedBy(sample.offset, direction));
    }
    return result;
}

double PartTemplate::mismatch(const PicturePyramid &picture, const Placement &placement, int level) const
{
    const Vec2 direction = directionOf(placement.angle);
    double sum = 0;
    for (const Sample &sample : m_levels[level]) {
        const QRgb color = picture.colorAt(level, placement.center + turnedBy(sample.offset, direction));
        sum += sample.weight * std::min(colorDistance(color, sample.color), m_colorLimit);
    }
    return sum / m_colorLimit;
}

double PartTemplate::mismatch(const PartTemplate &other) const
{
    double sum = 0;
    for (size_t i = 0; i < m_levels[0].size(); ++i) {
        const Sample &sample = m_levels[0][i];
        sum +=
            sample.weight * std::min(colorDistance(other.m_levels[0][i].color, sample.color), m_colorLimit);
    }
    return sum / m_colorLimit;
}

double PartTemplate::leastMismatchAround(const PicturePyramid &picture, const Placement &placement,
                                         double distance) const
{
    double least = 1;
    for (int point = 0; point < compassPoints; ++point)
        least = std::min(least, mismatch(picture, stepped(placement, point, distance)));
    return least;
}

} // namespace hitlab::tracking
