#pragma once

// x runs right and y down, in pixels. Pixel (i, j) covers [i, i+1) x [j, j+1).

#include <QPoint>
#include <QRect>
#include <QSize>

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <vector>

namespace hitlab {

/// A point or a direction. Unlike QPointF it compares exactly.
struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2 &) const = default;
    Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    Vec2 operator-() const { return {-x, -y}; }
    Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }

    double length() const { return std::sqrt(x * x + y * y); }
    /// The same direction with length 1. The zero vector gives (1, 0).
    Vec2 normalized() const { return length() > 0 ? *this / length() : Vec2{1, 0}; }
    /// The vector rotated a quarter turn clockwise on screen.
    Vec2 perpendicular() const { return {-y, x}; }
    Vec2 rounded() const { return {std::floor(x + 0.5), std::floor(y + 0.5)}; }
    /// The pixel that holds this point.
    QPoint pixel() const { return {static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))}; }

    QPointF toQt() const { return {x, y}; }
    static Vec2 of(QPointF point) { return {point.x(), point.y()}; }
};

inline double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` points clockwise of `a` on screen.
inline double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

Vec2 closestOnSegment(Vec2 point, Vec2 from, Vec2 to);
inline double distanceToSegment(Vec2 point, Vec2 from, Vec2 to)
{
    return (closestOnSegment(point, from, to) - point).length();
}

/// The point where the segments ab and cd cross, if they do. Touching is not crossing.
std::optional<Vec2> segmentsCross(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

/// Returns the x at which the line through `a` and `b` has this y. The line must not be horizontal. There is
/// no rounding error if the true result needs only a few binary digits, as 2.5 or 0.25 does.
inline double crossingAt(Vec2 a, Vec2 b, double y)
{
    return a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y);
}

/// A closed outline that does not repeat its first point.
using Ring = std::vector<Vec2>;

template <typename Visit>
void forEachEdge(const Ring &ring, Visit visit)
{
    for (size_t i = 0; i < ring.size(); ++i)
        visit(ring[i], ring[i + 1 < ring.size() ? i + 1 : 0]);
}

/// A half-open rectangle of whole pixels: right() and bottom() lie outside it, unlike QRect's.
struct IntRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    /// Returns the null rectangle if the edges enclose no pixel.
    static IntRect fromEdges(int left, int top, int right, int bottom);
    static IntRect of(QSize size) { return {0, 0, size.width(), size.height()}; }

    bool operator==(const IntRect &) const = default;
    int right() const { return x + width; }
    int bottom() const { return y + height; }
    QPoint topLeft() const { return {x, y}; }
    QSize size() const { return {width, height}; }
    qint64 area() const { return qint64{width} * height; }
    bool isEmpty() const { return width <= 0 || height <= 0; }
    bool contains(QPoint p) const { return p.x() >= x && p.x() < right() && p.y() >= y && p.y() < bottom(); }

    IntRect intersected(const IntRect &other) const;
    /// The rectangle around both. An empty rectangle is ignored.
    IntRect united(const IntRect &other) const;
    IntRect translated(QPoint by) const { return {x + by.x(), y + by.y(), width, height}; }
    IntRect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    QRect toQt() const { return {x, y, width, height}; }
};

/// An axis-aligned box with floating-point edges.
struct Box {
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;

    static Box of(const IntRect &rect);
    static Box of(const QRectF &rect) { return {rect.left(), rect.top(), rect.right(), rect.bottom()}; }
    static Box around(std::span<const Vec2> points);
    static Box between(Vec2 corner, Vec2 opposite)
    {
        return {std::min(corner.x, opposite.x), std::min(corner.y, opposite.y),
                std::max(corner.x, opposite.x), std::max(corner.y, opposite.y)};
    }

    bool operator==(const Box &) const = default;
    double width() const { return right - left; }
    double height() const { return bottom - top; }
    Vec2 topLeft() const { return {left, top}; }
    Vec2 center() const { return {(left + right) / 2, (top + bottom) / 2}; }
    bool isEmpty() const { return !(right > left && bottom > top); }
    /// Returns the four corners, clockwise on screen from the top left.
    Ring corners() const { return {{left, top}, {right, top}, {right, bottom}, {left, bottom}}; }

    /// The intersection. If the boxes are apart, its width or height is negative, by the size of their gap.
    Box intersected(const Box &other) const
    {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    Box united(const Box &other) const
    {
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }
    Box translated(Vec2 by) const { return {left + by.x, top + by.y, right + by.x, bottom + by.y}; }
    Box grown(double by) const { return {left - by, top - by, right + by, bottom + by}; }
    /// The distance between the boxes; 0 if they touch or overlap.
    double distanceTo(const Box &other) const;
    /// The smallest rectangle of whole pixels around the box. An edge within 1e-6 of a whole number counts as
    /// that number.
    IntRect roundedOutward() const;
    QRectF toQt() const { return {left, top, width(), height()}; }
};

struct Circle {
    Vec2 center;
    double radius = 0;

    bool operator==(const Circle &) const = default;
    Box box() const { return Box::between(center, center).grown(radius); }
};

} // namespace hitlab
