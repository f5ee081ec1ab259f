// Template matching by a weighted sum of truncated absolute differences. Truncation makes it robust: a pixel
// that is covered or repainted costs no more than any other wrong pixel.
//
// A box also holds pixels of whatever lies behind the part, so each sample has two weights. One is a kernel
// that favours the middle. The other is the likelihood that the sample's colour belongs to the part,
// estimated from colour histograms of the part and of its surroundings.

#include "core/tracking/part_template.h"

#include <array>
#include <numbers>

namespace hitlab::tracking {
namespace {

/// The size of the sampled area, as a multiple of the size of the window (the box being tracked). The extra
/// margin takes in the outline of a plain-coloured part, which has no other feature to match.
constexpr double templateReach = 1.3;
/// A sample's weight falls with its distance from the centre, and reaches 0 a little beyond the template's
/// edge. The curve is a parabola raised to a power.
constexpr double kernelReach = 1.1 * templateReach;
constexpr double kernelPower = 1.5;
/// The standard deviation of the Gaussian weights in PartTemplate::narrowed(), in half-widths of the window.
constexpr double narrowSpread = 0.6;
/// A tracked part counts as large, like a torso, if its radius exceeds this share of the art's size. A large
/// part's outline gets more weight, because little lies behind it and something may cover its middle.
constexpr double limbShare = 0.125;
/// The approximate limit on samples per pyramid level. More would cost time and add no accuracy.
constexpr double mostSamples = 500;
/// A pyramid level is used only if the part's radius there is at least this many pixels. A smaller part
/// cannot be recognised.
constexpr double leastLevelRadius = 4;

/// The part's surroundings are sampled between these two distances from its centre, in half-widths. They
/// start above 1 because a tight hitbox may cut off some of the part.
constexpr double surroundingsStart = 1.15;
constexpr double surroundingsReach = 1.8;
/// The weight of each sample from the area around the tracked part. With it, those samples weigh about as
/// much in total as the part's own.
constexpr double surroundingsWeight = 0.25;
/// Additive smoothing: a colour that is in neither histogram has an even chance of belonging to the part.
constexpr double priorCount = 0.1;
/// The weight of a sample whose colour does not belong to the part. Such samples still help to locate the
/// part's edge.
constexpr double foreignWeight = 0.15;
/// Exponents in a sample's weight. A higher `ownershipPower` favours samples whose colour is typical of the
/// tracked part. A higher `steadinessPower` favours samples whose colour stays the same between pictures.
constexpr double ownershipPower = 2;
constexpr double steadinessPower = 2;

/// The range of colorLimit(). It lies above the noise of resampling, and below the distance between unrelated
/// colours.
constexpr double leastColorLimit = 40;
constexpr double mostColorLimit = 160;
/// Lower limits for PartTemplate::contrast(). It is measured by shifting the template at least
/// `leastContrastShift` pixels. It is never below `leastContrast`, so that noise is not taken for contrast.
constexpr double leastContrastShift = 3;
constexpr double leastContrast = 0.05;
/// tolerance() is `leastTolerance` pixels or `toleranceShare` of the part's radius, whichever is more.
constexpr double leastTolerance = 2;
constexpr double toleranceShare = 1.0 / 12;
/// A hitbox swings round with the tracked part's rotation only if their centres are less than this many times
/// the part's radius apart. Further out, an error in the measured angle would move the hitbox too far.
constexpr double longestLever = 2;
/// The largest rotation, in radians, that mismatchBeside() tries.
constexpr double largestSlip = 0.9;
/// The shift that mismatchBeside() tries, as a multiple of tolerance().
constexpr double besideShift = 1.5;

/// Calls `visit` for a grid of sample points in the box that extends `half` from `center`. Each point is a
/// pixel centre, and is passed as an offset from `center`. In a large box the grid skips pixels, to give
/// about `mostSamples` points at most. Its rows and columns are then staggered by the golden ratio, so that a
/// straight edge in the art cannot fall between them.
template <typename Visit>
void forEachGridOffset(Vec2 center, Vec2 half, int level, Visit visit)
{
    const double pixel = 1 << level;
    const double step = std::max(pixel, std::sqrt(4 * half.x * half.y / mostSamples));
    const auto snapped = [&](double value) { return (std::floor(value / pixel) + 0.5) * pixel; };
    const auto along = [&](int index, int across) {
        const double stagger = step > pixel ? std::remainder(across * std::numbers::phi, 1.0) : 0;
        return (index + stagger) * step;
    };
    const int columns = qRound(half.x / step);
    const int rows = qRound(half.y / step);
    for (int row = -rows; row <= rows; ++row) {
        for (int column = -columns; column <= columns; ++column)
            visit(Vec2{snapped(center.x + along(column, row)), snapped(center.y + along(row, column))}
                  - center);
    }
}

/// Returns how far `offset` is from the window's centre: 0 at the centre, and 1 on the ellipse that touches
/// the window's sides.
double eccentricity(Vec2 offset, Vec2 half)
{
    return Vec2{offset.x / half.x, offset.y / half.y}.length();
}

/// Returns the tracked part's radius as a multiple of a typical limb's (see `limbShare`), but at least 1.
double breadthOf(double radius, const PicturePyramid &picture)
{
    return std::max(1.0, radius / (limbShare * picture.artSize()));
}

/// Tells the colours of the part from the colours around it.
class ColorOwnership
{
public:
    ColorOwnership(const PicturePyramid &picture, Vec2 center, Vec2 half)
    {
        forEachGridOffset(center, half * surroundingsReach, 0, [&](Vec2 offset) {
            const double out = eccentricity(offset, half);
            const int bin = binOf(picture.colorAt(0, center + offset));
            if (out < 1)
                m_inside[bin] += 1 - out * out;
            else if (out > surroundingsStart)
                m_outside[bin] += surroundingsWeight;
        });
    }

