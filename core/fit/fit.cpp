#include "core/fit/fit.h"

#include "core/fit/fit_auto.h"
#include "core/fit/fit_boxes.h"
#include "core/fit/fit_polygons.h"
#include "core/fit/fit_primitive.h"

namespace hitlab {

QStringList fitShapeIds()
{
    return {"polygon", "hull", "box", "oriented-box", "circle", "capsule", "boxes", "auto"};
}

std::vector<Shape> fitShapes(const BitMask &mask, const FitOptions &options, const Progress &progress)
{
    // Trim the mask, so that transparent margins cost no time.
    const IntRect solid = mask.bounds();
    if (solid.isEmpty())
        return {};
    const BitMask trimmed = mask.cropped(solid);
    const Cell cell{Box::of(IntRect::of(mask.size()).translated(-solid.topLeft()))};

    std::vector<Shape> shapes;
    if (options.shape == FitShape::Auto) {
        shapes = fitAuto(trimmed, cell, options, progress);
    } else if (options.shape == FitShape::Polygon || options.shape == FitShape::Hull) {
        const std::vector<Polygon> polygons = options.shape == FitShape::Hull
                                                  ? std::vector{fitHull(trimmed, cell, options, progress)}
                                                  : fitPolygons(trimmed, cell, options, progress);
        shapes.assign(polygons.begin(), polygons.end());
    } else if (options.shape == FitShape::Boxes) {
        for (const IntRect &box : fitBoxes(trimmed, options))
            shapes.emplace_back(Box::of(box));
    } else {
        shapes.push_back(fitPrimitive(trimmed, options));
    }
    for (Shape &shape : shapes)
        shape = mapped(shape, Affine::translation(Vec2::of(solid.topLeft())));
    return shapes;
}

} // namespace hitlab
