#pragma once

#include "core/geometry/shape.h"
#include "core/mask/bit_mask.h"

#include <QList>
#include <QMap>

namespace hitlab {

/// A set of pixels, stored as horizontal runs for each row. Unlike a BitMask it has no fixed width or height.
/// Copies share their data.
class RunSet
{
public:
    /// The pixels whose centres the shapes cover. A centre exactly on an edge is decided as in Sampler.
    static RunSet coveredBy(std::span<const Shape> shapes);

    bool operator==(const RunSet &) const = default;
    bool isEmpty() const { return m_rows.isEmpty(); }
    /// The runs of a row are in order and do not touch. No row is empty.
    const QMap<int, QList<Run>> &rows() const { return m_rows; }
    qint64 count() const;

    void add(int y, Run run);
    void remove(int y, Run run);
    /// Sets or clears these pixels in a mask whose corner is at `origin`.
    void paint(BitMask &mask, bool value, QPoint origin = {}) const;

private:
    void addPolygon(const Polygon &polygon);
    void addCircle(const Circle &circle);

    QMap<int, QList<Run>> m_rows;
};

/// Returns the index of the first pixel column (or row) whose centre is at or past this x (or y).
inline int firstCentreFrom(double coordinate)
{
    const double shifted = coordinate - 0.5;
    const auto truncated = static_cast<int>(shifted);
    return truncated + (shifted > truncated ? 1 : 0);
}

} // namespace hitlab
