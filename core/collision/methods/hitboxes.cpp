// The designer's own shapes. Every hitbox of A is tried against every one of B whose kind it meets.

#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"
#include "core/geometry/polygon_ops.h"
#include "core/geometry/shape_overlap.h"
#include "core/split/split.h"

namespace hitlab::methods {
namespace {

struct HitboxMeeting {
    const Hitbox *a = nullptr;
    const Hitbox *b = nullptr;
    /// Where they overlap, if they do.
    std::optional<Vec2> point;
};

QString hitboxText(const Hitbox &hitbox)
{
    return hitbox.name == hitbox.kind ? QStringLiteral("'%1'").arg(hitbox.name)
                                      : QStringLiteral("'%1' (%2)").arg(hitbox.name, hitbox.kind);
}

/// Sprites from two projects meet when either project says so.
bool kindsMeet(const Pair &pair, const QString &a, const QString &b)
{
    return pair.a().kinds().meet(a, b) || pair.b().kinds().meet(a, b);
}

QString missReason(const Pair &pair, const QList<Hitbox> &ofA, const QList<Hitbox> &ofB)
{
    HitboxMeeting nearest;
    double shortest = std::numeric_limits<double>::infinity();
    for (const Hitbox &a : ofA) {
        for (const Hitbox &b : ofB) {
            if (!kindsMeet(pair, a.kind, b.kind)) {
                if (findOverlap(a.shape, b.shape))
                    return Tr::tr("A's %1 overlaps B's %2, but those kinds do not meet.")
                        .arg(hitboxText(a), hitboxText(b));
            } else if (boundsOf(a.shape).distanceTo(boundsOf(b.shape)) < shortest) {
                const double gap = gapBetween(a.shape, b.shape);
                nearest = gap < shortest ? HitboxMeeting{&a, &b} : nearest;
                shortest = std::min(gap, shortest);
            }
        }
    }
    if (!nearest.a)
        return Tr::tr("No kind of A's hitboxes, such as %1, meets one of B's, such as %2.")
            .arg(ofA.first().kind, ofB.first().kind);
    if (shortest < 1e-6)
        return Tr::tr("A's %1 and B's %2 only touch.").arg(hitboxText(*nearest.a), hitboxText(*nearest.b));
    return Tr::tr("The nearest that can meet, A's %1 and B's %2, are %3 px apart.")
        .arg(hitboxText(*nearest.a), hitboxText(*nearest.b), numberText(shortest));
}

void addOutlines(Figure &figure, Ink ink, const Hitbox &hitbox)
{
    const Polygon polygon = asPolygon(hitbox.shape);
    for (size_t i = 0; i < polygon.ringCount(); ++i)
        figure.marks.push_back({ink, OutlineMark{polygon.ring(i)}});
}

Step meetingStep(const Hitbox &a, const Hitbox &b, bool canMeet)
{
    const QString text =
        canMeet ? Tr::tr("A's %1 against B's %2.") : Tr::tr("A's %1 and B's %2: those kinds do not meet.");
    Step step{canMeet ? 3 : 2, text.arg(hitboxText(a), hitboxText(b))};
    addOutlines(step.figure, Ink::A, a);
    addOutlines(step.figure, Ink::B, b);
    return step;
}

HitboxMeeting firstMeeting(const Pair &pair, const QList<Hitbox> &ofA, const QList<Hitbox> &ofB,
                           const Trial &trial, qint64 &tested)
{
    for (const Hitbox &a : ofA) {
        for (const Hitbox &b : ofB) {
            const bool canMeet = kindsMeet(pair, a.kind, b.kind);
            trial.step([&] { return meetingStep(a, b, canMeet); });
            if (!canMeet)
                continue;
            ++tested;
            if (const std::optional<Vec2> point = findOverlap(a.shape, b.shape))
                return {&a, &b, point};
        }
    }
    return {};
}

Outcome runHitboxes(const Pair &pair, Trial &trial)
{
    const QList<Hitbox> ofA = pair.a().worldHitboxes();
    const QList<Hitbox> ofB = pair.b().worldHitboxes();
    if (ofA.isEmpty() && ofB.isEmpty())
        return {.reason = Tr::tr("Neither %1 nor %2 has a hitbox on this frame.")
                              .arg(pair.a().name(), pair.b().name())};
    if (ofA.isEmpty() || ofB.isEmpty())
        return {
            .reason =
                Tr::tr("%1 has no hitbox on this frame.").arg((ofA.isEmpty() ? pair.a() : pair.b()).name())};

    Outcome outcome;
    const HitboxMeeting meeting = firstMeeting(pair, ofA, ofB, trial, outcome.work);
    trial.stopClock();

    outcome.verdict = hitIf(meeting.point.has_value());
    outcome.line = meeting.point ? 3 : 4;
    Figure &figure = outcome.figure = {
        .focus = pair.box(), .legend = Tr::tr("Hitboxes: A blue, B orange; green: where they meet")};
    for (const auto &[ink, hitboxes] : {std::pair(Ink::A, ofA), std::pair(Ink::B, ofB)}) {
        for (const Hitbox &hitbox : hitboxes) {
            addOutlines(figure, ink, hitbox);
            figure.focus = figure.focus.united(boundsOf(hitbox.shape));
        }
    }
    if (!meeting.point) {
        outcome.reason = missReason(pair, ofA, ofB);
        return outcome;
    }
    outcome.reason = Tr::tr("A's %1 meets B's %2 at %3.")
                         .arg(hitboxText(*meeting.a), hitboxText(*meeting.b),
                              pointText(meeting.point->x, meeting.point->y));
    outcome.measures = {
        {"hitboxA", meeting.a->name}, {"hitboxB", meeting.b->name}, {"point", *meeting.point}};
    figure.marks.push_back(
        {Ink::Found, Circle{*meeting.point, std::max(figure.focus.width(), figure.focus.height()) / 60}});
    return outcome;
}

double hitboxesCost(const Pair &pair, const Trial & /*trial*/)
{
    const auto edgesOf = [](const PosedSprite &sprite) {
        double edges = 0;
        for (const Hitbox &hitbox : sprite.frame().hitboxes)
            edges += std::max(vertexCount(hitbox.shape), 4);
        return edges;
    };
    return 10 * edgesOf(pair.a()) * edgesOf(pair.b());
}

/// A convex part of a hitbox: a piece, or the segment that a round shape surrounds.
struct ConvexPart {
    Ring points;
    double radius = 0;
    QString kind;
};

Result<std::vector<ConvexPart>> convexPartsOf(const PosedSprite &sprite)
{
    std::vector<ConvexPart> parts;
    for (const Hitbox &hitbox : sprite.worldHitboxes()) {
        if (const std::optional<Capsule> round = asCapsule(hitbox.shape)) {
            parts.push_back({{round->from, round->to}, round->radius, hitbox.kind});
            continue;
        }
        for (const Polygon &polygon : validParts(asPolygon(hitbox.shape))) {
            const Result<std::vector<Ring>> pieces = splitConvex(polygon, {}, SplitEffort::Quick);
            if (!pieces)
                return pieces.error().about(hitboxText(hitbox));
            for (const Ring &piece : *pieces)
                parts.push_back({piece, 0, hitbox.kind});
        }
    }
    if (sprite.frame().hitboxes.isEmpty())
        return Error{Tr::tr("%1 has no hitbox on this frame").arg(sprite.name())};
    return parts;
}

Result<MoveVerdicts> hitboxMoves(const Pair &pair, const Trial & /*trial*/, const Progress &progress)
{
    const Result<std::vector<ConvexPart>> ofA = convexPartsOf(pair.a());
    const Result<std::vector<ConvexPart>> ofB = convexPartsOf(pair.b());
    if (!ofA || !ofB)
        return (ofA ? ofB : ofA).error();
    PlacedMask moves(movesNear(pair.a().boxWithHitboxes(), pair.b().boxWithHitboxes()));
    for (const ConvexPart &a : *ofA) {
        for (const ConvexPart &b : *ofB) {
            if (!progress.isCancelled() && kindsMeet(pair, a.kind, b.kind))
                addOverlappingMoves(moves, a.points, b.points, a.radius + b.radius);
        }
    }
    return MoveVerdicts{moves};
}

} // namespace

Method hitboxes()
{
    return {
        .id = "hitboxes",
        .name = Tr::tr("Hitboxes"),
        .group = MethodGroup::Shapes,
        .summary = Tr::tr(
            "The designer's own shapes, by the rules on which kinds meet; n/a while either frame has none."),
        .workUnit = WorkUnit::Pairs,
        .run = runHitboxes,
        .pixelCost = hitboxesCost,
        .moves = hitboxMoves,
        .code = {Tr::tr("if a frame has no hitbox: return n/a"),
                 Tr::tr("for each hitbox a of A, and b of B:"),
                 Tr::tr("    if their kinds do not meet: go on"),
                 Tr::tr("    if their insides overlap: return hit"), Tr::tr("return miss")}};
}

} // namespace hitlab::methods
