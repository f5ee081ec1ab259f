// tink's HitTest.complexHitTestObject: A is drawn in red, and B over it in white with the DIFFERENCE blend,
// so their overlap turns cyan. The canvas covers only the intersection of the sprites' boxes, with `accuracy`
// samples a pixel.

#include "core/collision/flash/bitmap_data.h"
#include "core/collision/flash/display_object.h"
#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"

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
    if (canvas.pixel({0, 0}) == tinkOverlapColor) {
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
                .figure = boxesFigure(pair),
                .line = 1};
    }
    if (!BitmapData::fits(width, height))
        return canvasTooLarge(width, height);

    const Affine toCanvas = Affine::translation(-shared.topLeft()).then(Affine::scaling(accuracy, accuracy));
    BitmapData canvas({static_cast<int>(width), static_cast<int>(height)}, false, 0xFF000000);
    const Affine toWorld =
        Affine::scaling(1 / accuracy, 1 / accuracy).then(Affine::translation(shared.topLeft()));
    const Box canvasInWorld = toWorld.mapBox(Box::of(canvas.rect()));
    const auto show = [&](int line, const auto &values) {
        trial.step([&] { return canvasStep(line, values(), canvas.pixels(), canvasInWorld); });
    };
    show(2, [&] {
        return Tr::tr("At accuracy %1, the %2 x %3 px that the boxes share are %4 cells.")
            .arg(numberText(accuracy), numberText(shared.width()), numberText(shared.height()),
                 sizeText(canvas.rect().width, canvas.rect().height));
    });
    canvas.draw(pair.a().image(), pair.a().toWorld().then(toCanvas), {.offsets = {255, -255, -255, 255}});
    show(3, [] { return Tr::tr("Each cell takes the pixel of A under its centre, as (255, 0, 0)."); });
    canvas.draw(pair.b().image(), pair.b().toWorld().then(toCanvas), {.offsets = {255, 255, 255, 255}},
                BlendMode::Difference);
    show(4,
         [] { return Tr::tr("White on black stays white. On red, the difference is cyan (0, 255, 255)."); });
    const IntRect cyan = canvas.getColorBoundsRect(0xFFFFFFFF, tinkOverlapColor);
    trial.stopClock();

    const Box cyanInWorld = toWorld.mapBox(Box::of(cyan));

    Outcome outcome{.verdict = hitIf(!cyan.isEmpty()),
                    .reason = tinkReason(canvas, cyan, cyanInWorld),
                    .work = canvas.rect().area(),
                    .figure = {.marks = {boxMark(Ink::Guide, canvasInWorld)},
                               .raster = trial.wantsFigure() ? canvas.pixels() : QImage(),
                               .rasterBox = canvasInWorld,
                               .legend = Tr::tr("Its canvas: A red, B white, overlap cyan")},
                    .line = cyan.isEmpty() ? 6 : 5};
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

/// Returns the world pixels that lie well inside the sprite, about two pixels or more from any fully
/// transparent pixel.
PlacedMask deepPixels(const PosedSprite &sprite)
{
    const auto depth =
        static_cast<int>(std::ceil(2.25 / std::min(sprite.pose().scale.x, sprite.pose().scale.y)));
    BitMask deep = BitMask::fromAlpha(sprite.image(), 1);
    for (int round = 0; round < depth; ++round) {
        for (const QPoint side : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            deep.intersectWith(deep.cropped(IntRect::of(deep.size()).translated(side)));
    }
    return {sprite.pixelBox().topLeft(), poseMask(deep, sprite.sampler(), sprite.pixelBox())};
}

/// Computes the verdict for every whole-pixel offset of sprite B. If the canvas's pixels line up with the
/// world's, an offset surely hits when two pixels side by side collide, and surely misses when no pixel
/// collides.
Result<MoveVerdicts> tinkMoves(const Pair &pair, const Trial &trial, const Progress &progress)
{
    const auto isOnTheGrid = [](const PosedSprite &sprite) {
        return sprite.box() == Box::of(sprite.pixelBox());
    };
    const IntRect largest = IntRect::of(pair.a().pixelBox().size().boundedTo(pair.b().pixelBox().size()));
    if (trial.option("accuracy") != 1 || !flash::BitmapData::fits(largest.width, largest.height))
        return doubtAllMoves(pair, trial, progress);
    // If the canvas's pixels do not line up with the world's, count an offset as a sure hit only when the
    // sprites overlap by a few pixels. Such an overlap covers several canvas pixels at any alignment.
    if (!isOnTheGrid(pair.a()) || !isOnTheGrid(pair.b()))
        return MoveVerdicts{collidingMoves(deepPixels(pair.a()), deepPixels(pair.b()), progress),
                            doubtAllMoves(pair, trial, progress)->doubts};

    const PlacedMask a = posedAlpha(pair.a(), 1);
    const PlacedMask b = posedAlpha(pair.b(), 1);
    return MoveVerdicts{wideMoves(a, b, progress), collidingMoves(a, b, progress)};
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
            .pixelCost = tinkCost,
            .moves = tinkMoves,
            .code = {Tr::tr("if the boxes are apart: return miss"),
                     Tr::tr("if they share less than one cell: return miss"),
                     Tr::tr("canvas = black, the shared part times accuracy"), Tr::tr("draw A in red"),
                     Tr::tr("draw B in white, with the DIFFERENCE blend"),
                     Tr::tr("if getColorBoundsRect(cyan) is not empty: return hit"), Tr::tr("return miss")}};
}

} // namespace hitlab::methods
