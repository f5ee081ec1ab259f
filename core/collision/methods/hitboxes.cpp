// The designer's own shapes. Every hitbox of A is tried against every one of B whose kind it meets.

#include "core/collision/hitbox_pairs.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"
#include "core/geometry/polygon_ops.h"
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

QString missReason(const HitboxPairs &pairs)
{
    HitboxMeeting nearest;
    double shortest = std::numeric_limits<double>::infinity();
    for (const HitboxPairs::Entry &a : pairs.ofA()) {
        for (const HitboxPairs::Entry &b : pairs.ofB()) {
            if (!pairs.canMeet(a, b)) {
                if (a.shape.findOverlap(b.shape))
                    return Tr::tr("A's %1 overlaps B's %2, but those kinds do not meet.")
                        .arg(hitboxText(a.hitbox), hitboxText(b.hitbox));
            } else if (a.shape.bounds().distanceTo(b.shape.bounds()) < shortest) {
                const double gap = a.shape.gapTo(b.shape);
                nearest = gap < shortest ? HitboxMeeting{&a.hitbox, &b.hitbox} : nearest;
                shortest = std::min(gap, shortest);
            }
        }
    }
    if (!nearest.a)
        return Tr::tr("No kind of A's hitboxes, such as %1, meets one of B's, such as %2.")
            .arg(pairs.ofA().front().hitbox.kind, pairs.ofB().front().hitbox.kind);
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

HitboxMeeting firstMeeting(const HitboxPairs &pairs, const Trial &trial, qint64 &tested)
{
    for (const HitboxPairs::Entry &a : pairs.ofA()) {
        for (const HitboxPairs::Entry &b : pairs.ofB()) {
            const bool canMeet = pairs.canMeet(a, b);
            trial.step([&] { return meetingStep(a.hitbox, b.hitbox, canMeet); });
            if (!canMeet)
                continue;
            ++tested;
            if (const std::optional<Vec2> point = a.shape.findOverlap(b.shape))
                return {&a.hitbox, &b.hitbox, point};
        }
    }
    return {};
}

Outcome runHitboxes(const Pair &pair, Trial &trial)
{
    const HitboxPairs pairs(pair);
    if (pairs.ofA().empty() && pairs.ofB().empty())
        return {.reason = Tr::tr("Neither %1 nor %2 has a hitbox on this frame.")
                              .arg(pair.a().name(), pair.b().name())};
    if (!pair.haveHitboxes())
        return {.reason = Tr::tr("%1 has no hitbox on this frame.")
                              .arg((pairs.ofA().empty() ? pair.a() : pair.b()).name())};

    Outcome outcome;
    const HitboxMeeting meeting = firstMeeting(pairs, trial, outcome.work);
    trial.stopClock();

    outcome.verdict = hitIf(meeting.point.has_value());
    outcome.line = meeting.point ? 3 : 4;
    Figure &figure = outcome.figure = {
        .focus = pair.box(), .legend = Tr::tr("Hitboxes: A blue, B orange; green: where they meet")};
    for (const auto &[ink, entries] : {std::pair(Ink::A, &pairs.ofA()), std::pair(Ink::B, &pairs.ofB())}) {
        for (const HitboxPairs::Entry &entry : *entries) {
            addOutlines(figure, ink, entry.hitbox);
            figure.focus = figure.focus.united(entry.shape.bounds());
        }
    }
    if (!meeting.point) {
        outcome.reason = missReason(pairs);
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
    // Indexing takes most of the time for long outlines, and trying each pair does for many short ones.
    const auto pairs =
        static_cast<double>(pair.a().frame().hitboxes.size() * pair.b().frame().hitboxes.size());
    return 100 * (edgesOf(pair.a()) + edgesOf(pair.b())) + 5 * pairs;
}

/// A convex part of a hitbox: a piece, or the segment that a round shape surrounds.
struct ConvexPart {
    Ring points;
    double radius = 0;
    const HitboxPairs::Entry *whole = nullptr;
};

Result<std::vector<ConvexPart>> convexPartsOf(const PosedSprite &sprite,
                                              const std::vector<HitboxPairs::Entry> &entries)
{
    std::vector<ConvexPart> parts;
    for (const HitboxPairs::Entry &entry : entries) {
        const Hitbox &hitbox = entry.hitbox;
        if (const std::optional<Capsule> round = asCapsule(hitbox.shape)) {
            parts.push_back({{round->from, round->to}, round->radius, &entry});
            continue;
        }
        for (const Polygon &polygon : validParts(asPolygon(hitbox.shape))) {
            const Result<std::vector<Ring>> pieces = splitConvex(polygon, {}, SplitEffort::Quick);
            if (!pieces)
                return pieces.error().about(hitboxText(hitbox));
            for (const Ring &piece : *pieces)
                parts.push_back({piece, 0, &entry});
        }
    }
    if (sprite.frame().hitboxes.isEmpty())
        return Error{Tr::tr("%1 has no hitbox on this frame").arg(sprite.name())};
    return parts;
}

Result<MoveVerdicts> hitboxMoves(const Pair &pair, const Trial & /*trial*/, const Progress &progress)
{
    const HitboxPairs pairs(pair);
    const Result<std::vector<ConvexPart>> ofA = convexPartsOf(pair.a(), pairs.ofA());
    const Result<std::vector<ConvexPart>> ofB = convexPartsOf(pair.b(), pairs.ofB());
    if (!ofA || !ofB)
        return (ofA ? ofB : ofA).error();
    PlacedMask moves(movesNear(pair.a().boxWithHitboxes(), pair.b().boxWithHitboxes()));
    for (const ConvexPart &a : *ofA) {
        for (const ConvexPart &b : *ofB) {
            if (!progress.isCancelled() && pairs.canMeet(*a.whole, *b.whole))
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
