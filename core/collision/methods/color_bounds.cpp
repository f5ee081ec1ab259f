// The difference-blend trick. On a black canvas A is drawn in red and B over it in cyan with the
// DIFFERENCE blend, so that their overlap turns white. getColorBoundsRect then finds the white.
// The recipe asks for a box wider than 1, and so misses an overlap of one column.

#include "core/collision/flash/bitmap_data.h"
#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"

namespace hitlab::methods {
namespace {

IntRect canvasAroundBoth(const Pair &pair)
{
    return pair.a().pixelBox().united(pair.b().pixelBox()).grown(1);
}

Outcome runColorBounds(const Pair &pair, Trial &trial)
{
    using namespace flash;
    constexpr QRgb black = 0xFF000000;
    constexpr QRgb red = 0xFFFF0000;
    constexpr QRgb cyan = 0xFF00FFFF;
    constexpr QRgb white = 0xFFFFFFFF;

    const IntRect area = canvasAroundBoth(pair);
    if (!BitmapData::fits(area.width, area.height))
        return canvasTooLarge(area.width, area.height);

    const Affine toCanvas = Affine::translation(-Vec2::of(area.topLeft()));
    BitmapData canvas(area.size(), false, black);
    canvas.draw(pair.a().image(), pair.a().toWorld().then(toCanvas), ColorTransform::tint(red, 255));
    canvas.draw(pair.b().image(), pair.b().toWorld().then(toCanvas), ColorTransform::tint(cyan, 255),
                BlendMode::Difference);
    const IntRect found = canvas.getColorBoundsRect(0xFFFFFFFF, white);
    const bool hit = found.width > 1;
    trial.stopClock();

    Outcome outcome{.verdict = hitIf(hit),
                    .work = area.area(),
                    .figure = {.marks = {boxMark(Ink::Guide, Box::of(area))},
                               .raster = canvas.pixels(),
                               .rasterBox = Box::of(area),
                               .legend = Tr::tr("Its canvas: A red, B cyan, overlap white")}};
    const QString canvasSize = sizeText(area.width, area.height);
    if (found.isEmpty()) {
        outcome.reason = Tr::tr("No pixel of the %1 canvas turned white.").arg(canvasSize);
        return outcome;
    }

    const Box foundInWorld = Box::of(found.translated(area.topLeft()));
    outcome.measures = {{"bounds", foundInWorld}};
    outcome.figure.marks.push_back(boxMark(Ink::Found, foundInWorld));
    outcome.reason = hit ? Tr::tr("The white on the %1 canvas spans %2 px, which is wider than 1.")
                               .arg(canvasSize, sizeText(found.width, found.height))
                         : Tr::tr("The white overlap is one column wide (%1 px), and this method needs two.")
                               .arg(sizeText(found.width, found.height));
    return outcome;
}

} // namespace

Method colorBounds()
{
    return {.id = "color-bounds",
            .name = Tr::tr("Difference blend"),
            .group = MethodGroup::Classic,
            .summary =
                Tr::tr("Draws A red and B cyan with the DIFFERENCE blend on a canvas around both, and looks "
                       "for white wider than one column."),
            .run = runColorBounds,
            .pixelCost = [](const Pair &pair, const Trial &) {
                return static_cast<double>(canvasAroundBoth(pair).area());
            }};
}

} // namespace hitlab::methods