    /// Returns how likely the colour is to belong to the tracked part: from 0 for a colour found only around
    /// the part to 1 for a colour found only in it.
    double of(QRgb color) const
    {
        const int bin = binOf(color);
        return bin == clearBin
                   ? 0
                   : (m_inside[bin] + priorCount) / (m_inside[bin] + m_outside[bin] + 2 * priorCount);
    }

private:
    static constexpr int binsPerChannel = 8;
    static constexpr int binWidth = 256 / binsPerChannel;
    /// The histogram bin for nearly transparent pixels. It comes after the bins for colours.
    static constexpr int clearBin = binsPerChannel * binsPerChannel * binsPerChannel;

    static int binOf(QRgb color)
    {
        if (qAlpha(color) < binWidth)
            return clearBin;
        return (qRed(color) / binWidth * binsPerChannel + qGreen(color) / binWidth) * binsPerChannel
               + qBlue(color) / binWidth;
    }

    std::array<double, clearBin + 1> m_inside{};
    std::array<double, clearBin + 1> m_outside{};
};

/// The colour distance that counts as wholly different. It scales with the spread of the part's colours, so
/// that dim art is tracked as well as bright art.
int colorLimitOf(std::span<const PartTemplate::Sample> samples)
{
    // Pair each sample with an unrelated one from elsewhere in the window, by stepping through the list with
    // a prime stride.
    constexpr size_t stride = 37;
    double sum = 0;
    double total = 0;
    for (size_t i = 0; i < samples.size(); ++i) {
        const auto &a = samples[i];
        const auto &b = samples[(i * stride + samples.size() / 3) % samples.size()];
        if (qAlpha(a.color) > 128 && qAlpha(b.color) > 128) {
            sum += a.weight * b.weight * colorDistance(a.color, b.color);
            total += a.weight * b.weight;
        }
    }
    return static_cast<int>(std::clamp(total > 0 ? sum / total : 0, leastColorLimit, mostColorLimit));
}

void normalizeWeights(std::span<PartTemplate::Sample> samples)
{
    double total = 0;
    for (const auto &sample : samples)
        total += sample.weight;
    for (auto &sample : samples)
        sample.weight /= total;
}

constexpr int compassPoints = 12;

Placement stepped(Placement placement, int compassPoint, double distance)
{
    const Vec2 direction = directionOf(2 * std::numbers::pi * compassPoint / compassPoints);
    return {placement.center + direction * distance, placement.angle};
}

} // namespace

PartTemplate::PartTemplate(const PicturePyramid &picture, const Box &window, Vec2 focus)
    : m_center(window.center()), m_half{window.width() / 2, window.height() / 2},
      m_radius(std::sqrt(window.width() * window.height()) / 2)
{
    if ((focus - m_center).length() < longestLever * m_radius)
        m_lever = focus - m_center;
    const double flattening = std::pow(breadthOf(m_radius, picture), 2);
    const ColorOwnership ownership(picture, m_center, m_half);
    for (int level = 0; level < PicturePyramid::levelCount; ++level) {
        if (level > 0 && m_radius < std::ldexp(leastLevelRadius, level))
            break;
        std::vector<Sample> &samples = m_levels.emplace_back();
        forEachGridOffset(m_center, m_half * templateReach, level, [&](Vec2 offset) {
            const double out = eccentricity(offset, m_half) / kernelReach;
            if (out >= 1)
                return;
            const double owned = ownership.of(picture.colorAt(0, m_center + offset));
            const double weight =
                std::pow(1 - out * out, kernelPower / flattening)
                * (std::min(1.0, foreignWeight * flattening) + std::pow(owned, ownershipPower));
            samples.push_back({offset, weight, picture.colorAt(level, m_center + offset)});
        });
        normalizeWeights(samples);
    }
    m_colorLimit = colorLimitOf(m_levels[0]);
    measureContrast(picture);
}

double PartTemplate::tolerance() const
{
    return std::max(leastTolerance, toleranceShare * m_radius);
}

PartTemplate PartTemplate::narrowed(const PicturePyramid &picture) const
{
    const double spread = narrowSpread * breadthOf(m_radius, picture);
    PartTemplate result = *this;
    for (std::vector<Sample> &samples : result.m_levels) {
        for (Sample &sample : samples)
            sample.weight *= std::exp(-std::pow(eccentricity(sample.offset, m_half) / spread, 2) / 2);
        normalizeWeights(samples);
    }
    result.measureContrast(picture);
    return result;
}

void PartTemplate::keepSteadySamples(const PicturePyramid &picture, std::span<const PartTemplate> looks)
{
    for (int level = 0; level <= topLevel(); ++level) {
        std::vector<Sample> &samples = m_levels[level];
        for (size_t i = 0; i < samples.size(); ++i) {
            double agreement = 1;
            for (const PartTemplate &look : looks) {
                const double distance = colorDistance(look.m_levels[level][i].color, samples[i].color);
                agreement += std::max(0.0, 1 - distance / m_colorLimit);
            }
            samples[i].weight *= std::pow(agreement, steadinessPower);
        }
        normalizeWeights(samples);
    }
    measureContrast(picture);
}

void PartTemplate::measureContrast(const PicturePyramid &picture)
{
    m_contrast = 0;
    for (int point = 0; point < compassPoints; ++point)
        m_contrast +=
            mismatch(picture, stepped({m_center}, point, std::max(leastContrastShift, m_radius / 2)))
            / compassPoints;
    m_contrast = std::max(m_contrast, leastContrast);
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

double PartTemplate::mismatchBeside(const PicturePyramid &picture, const Placement &placement) const
{
    double least = 1;
    for (int point = 0; point < compassPoints; ++point)
        least = std::min(least, mismatch(picture, stepped(placement, point, besideShift * tolerance())));
    // Also try rotations. A round part fits equally well at any angle, but rotating it moves an off-centre
    // hitbox.
    const double arc = besideShift * tolerance();
    if (arc < largestSlip * m_lever.length()) {
        for (const double turn : {arc / m_lever.length(), -arc / m_lever.length()})
            least = std::min(least, mismatch(picture, {placement.center, placement.angle + turn}));
    }
    return least;
}

} // namespace hitlab::tracking
