// Finds a tracked part in a picture by searching from low resolution to high. The template is tried at every
// place of one pyramid level, so the part is found however far it has moved. The best local minima are then
// refined, level by level, by small steps in x, y and angle (compass search).

#include "core/tracking/part_search.h"

#include <array>
#include <tuple>

namespace hitlab::tracking {
namespace {

/// A candidate position is refined only if it matches nearly as well as the best one. Its mismatch may be
/// higher by at most this share of PartTemplate::contrast().
constexpr double refinedSpread = 0.7;
/// Candidate positions within this distance count as the same match. The distance is in pixels of the scanned
/// pyramid level.
constexpr int suppressedReach = 2;
/// The centre of a part may lie this far outside the art, in the scanned level's pixels.
constexpr int scanMargin = 2;
/// Scanned rows are padded to a multiple of this many pixels, so that they fill whole vector registers.
constexpr int scanLanes = 16;
/// A small penalty for each radian of rotation. It keeps a round part upright, which would otherwise match
/// equally well at any angle.
constexpr double uprightPull = 0.06;
/// The largest rotation, in radians, that one refinement step tries. It is about half the gap between the
/// angles that a search starts from.
constexpr double largestTurn = 0.2;
/// The most rounds of refinement steps in one pyramid level. With more, a candidate would only drift to
/// another candidate's position.
constexpr int mostMoves = 6;

/// An area of one pyramid level, with each colour channel in its own array so that the compiler can vectorise
/// loops over it.
struct ChannelPlanes {
    ChannelPlanes(const PicturePyramid &picture, int level, const IntRect &within) : area(within)
    {
        for (int channel = 0; channel < 4; ++channel) {
            planes[channel].resize(area.area());
            quint8 *to = planes[channel].data();
            for (int y = area.y; y < area.bottom(); ++y) {
                for (int x = area.x; x < area.right(); ++x)
                    *to++ = static_cast<quint8>(picture.pixel(level, x, y) >> (8 * channel));
            }
        }
    }

