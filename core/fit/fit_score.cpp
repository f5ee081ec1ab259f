// Scores a fit by rasterising its shapes at pixel centres and comparing the result with the mask.

#include "core/fit/fit_score.h"

namespace hitlab {

FitScore scoreFit(const BitMask &mask, std::span<const Shape> shapes)
{
    const RunSet covered = RunSet::coveredBy(shapes);
    BitMask inside(mask.size());
    covered.paint(inside, true);
    const qint64 solid = mask.count();
    const qint64 right = inside.intersectWith(mask);
    return {solid, solid - right, covered.count() - right};
}

FitErrors findFitErrors(const BitMask &mask, std::span<const Shape> shapes)
{
    const IntRect frame = IntRect::of(mask.size());
    IntRect area = frame;
    for (const Shape &shape : shapes)
        area = area.united(boundsOf(shape).roundedOutward());
    area = area.intersected(frame.grown(512));

    const RunSet covered = RunSet::coveredBy(shapes);
    FitErrors errors{area, mask.cropped(area), BitMask(area.size())};
    covered.paint(errors.extra, true, area.topLeft());
    for (int y = 0; y < area.height; ++y) {
        for (const Run run : errors.missed.runs(y))
            errors.extra.fill(y, run, false);
    }
    covered.paint(errors.missed, false, area.topLeft());
    return errors;
}

} // namespace hitlab
