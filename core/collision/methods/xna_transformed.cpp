// The matrix version of XNA's IntersectPixels. Each pixel of A is transformed into B's frame and rounded to
// the nearest pixel of B. The position advances in float32, by one step per column and another per row.
//
// XNA transforms a pixel's top-left corner, not its centre. So swapping A and B can change the verdict, and a
// sprite rotated by 180 degrees is one pixel off.

#include "core/collision/flash/display_object.h"
#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"
#include "core/mask/pixel_rows.h"

#include <QVector2D>

namespace hitlab::methods {
namespace {

struct CarriedPixel {
    QPoint inA;
    QPoint inB;
};

struct TransformedScan {
    std::optional<CarriedPixel> hit;
    qint64 tested = 0;
    qint64 landedInB = 0;
};

/// XNA's Vector2, which is float32.
QVector2D singlePrecision(Vec2 vector)
{
    return {static_cast<float>(vector.x), static_cast<float>(vector.y)};
}

/// Rounds as C#'s Math.Round does: a half goes to the even number. lrint does the same.
QPoint roundedToEven(QVector2D position)
{
    return {static_cast<int>(std::lrint(position.x())), static_cast<int>(std::lrint(position.y()))};
}

/// CalculateBoundingRectangle truncates the box's corner and its size, each toward zero.
IntRect truncatedBox(const PosedSprite &sprite)
{
    const auto whole = [](double value) { return static_cast<int>(flash::withoutNoise(value)); };
    const Box box = sprite.box();
    return {whole(box.left), whole(box.top), whole(box.width()), whole(box.height())};
}

/// XNA's Rectangle.Intersects. It is also true for an empty rectangle that lies inside the other.
bool xnaIntersects(const IntRect &a, const IntRect &b)
{
    return b.x < a.right() && a.x < b.right() && b.y < a.bottom() && a.y < b.bottom();
}

/// Scans A's pixels for one that is not transparent and lands on such a pixel of B. The callback `carry`
/// receives each pixel of A, and its position in B's frame.
template <typename Carry>
TransformedScan intersectTransformed(const QImage &imageA, const QImage &imageB, const Affine &aToB,
                                     const Carry &carry)
{
    const PixelView a(imageA);
    const PixelView b(imageB);
    const IntRect frameA = IntRect::of(imageA.size());
    const IntRect frameB = IntRect::of(imageB.size());
    const QVector2D columnStep = singlePrecision(aToB.mapDirection({1, 0}));
    const QVector2D rowStep = singlePrecision(aToB.mapDirection({0, 1}));

    TransformedScan scan;
    QVector2D rowStart = singlePrecision(aToB.map(Vec2{0, 0}));
    for (int y = 0; y < frameA.height; ++y, rowStart += rowStep) {
        QVector2D position = rowStart;
        for (int x = 0; x < frameA.width; ++x, position += columnStep) {
            ++scan.tested;
            const QPoint inB = roundedToEven(position);
            carry(CarriedPixel{{x, y}, inB}, position);
            if (!frameB.contains(inB))
                continue;
            ++scan.landedInB;
            if (a.alphaAt(x, y) != 0 && b.alphaAt(inB.x(), inB.y()) != 0) {
                scan.hit = CarriedPixel{{x, y}, inB};
                return scan;
            }
        }
    }
    return scan;
}

/// Paints the diagram of what XNA sees: each pixel of A, and whether B is opaque where that pixel lands in
/// B's frame.
void paintCarriedPixels(Figure &figure, const Pair &pair, const Affine &aToB)
{
    const IntRect frameB = IntRect::of(pair.b().size());
    figure.legend = Tr::tr("A's pixels, and where their corners land on B");
    paintPresence(figure, pair.overlap().grown(2), [&](QPoint world) {
        const std::optional<QPoint> inA = pair.a().sampler().framePixelAt(world);
        if (!inA)
            return Presence{};
        const QPoint inB = roundedToEven(singlePrecision(aToB.map(Vec2::of(*inA))));
        return Presence{qAlpha(pair.a().image().pixel(*inA)) != 0,
                        frameB.contains(inB) && qAlpha(pair.b().image().pixel(inB)) != 0};
    });
}

Step carryStep(const Pair &pair, CarriedPixel pixel, QVector2D position)
{
    const bool lands = IntRect::of(pair.b().size()).contains(pixel.inB);
    const QString alphas = lands ? Tr::tr("alpha A %1, B %2")
                                       .arg(qAlpha(pair.a().image().pixel(pixel.inA)))
                                       .arg(qAlpha(pair.b().image().pixel(pixel.inB)))
                                 : Tr::tr("outside B");
    const Ring inA = pair.a().toWorld().map(pixelSquare(pixel.inA).corners());
    const Box done = Box::of(IntRect{0, 0, pair.a().size().width(), pixel.inA.y()});
    return {
        lands ? 4 : 3,
        Tr::tr("A's pixel %1 lands at %2 in B's coordinates, which rounds to %3: %4.")
            .arg(pixelText(pixel.inA), pointText(position.x(), position.y()), pixelText(pixel.inB), alphas),
        {.marks = {{Ink::Guide, OutlineMark{pair.a().toWorld().map(done.corners())}},
                   {Ink::B, OutlineMark{pair.b().corners()}},
                   {Ink::B, OutlineMark{pair.b().toWorld().map(pixelSquare(pixel.inB).corners())}},
                   {Ink::Found, OutlineMark{inA}},
                   {Ink::Found, LabelMark{inA[1], alphas}}}}};
}

Outcome runXnaTransformed(const Pair &pair, Trial &trial)
{
    if (pair.overlap().isEmpty())
        return boxesApart(pair);
    const IntRect boxA = truncatedBox(pair.a());
    const IntRect boxB = truncatedBox(pair.b());
    if (!xnaIntersects(boxA, boxB)) {
        return {.verdict = Verdict::Miss,
                .reason = Tr::tr("Cut down to whole pixels, the boxes do not overlap, so it tests no pixel."),
                .figure = {.marks = {boxMark(Ink::A, Box::of(boxA)), boxMark(Ink::B, Box::of(boxB))}}};
    }

    const Affine aToB = pair.a().toWorld().then(pair.b().toWorld().inverted());
    const TransformedScan scan = trial.observe([&](auto step) {
        return intersectTransformed(pair.a().image(), pair.b().image(), aToB,
                                    [&](CarriedPixel pixel, QVector2D position) {
                                        step([&] { return carryStep(pair, pixel, position); });
                                    });
    });
    trial.stopClock();

    Outcome outcome{.verdict = hitIf(scan.hit.has_value()), .work = scan.tested, .line = scan.hit ? 4 : 5};
    if (scan.hit) {
        outcome.reason =
            Tr::tr("The corner of A's pixel %1 rounds to B's pixel %2, and their alphas are %3 and %4.")
                .arg(pixelText(scan.hit->inA), pixelText(scan.hit->inB),
                     countText(qAlpha(pair.a().image().pixel(scan.hit->inA))),
                     countText(qAlpha(pair.b().image().pixel(scan.hit->inB))));
        outcome.figure.marks = {
            {Ink::B, OutlineMark{pair.b().toWorld().map(pixelSquare(scan.hit->inB).corners())}},
            {Ink::Found, OutlineMark{pair.a().toWorld().map(pixelSquare(scan.hit->inA).corners())}}};
    } else {
        outcome.reason = Tr::tr("Of A's %1, %2 land inside B by their top-left corners, but none where both "
                                "alphas are above 0.")
                             .arg(pixelsText(scan.tested), countText(scan.landedInB));
        outcome.figure.marks = {{Ink::A, OutlineMark{pair.a().corners()}},
                                {Ink::B, OutlineMark{pair.b().corners()}}};
    }
    if (trial.wantsFigure())
        paintCarriedPixels(outcome.figure, pair, aToB);
    return outcome;
}

double xnaTransformedCost(const Pair &pair, const Trial & /*trial*/)
{
    return pair.overlap().isEmpty() ? 0 : static_cast<double>(IntRect::of(pair.a().size()).area());
}

} // namespace

Method xnaTransformed()
{
    return {.id = "xna-transformed",
            .name = Tr::tr("XNA transformed"),
            .group = MethodGroup::Classic,
            .summary = Tr::tr("Carries the corner of each pixel of A into B's coordinates and rounds it. A "
                              "against B can differ from B against A."),
            .run = runXnaTransformed,
            .pixelCost = xnaTransformedCost,
            .moves = doubtAllMoves,
            .code = {Tr::tr("if the boxes are apart: return miss"),
                     Tr::tr("toB = A's matrix, then the inverse of B's"), Tr::tr("for each pixel p of A:"),
                     Tr::tr("    q = round(toB * p); if q is outside B: go on"),
                     Tr::tr("    if A[p].alpha and B[q].alpha: return hit"), Tr::tr("return miss")}};
}

} // namespace hitlab::methods
