#include "core/mask/sampler.h"

#include "core/mask/pixel_rows.h"
#include "core/mask/word_kernels.h"

namespace hitlab {
namespace {

/// A sample point is shifted by this many frame pixels, so that it never lies exactly on a pixel's edge. The
/// shift is larger than rounding errors, and far smaller than any number that a user types.
constexpr double tieStep = 0x1p-32;
constexpr int maxFractionBits = 46;
constexpr int minFractionBits = 8;

/// Rounds toward minus infinity; the divisor is positive.
qint64 floorDivide(qint64 value, qint64 divisor)
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

} // namespace

Sampler::Sampler(const Affine &frameToWorld, QSize frameSize)
    : Sampler(frameToWorld, frameSize, frameToWorld.mapBox(Box::of(IntRect::of(frameSize))).roundedOutward())
{
}

Sampler::Sampler(const Affine &frameToWorld, QSize frameSize, const IntRect &clip)
{
    const IntRect bounds =
        frameToWorld.mapBox(Box::of(IntRect::of(frameSize))).roundedOutward().intersected(clip);
    if (bounds.isEmpty() || frameToWorld.determinant() == 0)
        return;

    const Affine toFrame = frameToWorld.inverted();
    m_anchor = {bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
    const Vec2 anchor =
        toFrame.mapDirection(Vec2::of(m_anchor) + Vec2{0.5, 0.5} - Vec2{frameToWorld.tx, frameToWorld.ty});

    // Use as many fraction bits as possible without overflowing at the largest coordinate inside the bounds.
    const double largest = std::max(std::abs(anchor.x), std::abs(anchor.y))
                           + std::max(std::abs(toFrame.a), std::abs(toFrame.b)) * (bounds.width / 2.0 + 2)
                           + std::max(std::abs(toFrame.c), std::abs(toFrame.d)) * (bounds.height / 2.0 + 2)
                           + std::max(frameSize.width(), frameSize.height());
    if (!(largest < std::ldexp(1.0, 61 - minFractionBits)))
        return;
    m_fractionBits = std::min(maxFractionBits, 61 - std::ilogb(largest));

    const auto fixed = [this](double value) { return std::llround(std::ldexp(value, m_fractionBits)); };
    const auto coordinate = [&](double atAnchor, double perColumn, double perRow, int size) {
        const qint64 tie = std::max<qint64>(fixed(tieStep), 1);
        const bool rises = (perColumn != 0 ? perColumn : perRow) > 0;
        return Coordinate{fixed(atAnchor) + (rises ? tie : -tie), fixed(perColumn), fixed(perRow),
                          fixed(size)};
    };
    m_u = coordinate(anchor.x, toFrame.a, toFrame.c, frameSize.width());
    m_v = coordinate(anchor.y, toFrame.b, toFrame.d, frameSize.height());
    m_bounds = bounds;
}

std::optional<QPoint> Sampler::framePixelAt(QPoint world) const
{
    if (!m_bounds.contains(world))
        return std::nullopt;
    const qint64 u = valueAt(m_u, world.x(), world.y());
    const qint64 v = valueAt(m_v, world.x(), world.y());
    if (u < 0 || u >= m_u.end || v < 0 || v >= m_v.end)
        return std::nullopt;
    return QPoint(static_cast<int>(u >> m_fractionBits), static_cast<int>(v >> m_fractionBits));
}

std::optional<QPoint> Sampler::wholePixelShift() const
{
    const qint64 one = qint64{1} << m_fractionBits;
    if (m_bounds.isEmpty() || m_u.perColumn != one || m_v.perRow != one || m_u.perRow != 0
        || m_v.perColumn != 0)
        return std::nullopt;
    return m_anchor
           - QPoint(static_cast<int>(m_u.atAnchor >> m_fractionBits),
                    static_cast<int>(m_v.atAnchor >> m_fractionBits));
}

Affine Sampler::stepsToFrame() const
{
    const double unit = 1 / static_cast<double>(qint64{1} << m_fractionBits);
    const auto real = [unit](qint64 fixed) { return static_cast<double>(fixed) * unit; };
    return {real(m_u.perColumn), real(m_v.perColumn), real(m_u.perRow),
            real(m_v.perRow),    real(m_u.atAnchor),  real(m_v.atAnchor)};
}

Run Sampler::columnsInFrame(int y, Run columns) const
{
    if (y < m_bounds.y || y >= m_bounds.bottom())
        return {};

    // Find the world columns that map to a point inside the frame. For the frame's x and then its y, solve `0
    // <= value + n * perColumn < end` for n, the column counted from anchor().
    qint64 first = qint64{std::max(columns.begin, m_bounds.x)} - m_anchor.x();
    qint64 last = qint64{std::min(columns.end, m_bounds.right())} - m_anchor.x() - 1;
    for (const Coordinate *coordinate : {&m_u, &m_v}) {
        qint64 value = valueAt(*coordinate, m_anchor.x(), y);
        qint64 slope = coordinate->perColumn;
        if (slope < 0) {
            value = coordinate->end - 1 - value;
            slope = -slope;
        }
        if (slope > 0) {
            first = std::max(first, -floorDivide(value, slope));
            last = std::min(last, floorDivide(coordinate->end - 1 - value, slope));
        } else if (value < 0 || value >= coordinate->end) {
            return {};
        }
    }
    if (first > last)
        return {};
    return {static_cast<int>(first + m_anchor.x()), static_cast<int>(last + m_anchor.x() + 1)};
}

void Sampler::sampleRow(const BitMask &mask, int y, Run columns, BitMask::Word *row) const
{
    const Run inside = columnsInFrame(y, columns);
    if (inside.begin >= inside.end)
        return;
    const bool moves = inside.end - inside.begin > 1;
    const kernels::SampledLine line{.source = mask.row(0),
                                    .stride = mask.wordsPerRow(),
                                    .u = valueAt(m_u, inside.begin, y),
                                    .v = valueAt(m_v, inside.begin, y),
                                    .stepU = moves ? m_u.perColumn : 0,
                                    .stepV = moves ? m_v.perColumn : 0,
                                    .fractionBits = m_fractionBits};
    kernels::sampleLine(line, inside.begin - columns.begin, inside.end - inside.begin, row);
}

BitMask poseMask(const BitMask &mask, const Sampler &sampler, const IntRect &window)
{
    if (const std::optional<QPoint> shift = sampler.wholePixelShift())
        return mask.cropped(window.translated(-*shift));

    BitMask posed(window.size());
    for (int y = 0; y < window.height; ++y)
        sampler.sampleRow(mask, window.y + y, {window.x, window.right()}, posed.row(y));
    return posed;
}

QImage poseImage(const QImage &image, const Sampler &sampler, const IntRect &window, int step)
{
    QImage posed = clearImage({(window.width + step - 1) / step, (window.height + step - 1) / step});
    const PixelView source(image);
    QRgb *pixels = writablePixels(posed).data();
    sampler.forEachInTiles(window, step, [&](int y, Run columns) {
        QRgb *row = pixels + qsizetype{(y - window.y) / step} * posed.width();
        QRgb *next = nullptr;
        const auto copy = [&, left = window.x](int x, int u, int v) {
            next = next ? next + 1 : row + (x - left) / step;
            *next = source.at(u, v);
        };
        sampler.forEachInRow(y, columns, copy, step);
    });
    return posed;
}

} // namespace hitlab
