#pragma once

#include "core/geometry/primitives.h"

namespace hitlab {

/// (cos, sin) of an angle in degrees, clockwise on screen.
/// Exact at multiples of 90, and the same bits on every CPU and C library.
Vec2 directionAt(double degrees);
/// The angle of a direction in degrees, in (-180, 180]. The inverse of directionAt().
double degreesOf(Vec2 direction);

/// A 2D matrix with Flash's names: x' = a x + c y + tx, y' = b x + d y + ty.
struct Affine {
    double a = 1;
    double b = 0;
    double c = 0;
    double d = 1;
    double tx = 0;
    double ty = 0;

    static Affine translation(Vec2 by) { return {1, 0, 0, 1, by.x, by.y}; }
    static Affine scaling(double x, double y) { return {x, 0, 0, y, 0, 0}; }
    static Affine rotation(double degrees);

    bool operator==(const Affine &) const = default;
    Vec2 map(Vec2 point) const { return mapDirection(point) + Vec2{tx, ty}; }
    Vec2 mapDirection(Vec2 v) const { return {a * v.x + c * v.y, b * v.x + d * v.y}; }
    Ring map(const Ring &points) const;
    /// Transforms the box's corners, and returns the axis-aligned box around them.
    Box mapBox(const Box &box) const;

    double determinant() const { return a * d - b * c; }
    /// Returns the inverse matrix. Its entries are not finite if the determinant is 0.
    Affine inverted() const;
    /// Returns the matrix that applies this transform first and `next` afterwards.
    Affine then(const Affine &next) const;
};

} // namespace hitlab
