// Godot's overlap test between two Area2D nodes. Each node's shapes are its sprite's hitboxes. A sprite
// without hitboxes uses the polygons that Godot's editor would generate for it. Shapes that only touch count
// as overlapping.

#include "core/base/text.h"
#include "core/collision/engines/godot_polygons.h"
#include "core/collision/methods/explain.h"
#include "core/collision/methods/hitbox_helpers.h"
#include "core/collision/methods/methods.h"
#include "core/collision/moves.h"

namespace hitlab::methods {

namespace {

/// The largest gap, in pixels, that counts as touching. It allows for the rounding of Godot's float32.
constexpr double godotTouchingGap = 1e-6;

PosedSprite withGodotShapes(const PosedSprite &sprite)
{
    if (!sprite.frame().hitboxes.isEmpty())
        return sprite;
    Frame frame = sprite.frame();
    for (const Ring &ring : frame.art.derived<GodotPolygons>().rings)
        frame.hitboxes.append({"CollisionPolygon2D", {}, Polygon{ring}});
    return {sprite.name(), frame, sprite.threshold(), sprite.pose(), sprite.kinds()};
}

Pair asAreas(const Pair &pair)
{
    return pair.haveHitboxes() ? pair : Pair(withGodotShapes(pair.a()), withGodotShapes(pair.b()));
}

bool isDistortedByUnevenScale(const Hitbox &hitbox)
{
    const auto *box = std::get_if<OrientedBox>(&hitbox.shape);
    return box ? std::fmod(box->angle, 90) != 0 : asCapsule(hitbox.shape).has_value();
}

/// Returns the reason why Godot does not support the sprites' shapes. Empty if Godot supports them.
QString godotObstacle(const Pair &pair)
{
    for (const PosedSprite *sprite : {&pair.a(), &pair.b()}) {
        if (sprite->pose().scale.x != sprite->pose().scale.y
            && std::ranges::any_of(sprite->frame().hitboxes, isDistortedByUnevenScale))
            return Tr::tr("Godot does not support uneven scale on a circle, a capsule or a turned rectangle, "
                          "as in %1.")
                .arg(sprite->name());
    }
    return {};
}

struct AreaMeeting {
    /// The two hitboxes that overlap or touch, or else the nearest two. Null if no two hitboxes have kinds
    /// that collide.
    const Hitbox *a = nullptr;
    const Hitbox *b = nullptr;
    double gap = std::numeric_limits<double>::infinity();
    std::optional<Vec2> point;
    qint64 tested = 0;
};

AreaMeeting nearestShapes(const HitboxPairs &pairs, const Trial &trial)
{
    AreaMeeting nearest;
    for (const HitboxPairs::Entry &a : pairs.ofA()) {
        for (const HitboxPairs::Entry &b : pairs.ofB()) {
            const bool canMeet = pairs.canMeet(a, b);
            trial.step([&] { return meetingStep(a.hitbox, b.hitbox, canMeet); });
            nearest.tested += canMeet ? 1 : 0;
            if (!canMeet || a.shape.bounds().distanceTo(b.shape.bounds()) >= nearest.gap)
                continue;
            const std::optional<Vec2> point = a.shape.findOverlap(b.shape);
            if (const double gap = point ? 0 : a.shape.gapTo(b.shape); gap < nearest.gap)
                nearest = {&a.hitbox, &b.hitbox, gap, point, nearest.tested};
            if (nearest.gap < godotTouchingGap)
                return nearest;
        }
    }
    return nearest;
}

QString godotReason(const Pair &pair, const Pair &areas, const AreaMeeting &meeting)
{
    if (!areas.haveHitboxes())
        return Tr::tr("Godot's editor makes no polygon for %1, which has no area with alpha above 25.")
            .arg((areas.a().frame().hitboxes.isEmpty() ? pair.a() : pair.b()).name());
    if (!meeting.a)
        return Tr::tr("No collision layer of one area is in the mask of the other, because their hitbox "
                      "types do not collide.");
    const QString a = hitboxText(*meeting.a);
    const QString b = hitboxText(*meeting.b);
    if (meeting.gap >= godotTouchingGap)
        return Tr::tr("The nearest shapes, A's %1 and B's %2, are %3 px apart.")
            .arg(a, b, numberText(meeting.gap));
    if (!meeting.point)
        return Tr::tr("A's %1 and B's %2 only touch, and to Godot that is an overlap.").arg(a, b);
    const QString place = pointText(meeting.point->x, meeting.point->y);
    return pair.haveHitboxes()
               ? Tr::tr("The areas overlap at %1, where A's %2 meets B's %3.").arg(place, a, b)
               : Tr::tr("The areas overlap at %1. The polygon that Godot's editor generates for a sprite "
                        "lies about 4 px outside its pixels.")
                     .arg(place);
}

Outcome runGodot(const Pair &pair, Trial &trial)
{
    if (const QString obstacle = godotObstacle(pair); !obstacle.isEmpty())
        return {.reason = obstacle};
    const Pair areas = asAreas(pair);
    trial.restartClock();
    const AreaMeeting meeting = nearestShapes(areas.hitboxes(), trial);
    trial.stopClock();

    const bool hit = meeting.gap < godotTouchingGap;
    Outcome outcome{.verdict = hitIf(hit),
                    .reason = godotReason(pair, areas, meeting),
                    .work = meeting.tested,
                    .line = hit ? 3 : 4};
    if (!trial.wantsFigure())
        return outcome;
    Figure &figure = outcome.figure = hitboxesFigure(areas);
    figure.legend = Tr::tr("The shapes of the two areas: A blue, B orange");
    if (meeting.point)
        figure.marks.push_back(
            {Ink::Found, Circle{*meeting.point, std::max(figure.focus.width(), figure.focus.height()) / 60}});
    return outcome;
}

double godotCost(const Pair &pair, const Trial &trial)
{
    for (const PosedSprite *sprite : {&pair.a(), &pair.b()}) {
        if (sprite->frame().hitboxes.isEmpty() && !sprite->frame().art.hasDerived<GodotPolygons>())
            return 20.0 * static_cast<double>(IntRect::of(sprite->size()).area());
    }
    return hitboxesCost(asAreas(pair), trial);
}

Result<MoveVerdicts> godotMoves(const Pair &pair, const Trial & /*trial*/, const Progress &progress)
{
    if (const QString obstacle = godotObstacle(pair); !obstacle.isEmpty())
        return Error{obstacle};
    return meetingMoves(asAreas(pair), godotTouchingGap, progress);
}

} // namespace

Method godot()
{
    return {.id = "godot",
            .name = Tr::tr("Godot Area2D"),
            .group = MethodGroup::Engines,
            .summary = Tr::tr("Two Area2D nodes with the sprites' hitboxes, or else with the polygons that "
                              "Godot's editor generates."),
            .workUnit = WorkUnit::Pairs,
            .run = runGodot,
            .pixelCost = godotCost,
            .moves = godotMoves,
            .code = {Tr::tr("if uneven scale distorts a shape: return n/a"),
                     Tr::tr("for each shape a of A, and b of B:"),
                     Tr::tr("    if their layers and masks do not match: skip the pair"),
                     Tr::tr("    if they overlap or touch: return hit"), Tr::tr("return miss")},
            .engine = GameEngine::Godot};
}

} // namespace hitlab::methods
