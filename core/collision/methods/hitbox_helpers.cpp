#include "core/collision/methods/hitbox_helpers.h"
#include "core/base/text.h"
#include "core/collision/moves.h"
#include "core/geometry/polygon_ops.h"
#include "core/split/split.h"

namespace hitlab::methods {

namespace {

void addOutlines(Figure &figure, Ink ink, const Hitbox &hitbox)
{
    const Polygon polygon = asPolygon(hitbox.shape);
    for (size_t i = 0; i < polygon.ringCount(); ++i)
        figure.marks.push_back({ink, OutlineMark{polygon.ring(i)}});
}

/// A convex part of a hitbox: a piece of a polygon, or the centre segment and radius of a circle or capsule.
struct ConvexPart {
    Ring points;
    double radius = 0;
    const HitboxPairs::Entry *whole = nullptr;
};

Result<std::vector<ConvexPart>> convexPartsOf(const std::vector<HitboxPairs::Entry> &entries)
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
    return parts;
}

} // namespace

QString hitboxText(const Hitbox &hitbox)
{
    return hitbox.name == hitbox.kind || hitbox.kind.isEmpty()
               ? QStringLiteral("'%1'").arg(hitbox.name)
               : QStringLiteral("'%1' (%2)").arg(hitbox.name, hitbox.kind);
}

Figure hitboxesFigure(const Pair &pair)
{
    const HitboxPairs &pairs = pair.hitboxes();
    Figure figure{.focus = pair.box()};
    for (const auto &[ink, entries] : {std::pair(Ink::A, &pairs.ofA()), std::pair(Ink::B, &pairs.ofB())}) {
        for (const HitboxPairs::Entry &entry : *entries) {
            addOutlines(figure, ink, entry.hitbox);
            figure.focus = figure.focus.united(entry.shape.bounds());
        }
    }
    return figure;
}

Step meetingStep(const Hitbox &a, const Hitbox &b, bool canMeet)
{
    const QString text = canMeet ? Tr::tr("A's %1 against B's %2.")
                                 : Tr::tr("A's %1 and B's %2: those types do not collide with each other.");
    Step step{canMeet ? 3 : 2, text.arg(hitboxText(a), hitboxText(b))};
    addOutlines(step.figure, Ink::A, a);
    addOutlines(step.figure, Ink::B, b);
    return step;
}

double hitboxesCost(const Pair &pair, const Trial & /*trial*/)
{
    const auto edgesOf = [](const PosedSprite &sprite) {
        double edges = 0;
        for (const Hitbox &hitbox : sprite.frame().hitboxes)
            edges += std::max(vertexCount(hitbox.shape), 4);
        return edges;
    };
    // The estimate has a term for indexing the edges, which dominates when outlines are long, and a term for
    // testing pairs of hitboxes, which dominates when there are many small hitboxes.
    const auto pairs =
        static_cast<double>(pair.a().frame().hitboxes.size() * pair.b().frame().hitboxes.size());
    return 100 * (edgesOf(pair.a()) + edgesOf(pair.b())) + 5 * pairs;
}

Result<MoveVerdicts> meetingMoves(const Pair &pair, double gap, const Progress &progress)
{
    const HitboxPairs &pairs = pair.hitboxes();
    const Result<std::vector<ConvexPart>> ofA = convexPartsOf(pairs.ofA());
    const Result<std::vector<ConvexPart>> ofB = convexPartsOf(pairs.ofB());
    if (!ofA || !ofB)
        return (ofA ? ofB : ofA).error();
    PlacedMask moves(movesNear(pair.a().boxWithHitboxes(), pair.b().boxWithHitboxes()));
    for (const ConvexPart &a : *ofA) {
        for (const ConvexPart &b : *ofB) {
            if (!progress.isCancelled() && pairs.canMeet(*a.whole, *b.whole))
                addOverlappingMoves(moves, a.points, b.points, a.radius + b.radius + gap);
        }
    }
    return MoveVerdicts{moves};
}

} // namespace hitlab::methods
