#pragma once

#include "core/geometry/affine.h"
#include "core/mask/bit_mask.h"

#include <optional>

namespace hitlab {

/// Finds the frame pixel under the centre of each world pixel. Collision masks, the editor's canvas and the
/// emulated Flash bitmaps all use it.
///
/// A centre that lies exactly on an edge is nudged to the right in world space, or down if the edge is
/// horizontal. The arithmetic is fixed-point, relative to one reference pixel (anchor()), so a pixel's answer
/// depends neither on the area that is asked for nor on the CPU.
class Sampler
{
public:
    /// Samples the whole frame, as placed in the world by `frameToWorld`.
    Sampler(const Affine &frameToWorld, QSize frameSize);
    /// Samples only the world pixels inside `clip`. Use it when the matrix enlarges the frame far beyond the
    /// area of interest.
    Sampler(const Affine &frameToWorld, QSize frameSize, const IntRect &clip);

    /// The world pixels that the frame may cover. Null when the matrix collapses the frame to a line or a
    /// point.
    const IntRect &bounds() const { return m_bounds; }
    std::optional<QPoint> framePixelAt(QPoint world) const;
    /// The offset from frame pixels to world pixels, if the matrix is only a translation.
    std::optional<QPoint> wholePixelShift() const;
    /// The world pixel that the fixed-point coordinates are relative to. It is in the middle of bounds().
    QPoint anchor() const { return m_anchor; }
    /// Returns the transform that gives the frame point to sample for a world pixel. Its input is the pixel's
    /// position minus anchor(). It includes a tiny shift that keeps samples off pixel edges.
    Affine stepsToFrame() const;

    /// Calls `visit(x, frameX, frameY)` for every `step`-th column of `columns` in world row `y`. Pixels
    /// outside the frame are skipped.
    template <typename Visit>
    void forEachInRow(int y, Run columns, Visit visit, int step = 1) const
    {
        const Run inside = columnsInFrame(y, columns);
        if (inside.begin >= inside.end)
            return;
        const int first = columns.begin + (inside.begin - columns.begin + step - 1) / step * step;
        if (first >= inside.end)
            return;
        const int bits = m_fractionBits;
        const int count = (inside.end - first + step - 1) / step;
        const qint64 stepU = count > 1 ? m_u.perColumn * step : 0;
        const qint64 stepV = count > 1 ? m_v.perColumn * step : 0;
        qint64 u = valueAt(m_u, first, y);
        qint64 v = valueAt(m_v, first, y);
        for (int x = first; x < inside.end; x += step, u += stepU, v += stepV)
            visit(x, static_cast<int>(u >> bits), static_cast<int>(v >> bits));
    }

    /// Samples `mask` along these columns of world row `y`, and writes the bits to `row`. Bit 0 is
    /// columns.begin.
    void sampleRow(const BitMask &mask, int y, Run columns, BitMask::Word *row) const;

    /// Calls `visit(y, columns)` for every `step`-th row of `area`. A rotated frame is visited in vertical
    /// strips, so that the pixels being read stay in the CPU cache.
    template <typename Visit>
    void forEachInTiles(const IntRect &area, int step, Visit visit) const
    {
        const int width = m_v.perColumn == 0 ? area.width : 256 * step;
        for (int left = area.x; left < area.right(); left += width) {
            for (int y = area.y; y < area.bottom(); y += step)
                visit(y, Run{left, std::min(left + width, area.right())});
        }
    }

private:
    /// One frame coordinate as a linear function of the world pixel, in fixed point.
    struct Coordinate {
        qint64 atAnchor = 0;
        qint64 perColumn = 0;
        qint64 perRow = 0;
        qint64 end = 0;
    };

    qint64 valueAt(const Coordinate &coordinate, int x, int y) const
    {
        return coordinate.atAnchor + coordinate.perColumn * (x - m_anchor.x())
               + coordinate.perRow * (y - m_anchor.y());
    }
    Run columnsInFrame(int y, Run columns) const;

    IntRect m_bounds;
    QPoint m_anchor;
    int m_fractionBits = 0;
    Coordinate m_u;
    Coordinate m_v;
};

/// Transforms a frame's mask into world pixels, and returns the part inside `window`.
BitMask poseMask(const BitMask &mask, const Sampler &sampler, const IntRect &window);

/// Transforms a frame's ARGB32 image into world pixels, and returns the part inside `window`. If `step` is
/// above 1, only every step-th row and column is kept.
QImage poseImage(const QImage &image, const Sampler &sampler, const IntRect &window, int step = 1);

} // namespace hitlab
