// Flash's BitmapData.hitTest. Each sprite is drawn into a bitmap of its own, and the bitmaps are
// compared where they overlap. The usual recipe asks for alpha 255, so soft edges never collide.

#include "core/collision/flash/snapshot.h"
#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"
#include "core/mask/pixel_rows.h"

namespace hitlab::methods {
namespace {

/// The part of a sprite's bitmap that overlaps the other sprite. It is drawn on demand in bands of rows,
/// because a scan usually ends early.
class PlacedBitmap
{
public:
    static constexpr int bandRows = 32;

    PlacedBitmap(const PosedSprite &sprite, const IntRect &overlap, double thresholdOption)
        : m_sprite(sprite), m_overlap(overlap), m_threshold(static_cast<int>(thresholdOption)),
          m_bands(overlap.height / bandRows + 1)
    {
    }

    int threshold() const { return m_threshold; }
    /// Returns the band (a strip of the bitmap's rows) that holds world row `y`.
    const flash::BitmapData &bandAt(int y) const
    {
        const int index = (y - m_overlap.y) / bandRows;
        std::optional<flash::BitmapData> &band = m_bands[index];
        if (!band)
            band = flash::snapshotOf(m_sprite,
                                     m_overlap.intersected({m_overlap.x, m_overlap.y + index * bandRows,
                                                            m_overlap.width, bandRows}));
        return *band;
    }
    /// The pixels of world row `y`, starting at the overlap's left edge.
    const QRgb *rowAt(int y) const { return pixelRow(bandAt(y).pixels(), (y - m_overlap.y) % bandRows); }
    int alphaAt(QPoint world) const { return qAlpha(rowAt(world.y())[world.x() - m_overlap.x]); }

private:
    const PosedSprite &m_sprite;
    IntRect m_overlap;
    int m_threshold;
    mutable std::vector<std::optional<flash::BitmapData>> m_bands;
};

/// Returns a part of the overlap that holds every pixel at which both sprites' alphas reach their thresholds.
/// Drawing the bitmaps takes most of the time, so for large sprites it pays to draw only that part.
IntRect whereAlphasMeet(const Pair &pair, int thresholdA, int thresholdB)
{
    constexpr qint64 leastArea = 65'536;
    const IntRect overlap = pair.overlap();
    if (overlap.area() < leastArea || thresholdA == 0 || thresholdB == 0)
        return overlap;
    BitMask both = flash::pixelsWithAlpha(pair.a().image(), thresholdA)->posed(pair.a().sampler(), overlap);
    both.intersectWith(
        flash::pixelsWithAlpha(pair.b().image(), thresholdB)->posed(pair.b().sampler(), overlap));
    return both.bounds().translated(overlap.topLeft());
}

/// Scans the overlap for a hit, one band of rows at a time. A band that lies outside `promising` cannot hit,
/// so it is not drawn, but its pixels still count as tested.
template <typename Look>
flash::HitTestScan scanBands(const PlacedBitmap &a, const PlacedBitmap &b, const IntRect &overlap,
                             const IntRect &promising, const Look &look)
{
    flash::HitTestScan scan;
    for (QPoint corner = overlap.topLeft(); corner.y() < overlap.bottom() && !scan.hit;
         corner.ry() += PlacedBitmap::bandRows) {
        const IntRect area =
            overlap.intersected({corner.x(), corner.y(), overlap.width, PlacedBitmap::bandRows});
        const flash::HitTestScan band =
            area.intersected(promising).isEmpty()
                ? flash::HitTestScan{.pixelsTested = area.area()}
                : a.bandAt(corner.y())
                      .hitTest(corner, a.threshold(), b.bandAt(corner.y()), corner, b.threshold(), look);
        scan = {band.hit, scan.pixelsTested + band.pixelsTested};
    }
    return scan;
}

/// Finds the pixel that comes closest to being a hit: the one whose alphas fall least short of the two
/// thresholds. Pixels that are fully transparent in either sprite are ignored.
std::optional<QPoint> nearestToPassing(const PlacedBitmap &a, const PlacedBitmap &b, const Pair &pair)
{
    const IntRect overlap = pair.overlap();
    const IntRect visible = whereAlphasMeet(pair, 1, 1);
    std::optional<QPoint> best;
    int bestMargin = -256;
    for (int y = visible.y; y < visible.bottom(); ++y) {
        const QRgb *rowA = a.rowAt(y);
        const QRgb *rowB = b.rowAt(y);
        for (int x = visible.x; x < visible.right(); ++x) {
            const int alphaA = qAlpha(rowA[x - overlap.x]);
            const int alphaB = qAlpha(rowB[x - overlap.x]);
            const int margin = std::min(alphaA - a.threshold(), alphaB - b.threshold());
            if (alphaA != 0 && alphaB != 0 && margin > bestMargin) {
                bestMargin = margin;
                best = QPoint(x, y);
            }
        }
    }
    return best;
}

QString bitmapReason(const PlacedBitmap &a, const PlacedBitmap &b, const Pair &pair,
                     std::optional<QPoint> hit)
{
    const std::optional<QPoint> telling = hit ? hit : nearestToPassing(a, b, pair);
    if (!telling)
        return Tr::tr("No pixel of the %1 overlap shows in both bitmaps.")
            .arg(sizeText(pair.overlap().width, pair.overlap().height));
    const QString sentence =
        hit ? Tr::tr("At %1 the alphas %2 and %3 reach the thresholds %4 and %5.")
            : Tr::tr("Only soft pixels meet: at best, at %1, the alphas are %2 and %3, and the "
                     "thresholds ask for %4 and %5.");
    return sentence.arg(pixelText(*telling), countText(a.alphaAt(*telling)), countText(b.alphaAt(*telling)),
                        countText(a.threshold()), countText(b.threshold()));
}

Outcome runBitmapHitTest(const Pair &pair, Trial &trial)
{
    for (const IntRect &box : {pair.a().pixelBox(), pair.b().pixelBox()}) {
        if (!flash::BitmapData::fits(box.width, box.height))
            return canvasTooLarge(box.width, box.height);
    }

    const IntRect overlap = pair.overlap();
    const PlacedBitmap a(pair.a(), overlap, trial.option("threshold-a"));
    const PlacedBitmap b(pair.b(), overlap, trial.option("threshold-b"));
    trial.step([&] {
        return Step{0, Tr::tr("The thresholds are %1 and %2.").arg(a.threshold()).arg(b.threshold()),
                    boxesFigure(pair)};
    });
    const IntRect promising =
        trial.isObserved() ? overlap : whereAlphasMeet(pair, a.threshold(), b.threshold());
    const flash::HitTestScan scan = trial.observe([&](auto step) {
        return scanBands(a, b, overlap, promising, [&](QPoint pixel) {
            step([&] {
                return scanStep(2, overlap, pixel, a.alphaAt(pixel), b.alphaAt(pixel),
                                Tr::tr("They need %1 and %2.").arg(a.threshold()).arg(b.threshold()));
            });
        });
    });
    trial.stopClock();

    Outcome outcome = overlap.isEmpty()
                          ? boxesApart(pair)
                          : Outcome{hitIf(scan.hit.has_value()), bitmapReason(a, b, pair, scan.hit)};
    // Include the full area of both bitmaps in the reported work, because Flash draws every pixel of each.
    outcome.work = pair.a().pixelBox().area() + pair.b().pixelBox().area() + scan.pixelsTested;
    outcome.line = scan.hit ? 2 : 3;
    if (trial.wantsFigure() && !overlap.isEmpty()) {
        outcome.figure.legend = Tr::tr("Pixels that reach the thresholds; green: first hit");
        outcome.figure.marks = {boxMark(Ink::A, Box::of(pair.a().pixelBox())),
                                boxMark(Ink::B, Box::of(pair.b().pixelBox()))};
        if (scan.hit)
            outcome.figure.marks.push_back(boxMark(Ink::Found, pixelSquare(*scan.hit)));
        paintPresence(outcome.figure, overlap, [&](QPoint p) {
            return Presence{a.alphaAt(p) >= a.threshold(), b.alphaAt(p) >= b.threshold()};
        });
    }
    return outcome;
}

double bitmapHitTestCost(const Pair &pair, const Trial & /*trial*/)
{
    return static_cast<double>(pair.a().pixelBox().area() + pair.b().pixelBox().area());
}

Result<MoveVerdicts> bitmapMoves(const Pair &pair, const Trial &trial, const Progress &progress)
{
    for (const IntRect &box : {pair.a().pixelBox(), pair.b().pixelBox()}) {
        if (!flash::BitmapData::fits(box.width, box.height))
            return Error{canvasTooLarge(box.width, box.height).reason};
    }
    return MoveVerdicts{collidingMoves(posedAlpha(pair.a(), static_cast<int>(trial.option("threshold-a"))),
                                       posedAlpha(pair.b(), static_cast<int>(trial.option("threshold-b"))),
                                       progress)};
}

} // namespace

Method bitmapHitTest()
{
    return {.id = "bitmap-hit-test",
            .name = Tr::tr("BitmapData.hitTest"),
            .group = MethodGroup::Classic,
            .summary = Tr::tr("Flash's pixel test: hit where both alphas reach their thresholds."),
            .options = {{"threshold-a", Tr::tr("Threshold A"),
                         Tr::tr("The lowest alpha of A that counts; at 0 transparent pixels do too."), 255, 0,
                         255},
                        {"threshold-b", Tr::tr("Threshold B"),
                         Tr::tr("The lowest alpha of B that counts; at 0 transparent pixels do too."), 255, 0,
                         255}},
            .run = runBitmapHitTest,
            .pixelCost = bitmapHitTestCost,
            .moves = bitmapMoves,
            .code = {Tr::tr("draw each sprite into a bitmap of its own"),
                     Tr::tr("for each pixel where the bitmaps overlap:"),
                     Tr::tr("    if both alphas reach their thresholds: return hit"), Tr::tr("return miss")}};
}

} // namespace hitlab::methods
