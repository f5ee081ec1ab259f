// Tests the hitboxes that the user made. Each hitbox of A is tested against each hitbox of B whose kind
// collides with its own.

#include "core/collision/hitbox_pairs.h"
#include "core/collision/methods/hitbox_helpers.h"
#include "core/collision/methods/methods.h"

namespace hitlab::methods {
namespace {

struct HitboxMeeting {
    const Hitbox *a = nullptr;
    const Hitbox *b = nullptr;
    /// A point inside both hitboxes. Empty if they do not overlap.
    std::optional<Vec2> point;
};

QString missReason(const HitboxPairs &pairs)
{
    HitboxMeeting nearest;
    double shortest = std::numeric_limits<double>::infinity();
    for (const HitboxPairs::Entry &a : pairs.ofA()) {
        for (const HitboxPairs::Entry &b : pairs.ofB()) {
            if (!pairs.canMeet(a, b)) {
                if (a.shape.findOverlap(b.shape))
                    return Tr::tr("A's %1 overlaps B's %2, but those types do not collide with each other.")
                        .arg(hitboxText(a.hitbox), hitboxText(b.hitbox));
            } else if (a.shape.bounds().distanceTo(b.shape.bounds()) < shortest) {
                const double gap = a.shape.gapTo(b.shape);
                nearest = gap < shortest ? HitboxMeeting{&a.hitbox, &b.hitbox} : nearest;
                shortest = std::min(gap, shortest);
            }
        }
    }
    if (!nearest.a)
        return Tr::tr("None of A's hitbox types, such as %1, collides with one of B's, such as %2.")
            .arg(pairs.ofA().front().hitbox.kind, pairs.ofB().front().hitbox.kind);
    if (shortest < 1e-6)
        return Tr::tr("A's %1 and B's %2 only touch.").arg(hitboxText(*nearest.a), hitboxText(*nearest.b));
    return Tr::tr("The nearest pair that can collide, A's %1 and B's %2, is %3 px apart.")
        .arg(hitboxText(*nearest.a), hitboxText(*nearest.b), numberText(shortest));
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
    const HitboxPairs &pairs = pair.hitboxes();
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
    Figure &figure = outcome.figure = trial.wantsFigure() ? hitboxesFigure(pair) : Figure();
    figure.legend = Tr::tr("Hitboxes: A blue, B orange; green: where they overlap");
    if (!meeting.point) {
        outcome.reason = missReason(pairs);
        return outcome;
    }
    outcome.reason = Tr::tr("A's %1 overlaps B's %2 at %3.")
                         .arg(hitboxText(*meeting.a), hitboxText(*meeting.b),
                              pointText(meeting.point->x, meeting.point->y));
    outcome.measures = {
        {"hitboxA", meeting.a->name}, {"hitboxB", meeting.b->name}, {"point", *meeting.point}};
    figure.marks.push_back(
        {Ink::Found, Circle{*meeting.point, std::max(figure.focus.width(), figure.focus.height()) / 60}});
    return outcome;
}

Result<MoveVerdicts> hitboxMoves(const Pair &pair, const Trial & /*trial*/, const Progress &progress)
{
    if (!pair.haveHitboxes())
        return Error{Tr::tr("%1 has no hitbox on this frame")
                         .arg((pair.a().frame().hitboxes.isEmpty() ? pair.a() : pair.b()).name())};
    return meetingMoves(pair, 0, progress);
}

} // namespace

Method hitboxes()
{
    return {.id = "hitboxes",
            .name = Tr::tr("Hitboxes"),
            .group = MethodGroup::Shapes,
            .summary = Tr::tr("Tests the sprites' own hitboxes, if their types collide. It is n/a while "
                              "either frame has none."),
            .workUnit = WorkUnit::Pairs,
            .run = runHitboxes,
            .pixelCost = hitboxesCost,
            .moves = hitboxMoves,
            .code = {Tr::tr("if a frame has no hitbox: return n/a"),
                     Tr::tr("for each hitbox a of A, and b of B:"),
                     Tr::tr("    if their types do not collide: skip the pair"),
                     Tr::tr("    if their insides overlap: return hit"), Tr::tr("return miss")}};
}

} // namespace hitlab::methods
