// IntersectPixels, from Microsoft's XNA collision tutorial. Each frame is an upright rectangle of
// pixels. Their intersection is scanned row by row until both alphas are not zero.

#include "core/collision/methods/explain.h"
#include "core/collision/methods/methods.h"
#include "core/mask/pixel_rows.h"

namespace hitlab::methods {
namespace {

/// A frame where XNA puts it. C#'s (int) cast truncates toward zero.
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

std::optional<QPoint> intersectPixels(const UprightFrame &a, const UprightFrame &b, qint64 &tested)
{
    const IntRect shared = a.rect.intersected(b.rect);
    for (int y = shared.y; y < shared.bottom(); ++y) {
        for (int x = shared.x; x < shared.right(); ++x) {
            ++tested;
            if (a.alphaAt({x, y}) != 0 && b.alphaAt({x, y}) != 0)
                return QPoint(x, y);
        }
    }
    return std::nullopt;
}

/// "A's rotation and flip", or nothing for a pose that XNA can follow.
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
        finding =
            Tr::tr("There is nothing to scan, because %1").arg(gapClause(Box::of(a.rect), Box::of(b.rect)));
    } else {
        finding = Tr::tr("At every pixel of the %1 intersection one of the alphas is 0").arg(size);
    }

    QStringList ignored{ignoredParts(Tr::tr("A"), pair.a().pose()),
                        ignoredParts(Tr::tr("B"), pair.b().pose())};
    ignored.removeAll(QString());
    if (ignored.isEmpty())
        return finding + u'.';
    return Tr::tr("%1; it ignores %2.").arg(finding, ignored.join(Tr::tr(" and ")));
}

Outcome runXna(const Pair &pair, Trial &trial)
{
    const UprightFrame a(pair.a());
    const UprightFrame b(pair.b());
    qint64 tested = 0;
    const std::optional<QPoint> hit = intersectPixels(a, b, tested);
    trial.stopClock();

    Outcome outcome{hitIf(hit.has_value()), xnaReason(pair, a, b, hit), tested};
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
            .pixelCost = xnaCost};
}

} // namespace hitlab::methods
