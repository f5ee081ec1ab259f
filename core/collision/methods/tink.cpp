// tink's HitTest.complexHitTestObject: the difference-blend trick on a canvas that covers only the
// intersection of the boxes, with `accuracy` samples a pixel. A is drawn red and B white, so their
// overlap turns cyan.

#include "core/collision/flash/bitmap_data.h"
#include "core/collision/flash/display_object.h"
#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"

namespace hitlab::methods {
namespace {

constexpr QRgb tinkOverlapColor = 0xFF00FFFF;

QString tinkReason(const flash::BitmapData &canvas, const IntRect &cyan, const Box &inWorld)
{
    const QString size = sizeText(canvas.rect().width, canvas.rect().height);
    if (!cyan.isEmpty()) {
        return Tr::tr("Cyan spans %1 of the %2 cells, which is %3 x %4 px at %5.")
            .arg(sizeText(cyan.width, cyan.height), size, numberText(inWorld.width()),
                 numberText(inWorld.height()), pointText(inWorld.left, inWorld.top));
    }
    if (canvas.pixels().pixel(0, 0) == tinkOverlapColor) {
        return Tr::tr(
                   "The only cyan cell of the %1 canvas is (0, 0), and for that Flash's getColorBoundsRect "
                   "returns an empty rectangle.")
            .arg(size);
    }
    return Tr::tr("No cell of the %1 canvas turned cyan.").arg(size);
}

Outcome runTink(const Pair &pair, Trial &trial)
{
    using namespace flash;
    if (!flash::hitTestObject(pair.a().box(), pair.b().box()))
        return boxesApart(pair);

    const double accuracy = trial.option("accuracy");
    const Box shared = pair.a().box().intersected(pair.b().box());
    const double width = std::trunc(withoutNoise(shared.width() * accuracy));
    const double height = std::trunc(withoutNoise(shared.height() * accuracy));
    if (width < 1 || height < 1) {
        trial.stopClock();
        return {.verdict = Verdict::Miss,
                .reason =
                    Tr::tr("The boxes share %1 x %2 px, which at accuracy %3 is less than one cell across.")
                        .arg(numberText(std::max(shared.width(), 0.0)),
                             numberText(std::max(shared.height(), 0.0)), numberText(accuracy)),
                .figure = boxesFigure(pair)};
    }
    if (!BitmapData::fits(width, height))
        return canvasTooLarge(width, height);

    const Affine toCanvas = Affine::translation(-shared.topLeft()).then(Affine::scaling(accuracy, accuracy));
    BitmapData canvas({static_cast<int>(width), static_cast<int>(height)}, false, 0xFF000000);
    canvas.draw(pair.a().image(), pair.a().toWorld().then(toCanvas), {.offsets = {255, -255, -255, 255}});
    canvas.draw(pair.b().image(), pair.b().toWorld().then(toCanvas), {.offsets = {255, 255, 255, 255}},
                BlendMode::Difference);
    const IntRect cyan = canvas.getColorBoundsRect(0xFFFFFFFF, tinkOverlapColor);
    trial.stopClock();

    const Affine toWorld =
        Affine::scaling(1 / accuracy, 1 / accuracy).then(Affine::translation(shared.topLeft()));
    const Box cyanInWorld = toWorld.mapBox(Box::of(cyan));
    const Box canvasInWorld = toWorld.mapBox(Box::of(canvas.rect()));
    Outcome outcome{.verdict = hitIf(!cyan.isEmpty()),
                    .reason = tinkReason(canvas, cyan, cyanInWorld),
                    .work = canvas.rect().area(),
                    .figure = {.marks = {boxMark(Ink::Guide, canvasInWorld)},
                               .raster = canvas.pixels(),
                               .rasterBox = canvasInWorld,
                               .legend = Tr::tr("Its canvas: A red, B white, overlap cyan")}};
    if (!cyan.isEmpty()) {
        outcome.measures = {{"bounds", cyanInWorld}};
        outcome.figure.marks.push_back(boxMark(Ink::Found, cyanInWorld));
    }
    return outcome;
}

double tinkCost(const Pair &pair, const Trial &trial)
{
    return static_cast<double>(pair.overlap().area()) * trial.option("accuracy") * trial.option("accuracy");
}

} // namespace

Method tink()
{
    return {.id = "tink",
            .name = Tr::tr("tink's HitTest"),
            .group = MethodGroup::Classic,
            .summary = Tr::tr(
                "The difference blend on a canvas of only the boxes' intersection, at a chosen accuracy."),
            .options = {{"accuracy", Tr::tr("Accuracy"),
                         Tr::tr("Samples per pixel: below 1 is quicker and coarser, above 1 finer."), 1, 1e-6,
                         1e6, false}},
            .run = runTink,
            .pixelCost = tinkCost};
}

} // namespace hitlab::methods
