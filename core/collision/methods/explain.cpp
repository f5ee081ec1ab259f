#include "core/collision/methods/explain.h"

#include "core/base/inks.h"
#include "core/base/text.h"
#include "core/collision/flash/bitmap_data.h"
#include "core/geometry/separation.h"
#include "core/mask/pixel_rows.h"

namespace hitlab::methods {
namespace {

/// Gives the figure a transparent image that covers `area`. Returns how many world pixels one image pixel
/// spans.
int prepareRaster(Figure &figure, const IntRect &area)
{
    constexpr int longestSide = 256;
    const int step = std::max(1, (std::max(area.width, area.height) + longestSide - 1) / longestSide);
    figure.raster = clearImage({(area.width + step - 1) / step, (area.height + step - 1) / step});
    figure.rasterBox =
        Box::of(IntRect{area.x, area.y, figure.raster.width() * step, figure.raster.height() * step});
    return step;
}

Step spanStep(bool isX, const Box &boxA, const Box &boxB)
{
    const auto spanOf = [isX](const Box &box) {
        return isX ? Interval{box.left, box.right} : Interval{box.top, box.bottom};
    };
    const Interval a = spanOf(boxA);
    const Interval b = spanOf(boxB);
    Step step{
        isX ? 1 : 2,
        Tr::tr("In %1, A spans %2 to %3, and B %4 to %5.")
            .arg(isX ? "x" : "y", numberText(a.min), numberText(a.max), numberText(b.min), numberText(b.max)),
        {.marks = {boxMark(Ink::A, boxA), boxMark(Ink::B, boxB)}}};
    const Box both = boxA.united(boxB);
    const auto addBar = [&](Ink ink, Interval span, double aside) {
        const auto at = [&](double along) {
            return isX ? Vec2{along, both.bottom + aside} : Vec2{both.right + aside, along};
        };
        step.figure.marks.push_back({ink, LineMark{at(span.min), at(span.max), LineMark::Style::Bar}});
    };
    addBar(Ink::A, a, both.height() / 30);
    addBar(Ink::B, b, both.height() / 15);
    return step;
}

} // namespace

void offerSpans(const Trial &trial, const Box &a, const Box &b, bool reachesY)
{
    trial.step([&] { return spanStep(true, a, b); });
    if (reachesY)
        trial.step([&] { return spanStep(false, a, b); });
}

QString pixelText(QPoint pixel)
{
    return pointText(pixel.x(), pixel.y());
}

Box pixelSquare(QPoint pixel)
{
    return Box::of(IntRect{pixel.x(), pixel.y(), 1, 1});
}

std::optional<QString> gapText(const Box &a, const Box &b)
{
    const double gap = a.distanceTo(b);
    return gap < 1e-6 ? std::nullopt : std::optional(numberText(gap));
}

Figure boxesFigure(const Pair &pair)
{
    return {.marks = {boxMark(Ink::A, pair.a().box()), boxMark(Ink::B, pair.b().box())},
            .legend = Tr::tr("The box of each posed frame")};
}

Outcome boxesApart(const Pair &pair)
{
    const std::optional<QString> gap = gapText(pair.a().box(), pair.b().box());
    return {.verdict = Verdict::Miss,
            .reason = gap ? Tr::tr("There is no pixel to test, because the boxes are %1 px apart.").arg(*gap)
                          : Tr::tr("There is no pixel to test, because the boxes only touch."),
            .figure = boxesFigure(pair)};
}

Outcome canvasTooLarge(double width, double height)
{
    return {.reason = Tr::tr("It needs a %1 canvas, and a Flash bitmap holds at most %2 pixels.")
                          .arg(sizeText(qRound64(width), qRound64(height)),
                               countText(flash::BitmapData::maxPixels)),
            .line = noLine};
}

Step scanStep(int line, const IntRect &area, QPoint pixel, int alphaA, int alphaB, const QString &detail)
{
    const QString alphas = Tr::tr("alpha A %1, B %2").arg(alphaA).arg(alphaB);
    Step step{line, Tr::tr("Pixel %1: %2. %3").arg(pixelText(pixel), alphas, detail).trimmed()};
    for (const IntRect &behind : {IntRect::fromEdges(area.x, area.y, area.right(), pixel.y()),
                                  IntRect::fromEdges(area.x, pixel.y(), pixel.x(), pixel.y() + 1)}) {
        if (!behind.isEmpty())
            step.figure.marks.push_back({Ink::Guide, FilledMark{Box::of(behind)}});
    }
    step.figure.marks.push_back(boxMark(Ink::Guide, Box::of(area)));
    step.figure.marks.push_back(boxMark(Ink::Found, pixelSquare(pixel)));
    step.figure.marks.push_back({Ink::Found, LabelMark{Vec2::of(pixel + QPoint(1, 0)), alphas}});
    step.figure.focus = Box::of(area);
    return step;
}

Step canvasStep(int line, const QString &values, const QImage &canvas, const Box &inWorld)
{
    return {line, values, {.marks = {boxMark(Ink::Guide, inWorld)}, .raster = canvas, .rasterBox = inWorld}};
}

void paintPresence(Figure &figure, const IntRect &area, const std::function<Presence(QPoint)> &presenceAt)
{
    const int step = prepareRaster(figure, area);
    for (int y = 0; y < figure.raster.height(); ++y) {
        QRgb *row = writableRow(figure.raster, y);
        for (int x = 0; x < figure.raster.width(); ++x) {
            const Presence here = presenceAt(area.topLeft() + QPoint(x, y) * step);
            if (here.a && here.b)
                row[x] = inks::colliding;
            else if (here.a || here.b)
                row[x] = here.a ? inks::spriteA : inks::spriteB;
        }
    }
}

Figure solidPixelsFigure(const Pair &pair)
{
    Figure figure{.legend = Tr::tr("Solid pixels: A blue, B orange, both pink")};
    const IntRect area = pair.overlap();
    const int step = prepareRaster(figure, area);
    const auto paint = [&](const PosedSprite &sprite, QRgb ink) {
        const auto solid = sprite.silhouette();
        for (int y = 0; y < figure.raster.height(); ++y) {
            QRgb *row = writableRow(figure.raster, y);
            const auto stain = [&](int x, int u, int v) {
                if (solid->mask().testInside(u, v)) {
                    QRgb &pixel = row[(x - area.x) / step];
                    pixel = pixel == 0 ? ink : inks::colliding;
                }
            };
            sprite.sampler().forEachInRow(area.y + y * step, {area.x, area.right()}, stain, step);
        }
    };
    paint(pair.a(), inks::spriteA);
    paint(pair.b(), inks::spriteB);
    return figure;
}

} // namespace hitlab::methods
