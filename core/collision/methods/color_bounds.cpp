// Flash collision detection by blending colours. On a black canvas, sprite A is drawn in red. Sprite B is
// drawn over it in cyan with the DIFFERENCE blend mode, which turns their overlap white. getColorBoundsRect
// then finds the box around the white pixels. The usual Flash code reports a hit only if that box is more
// than 1 pixel wide, so it misses an overlap that is one column wide.

#include "core/collision/flash/bitmap_data.h"
#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"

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

    // Only the overlap can turn white, so the rest of the canvas is drawn only when a figure is wanted.
    const IntRect drawn = trial.wantsFigure() ? area : pair.overlap().grown(1);
    const Affine toCanvas = Affine::translation(-Vec2::of(drawn.topLeft()));
    BitmapData canvas(drawn.size(), false, black);
    const auto show = [&](int line, const char *values) {
        trial.step([&] { return canvasStep(line, Tr::tr(values), canvas.pixels(), Box::of(area)); });
    };
    show(0, QT_TRANSLATE_NOOP("hitlab", "Black is (0, 0, 0)."));
    canvas.draw(pair.a().image(), pair.a().toWorld().then(toCanvas), ColorTransform::tint(red, 255));
    show(1, QT_TRANSLATE_NOOP("hitlab", "Every pixel of A with any alpha is now (255, 0, 0)."));
    canvas.draw(pair.b().image(), pair.b().toWorld().then(toCanvas), ColorTransform::tint(cyan, 255),
                BlendMode::Difference);
    show(2, QT_TRANSLATE_NOOP(
                "hitlab",
                "Cyan (0, 255, 255) on black stays cyan. On red, the difference is white (255, 255, 255)."));
    const IntRect found = canvas.getColorBoundsRect(0xFFFFFFFF, white);
    const bool hit = found.width > 1;
    trial.step([&] {
        Step step = canvasStep(3, Tr::tr("The white spans %1 px.").arg(sizeText(found.width, found.height)),
                               canvas.pixels(), Box::of(area));
        if (!found.isEmpty())
            step.figure.marks.push_back(boxMark(Ink::Found, Box::of(found.translated(area.topLeft()))));
        return step;
    });
    trial.stopClock();

    Outcome outcome{.verdict = hitIf(hit),
                    .work = area.area(),
                    .figure = {.marks = {boxMark(Ink::Guide, Box::of(area))},
                               .raster = trial.wantsFigure() ? canvas.pixels() : QImage(),
                               .rasterBox = Box::of(drawn),
                               .legend = Tr::tr("Its canvas: A red, B cyan, overlap white")},
                    .line = hit ? 4 : 5};
    const QString canvasSize = sizeText(area.width, area.height);
    if (found.isEmpty()) {
        outcome.reason = Tr::tr("No pixel of the %1 canvas turned white.").arg(canvasSize);
        return outcome;
    }

    const Box foundInWorld = Box::of(found.translated(drawn.topLeft()));
    outcome.measures = {{"bounds", foundInWorld}};
    outcome.figure.marks.push_back(boxMark(Ink::Found, foundInWorld));
    outcome.reason = hit ? Tr::tr("The white on the %1 canvas spans %2 px, which is wider than 1.")
                               .arg(canvasSize, sizeText(found.width, found.height))
                         : Tr::tr("The white overlap is one column wide (%1 px), and this method needs two.")
                               .arg(sizeText(found.width, found.height));
    return outcome;
}

/// Computes the verdict for every whole-pixel offset of sprite B. A hit needs an overlap more than 1 pixel
/// wide, so an offset surely hits if two horizontally adjacent pixels both collide. For the few other offsets
/// at which pixels collide, the overlap's width is measured directly.
Result<MoveVerdicts> colorBoundsMoves(const Pair &pair, const Trial & /*trial*/, const Progress &progress)
{
    const PlacedMask a = posedAlpha(pair.a(), 1);
    const PlacedMask b = posedAlpha(pair.b(), 1);
    PlacedMask rest = collidingMoves(a, b, progress);
    if (!flash::BitmapData::fits(rest.bits.width() + 2, rest.bits.height() + 2))
        return Error{canvasTooLarge(rest.bits.width() + 2, rest.bits.height() + 2).reason};
    PlacedMask hits = wideMoves(a, b, progress);
    rest.bits.subtract(hits.bits);
    for (int y = 0; y < rest.bits.height() && !progress.isCancelled(); ++y) {
        for (const Run run : rest.bits.runs(y)) {
            for (int x = run.begin; x < run.end; ++x) {
                const QPoint move = rest.corner + QPoint(x, y);
                const IntRect shared = a.area().intersected(b.area().translated(move));
                BitMask white = a.over(shared).bits;
                white.intersectWith(b.over(shared.translated(-move)).bits);
                hits.bits.fill(y, {x, x + 1}, white.bounds().width > 1);
            }
        }
    }
    return MoveVerdicts{hits};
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
            .pixelCost = [](const Pair &pair,
                            const Trial &) { return static_cast<double>(canvasAroundBoth(pair).area()); },
            .moves = colorBoundsMoves,
            .code = {Tr::tr("canvas = black, around both sprites"), Tr::tr("draw A in red"),
                     Tr::tr("draw B in cyan, with the DIFFERENCE blend"), "box = getColorBoundsRect(white)",
                     Tr::tr("if box.width > 1: return hit"), Tr::tr("return miss")}};
}

} // namespace hitlab::methods
