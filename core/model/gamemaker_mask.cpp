#include "core/model/gamemaker_mask.h"
#include "core/geometry/affine.h"

namespace hitlab {

Shape shapeOfMask(GameMakerMask type, const IntRect &box)
{
    const Box bounds = Box::of(box);
    if (type == GameMakerMask::Rectangle || type == GameMakerMask::RotatedRectangle)
        return bounds;
    if (type == GameMakerMask::Ellipse && box.width == box.height)
        return Circle{bounds.center(), bounds.width() / 2};
    const int sides = type == GameMakerMask::Diamond ? 4 : 32;
    Polygon polygon;
    for (int side = 0; side < sides; ++side) {
        const Vec2 way = directionAt(360.0 * side / sides);
        polygon.outline.push_back(bounds.center()
                                  + Vec2{way.x * bounds.width(), way.y * bounds.height()} / 2);
    }
    return polygon;
}

std::optional<GameMakerMask> maskTypeOf(const Shape &shape)
{
    const Box bounds = boundsOf(shape);
    const Ring outline = asPolygon(shape).outline;
    // Tests whether all of the outline's vertices lie on the curve measure(|x|, |y|) = 1, such as an ellipse
    // or a diamond. x and y are scaled to run from -1 to 1 across the shape's bounds.
    const auto allCorners = [&](const auto &measure) {
        return std::ranges::all_of(outline, [&](Vec2 point) {
            const Vec2 off = point - bounds.center();
            return std::abs(
                       measure(std::abs(2 * off.x / bounds.width()), std::abs(2 * off.y / bounds.height()))
                       - 1)
                   < 0.01;
        });
    };
    if (outline.size() == 4 && allCorners([](double x, double y) { return x * y; }))
        return GameMakerMask::Rectangle;
    if (!allCorners([](double x, double y) { return std::hypot(x, y); }))
        return std::nullopt;
    return outline.size() == 4    ? std::optional(GameMakerMask::Diamond)
           : outline.size() >= 16 ? std::optional(GameMakerMask::Ellipse)
                                  : std::nullopt;
}

} // namespace hitlab