    IntRect area;
    std::array<std::vector<quint8>, 4> planes;
};

/// The weights of all ScanProbes in one scan add up to this, so that their weighted mismatches fit in 16
/// bits.
constexpr int scanShares = 96;

/// One colour sample of the template, rounded to a whole pixel of the scanned pyramid level.
struct ScanProbe {
    QPoint offset;
    quint16 weight = 0;
    QRgb color = 0;
};

/// Converts the template's samples, rotated by `angle`, to probes with whole-number weights. The rounding
/// error of each weight is carried over to the next sample, so the weights have the same total at every
/// angle.
std::vector<ScanProbe> scanProbesOf(const PartTemplate &part, int level, double angle)
{
    const double pixel = 1 << level;
    const Vec2 direction = directionOf(angle);
    // Add the fractional part of the template's centre, so that at angle 0 each sample stays on the pixel
    // that it was taken from.
    const Vec2 phase = part.center() / pixel - Vec2::of((part.center() / pixel).pixel());
    std::vector<ScanProbe> probes;
    double owed = 0.5;
    for (const auto &sample : part.samples(level)) {
        owed += sample.weight * scanShares;
        const auto weight = static_cast<quint16>(owed);
        owed -= weight;
        if (weight > 0)
            probes.push_back(
                {(turnedBy(sample.offset, direction) / pixel + phase).pixel(), weight, sample.color});
    }
    return probes;
}

/// Compares one probe (a colour sample of the template) with a row of consecutive pixels, and adds each
/// weighted difference to `sums`. `start` is the index of the row's first pixel in `from`.
void addProbe(const ChannelPlanes &from, qint64 start, const ScanProbe &probe, quint8 limit,
              std::span<quint16> sums)
{
    const auto channelGap = [&](int channel) {
        return [values = from.planes[channel].data() + start,
                wanted = static_cast<quint8>(probe.color >> (8 * channel))](size_t x) {
            const quint8 value = values[x];
            const quint8 high = value > wanted ? value : wanted;
            const quint8 low = value < wanted ? value : wanted;
            return static_cast<quint8>(high - low);
        };
    };
    const auto spend = [](quint8 left, quint8 gap) {
        return static_cast<quint8>((left > gap ? left : gap) - gap);
    };
    const auto blue = channelGap(0);
    const auto green = channelGap(1);
    const auto red = channelGap(2);
    const auto alpha = channelGap(3);
    const quint16 weight = probe.weight;
    for (size_t x = 0; x < sums.size(); ++x) {
        const quint8 left = spend(spend(spend(spend(limit, blue(x)), green(x)), red(x)), alpha(x));
        sums[x] = static_cast<quint16>(sums[x] + weight * static_cast<quint8>(limit - left));
    }
}

struct ScanCell {
    quint16 mismatch = 0xffff;
    quint16 angle = 0;
};

/// Tries the template at each position of `area`, and returns the best angle and its mismatch for each, row
/// by row.
std::vector<ScanCell> scanArea(const PartTemplate &part, const PicturePyramid &picture, int level,
                               const IntRect &area, std::span<const double> angles)
{
    double reach = 0;
    for (const auto &sample : part.samples(level))
        reach = std::max(reach, sample.offset.length());
    const ChannelPlanes planes(picture, level, area.grown((static_cast<int>(reach) >> level) + 2));
    std::vector<ScanCell> cells(area.area());
    std::vector<quint16> sums(area.width);
    for (size_t angle = 0; angle < angles.size(); ++angle) {
        const std::vector<ScanProbe> probes = scanProbesOf(part, level, angles[angle]);
        for (int y = 0; y < area.height; ++y) {
            std::ranges::fill(sums, 0);
            for (const ScanProbe &probe : probes) {
                const QPoint at = area.topLeft() + QPoint(0, y) + probe.offset - planes.area.topLeft();
                addProbe(planes, qint64{at.y()} * planes.area.width + at.x(), probe,
                         static_cast<quint8>(part.colorLimit()), sums);
            }
            ScanCell *row = cells.data() + qint64{y} * area.width;
            for (int x = 0; x < area.width; ++x) {
                if (sums[x] < row[x].mismatch)
                    row[x] = {sums[x], static_cast<quint16>(angle)};
            }
        }
    }
    return cells;
}

} // namespace

std::vector<Placement> findPlacements(const PartTemplate &part, const PicturePyramid &picture, int level,
                                      std::span<const double> angles, int count)
{
    if (picture.art().isEmpty())
        return {};
    IntRect area = picture.boundsAt(level).grown(scanMargin);
    area.width = (area.width + scanLanes - 1) / scanLanes * scanLanes;
    std::vector<ScanCell> cells = scanArea(part, picture, level, area, angles);

    // Non-maximum suppression: take the best place, strike out its neighbours, and repeat.
    const double pixel = 1 << level;
    const Vec2 phase = part.center() / pixel - Vec2::of((part.center() / pixel).pixel());
    const int worthRefining =
        std::ranges::min_element(cells, {}, &ScanCell::mismatch)->mismatch
        + static_cast<int>(refinedSpread * part.contrast() * scanShares * part.colorLimit());
    std::vector<Placement> found;
    while (std::ssize(found) < count) {
        const auto best = std::ranges::min_element(cells, {}, &ScanCell::mismatch);
        if (best->mismatch > worthRefining)
            break;
        const QPoint at(static_cast<int>((best - cells.begin()) % area.width),
                        static_cast<int>((best - cells.begin()) / area.width));
        const Placement rough{(Vec2::of(at + area.topLeft()) + phase) * pixel, angles[best->angle]};
        found.push_back(refinePlacement(part, picture, rough, level));
        const IntRect near =
            IntRect{at.x(), at.y(), 1, 1}.grown(suppressedReach).intersected(IntRect::of(area.size()));
        for (int y = near.y; y < near.bottom(); ++y)
            std::fill_n(cells.begin() + qint64{y} * area.width + near.x, near.width, ScanCell());
    }
    return found;
}

Placement refinePlacement(const PartTemplate &part, const PicturePyramid &picture, Placement start, int level)
{
    const auto costOf = [&](const Placement &placement, int at) {
        return part.mismatch(picture, placement, at) + uprightPull * std::abs(placement.angle);
    };
    Placement best = start;
    // Halve the step size at each pyramid level. The extra level -1 uses the full-size picture again, with
    // steps of half a pixel.
    for (; level >= -1; --level) {
        const int at = std::max(level, 0);
        const double step = std::ldexp(1, level);
        const double turn = std::min(step / part.radius(), largestTurn);
        const std::array<Placement, 6> moves{
            {{{step, 0}}, {{-step, 0}}, {{0, step}}, {{0, -step}}, {{}, turn}, {{}, -turn}}};
        double least = costOf(best, at);
        // The moves are tried in turn, until a whole round of them brings no gain.
        size_t failures = 0;
        for (size_t tries = 0; failures < moves.size() && tries < mostMoves * moves.size(); ++tries) {
            const Placement &move = moves[tries % moves.size()];
            const Placement tried{best.center + move.center, best.angle + move.angle};
            ++failures;
            if (const double cost = costOf(tried, at); cost < least)
                std::tie(least, best, failures) = std::tuple(cost, tried, 0);
        }
    }
    return best;
}

} // namespace hitlab::tracking
