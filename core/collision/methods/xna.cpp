// IntersectPixels, from Microsoft's XNA collision tutorial. Each frame is an upright rectangle of pixels.
// Their intersection is scanned row by row for a pixel where both alphas are above 0.

#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"
#include "core/mask/pixel_rows.h"

namespace hitlab::methods {
namespace {

/// A frame and the rectangle in which XNA places it. The position is truncated toward zero, as by C#'s (int)
/// cast.
struct UprightFrame {
    explicit UprightFrame(const PosedSprite &sprite) : pixels(sprite.image())
    {
        const Vec2 corner = sprite.pose().position - sprite.pivot();
        rect = {static_cast<int>(corner.x), static_cast<int>(corner.y), sprite.size().width(),
                sprite.size().height()};
    }

    int alphaAt(QPoint world) const { return pixels.alphaAt(world.x() - rect.x, world.y() - rect.y); }

    PixelView pixels;
    IntRect rect;
};

Step xnaStep(const UprightFrame &a, const UprightFrame &b, QPoint pixel)
{
    const auto index = [&](const UprightFrame &frame) {
        const QPoint own = pixel - frame.rect.topLeft();
        return QStringLiteral("%1 + %2 * %3 = %4")
            .arg(own.x())
            .arg(own.y())
            .arg(frame.rect.width)
            .arg(own.x() + own.y() * frame.rect.width);
    };
    return scanStep(4, a.rect.intersected(b.rect), pixel, a.alphaAt(pixel), b.alphaAt(pixel),
                    Tr::tr("\ni = %1\nj = %2").arg(index(a), index(b)));
}

template <typename Observer>
std::optional<QPoint> intersectPixels(const UprightFrame &a, const UprightFrame &b, qint64 &tested,
                                      Observer step)
{
    const IntRect shared = a.rect.intersected(b.rect);
    for (int y = shared.y; y < shared.bottom(); ++y) {
        for (int x = shared.x; x < shared.right(); ++x) {
            ++tested;
            step([&] { return xnaStep(a, b, {x, y}); });
            if (a.alphaAt({x, y}) != 0 && b.alphaAt({x, y}) != 0)
                return QPoint(x, y);
        }
    }
    return std::nullopt;
}

/// Names the parts of a pose that XNA ignores, such as "A's rotation and flip". Empty if it ignores none.
QString ignoredParts(const QString &label, const Pose &pose)
{
    QStringList parts;
    if (pose.isRotated())
        parts.append(Tr::tr("rotation"));
    if (pose.isScaled())
        parts.append(Tr::tr("scale"));
    if (pose.isFlipped())
        parts.append(Tr::tr("flip"));
    return parts.isEmpty() ? QString() : Tr::tr("%1's %2").arg(label, parts.join(Tr::tr(" and ")));
}

QString xnaReason(const Pair &pair, const UprightFrame &a, const UprightFrame &b, std::optional<QPoint> hit)
{
    const IntRect shared = a.rect.intersected(b.rect);
    const QString size = sizeText(shared.width, shared.height);
    QString finding;
    if (hit) {
        finding = Tr::tr("The scan of the %1 intersection stops at %2, where the alphas are %3 and %4")
                      .arg(size, pixelText(*hit), countText(a.alphaAt(*hit)), countText(b.alphaAt(*hit)));
    } else if (shared.isEmpty()) {
        const std::optional<QString> gap = gapText(Box::of(a.rect), Box::of(b.rect));
        finding = gap ? Tr::tr("There is nothing to scan, because the boxes are %1 px apart").arg(*gap)
                      : Tr::tr("There is nothing to scan, because the boxes only touch");
    } else {
        finding = Tr::tr("At every pixel of the %1 intersection one of the alphas is 0").arg(size);
    }

    QStringList ignored{ignoredParts(Tr::tr("A"), pair.a().pose()),
                        ignoredParts(Tr::tr("B"), pair.b().pose())};
    ignored.removeAll(QString());
    if (ignored.isEmpty())
        return Tr::tr("%1.").arg(finding);
    return Tr::tr("%1; it ignores %2.").arg(finding, ignored.join(Tr::tr(" and ")));
}

Outcome runXna(const Pair &pair, Trial &trial)
{
    const UprightFrame a(pair.a());
    const UprightFrame b(pair.b());
    qint64 tested = 0;
    trial.step([&] {
        const IntRect shared = a.rect.intersected(b.rect);
        return Step{0,
                    Tr::tr("The upright frames share %1 px.").arg(sizeText(shared.width, shared.height)),
                    {.marks = {boxMark(Ink::A, Box::of(a.rect)), boxMark(Ink::B, Box::of(b.rect))}}};
    });
    const std::optional<QPoint> hit =
        trial.observe([&](auto step) { return intersectPixels(a, b, tested, step); });
    trial.stopClock();

    Outcome outcome{hitIf(hit.has_value()), xnaReason(pair, a, b, hit), tested};
    outcome.line = hit ? 4 : 5;
    Figure &figure = outcome.figure;
    figure.marks = {boxMark(Ink::A, Box::of(a.rect)), boxMark(Ink::B, Box::of(b.rect))};
    if (hit)
        figure.marks.push_back(boxMark(Ink::Found, pixelSquare(*hit)));
    if (trial.wantsFigure()) {
        figure.legend = Tr::tr("The frames as XNA places them; green: first hit");
        paintPresence(figure, a.rect.united(b.rect), [&](QPoint p) {
            return Presence{a.rect.contains(p) && a.alphaAt(p) != 0, b.rect.contains(p) && b.alphaAt(p) != 0};
        });
    }
    return outcome;
}

double xnaCost(const Pair &pair, const Trial & /*trial*/)
{
    return static_cast<double>(UprightFrame(pair.a()).rect.intersected(UprightFrame(pair.b()).rect).area());
}

Result<MoveVerdicts> xnaMoves(const Pair &pair, const Trial & /*trial*/, const Progress &progress)
{
    const PlacedMask a(UprightFrame(pair.a()).rect.topLeft(), BitMask::fromAlpha(pair.a().image(), 1));
    const PlacedMask corners = collidingMoves(a, {{}, BitMask::fromAlpha(pair.b().image(), 1)}, progress);
    // `corners` holds the positions of B's top left corner that give a hit. Convert them to offsets from B's
    // current position. This is not a plain shift: XNA truncates positions toward zero, so the offsets just
    // either side of 0 give the same position.
    const Vec2 corner = pair.b().pose().position - pair.b().pivot();
    PlacedMask moves(corners.area().translated(-corner.pixel()).grown(1));
    const IntRect area = moves.area();
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (corners.test({static_cast<int>(corner.x + x), static_cast<int>(corner.y + y)}))
                moves.bits.set(x - area.x, y - area.y);
        }
    }
    return MoveVerdicts{moves};
}

} // namespace

Method xna()
{
    return {.id = "xna",
            .name = Tr::tr("XNA per-pixel"),
            .group = MethodGroup::Classic,
            .summary =
                Tr::tr("Scans the intersection of two upright rectangles for a pixel where both alphas are "
                       "not 0. Knows no rotation, scale or flip."),
            .run = runXna,
            .pixelCost = xnaCost,
            .moves = xnaMoves,
            .code = {Tr::tr("shared = the intersection of the two rectangles"),
                     Tr::tr("for each y, x in shared:"), "    i = (x - A.left) + (y - A.top) * A.width",
                     "    j = (x - B.left) + (y - B.top) * B.width",
                     Tr::tr("    if A[i].alpha and B[j].alpha: return hit"), Tr::tr("return miss")}};
}

} // namespace hitlab::methods
