#include "core/games/audit_attacks.h"
#include "core/base/text.h"
#include <numeric>

namespace hitlab {

namespace {

bool isSamePicture(const AuditStep &one, const AuditStep &other)
{
    return one.art == other.art && one.sprite.frame().art.image() == other.sprite.frame().art.image();
}

/// The first step that shows the character.
const AuditStep &startOf(const std::vector<AuditStep> &steps)
{
    return *std::ranges::find_if(steps, &AuditStep::visiblePixels);
}

/// True if the attack box surrounds the character, and the art sticks out of it on both sides alike, as the
/// glow of a fireball does.
bool isGlowAround(const Box &art, const Box &attack, const AuditStep &step)
{
    const QList<Hitbox> own = step.targets + step.bodies;
    const Vec2 middle = (own.isEmpty() ? art : unitedBounds(own)).center();
    const Vec2 shift = art.center() - attack.center();
    return contains(attack, middle)
           && std::max(std::abs(shift.x), std::abs(shift.y)) < distanceBeyond(art, attack) / 2;
}

/// How far the box reaches in the direction `side`, which is a unit vector along an axis.
double reachOf(const Box &box, Vec2 side)
{
    return std::max(dot(box.topLeft(), side), dot({box.right, box.bottom}, side));
}

/// How far the art reaches towards `side` in line with `box`, a few stray pixels aside. If none is in line,
/// this is the box's near end.
double reachInLineWith(const Box &box, const AuditStep &step, Vec2 side)
{
    constexpr size_t strayPoints = 3;
    const Vec2 across = side.perpendicular();
    std::vector<double> reaches;
    for (const Vec2 point : step.artPoints()) {
        if (dot(point, across) <= reachOf(box, across) && -dot(point, across) <= reachOf(box, across * -1))
            reaches.push_back(dot(point, side));
    }
    if (reaches.size() <= strayPoints)
        return -reachOf(box, side * -1);
    std::ranges::nth_element(reaches, reaches.begin() + strayPoints, std::greater());
    return reaches[strayPoints];
}

/// The direction along an axis in which the character attacks with this box. Empty if the box lies on its
/// middle.
std::optional<Vec2> forwardOf(const Box &attack, const AuditStep &start)
{
    const Vec2 way =
        attack.center() - (start.targets.isEmpty() ? start.art : unitedBounds(start.targets)).center();
    if (way.length() < start.noticeable())
        return std::nullopt;
    const bool isSideways = std::abs(way.x) >= std::abs(way.y) / 2;
    return isSideways ? Vec2{way.x > 0 ? 1.0 : -1.0, 0} : Vec2{0, way.y > 0 ? 1.0 : -1.0};
}

/// True if the swing goes on past the attack boxes towards `side`. If the boxes lie on the art, a thin
/// tip, sparks, and limbs above or below them do not count as the swing.
bool goesOnPast(const AuditStep &step, Vec2 side)
{
    const Box attack = unitedBounds(step.attacks);
    const double gap = reachOf(step.art, side) - reachOf(attack, side);
    const Box strip = side.x > 0   ? Box{attack.right, attack.top, attack.right + gap, attack.bottom}
                      : side.x < 0 ? Box{attack.left - gap, attack.top, attack.left, attack.bottom}
                      : side.y > 0 ? Box{attack.left, attack.bottom, attack.right, attack.bottom + gap}
                                   : Box{attack.left, attack.top - gap, attack.right, attack.top};
    return gap > 0 && (step.shareOnArt(attack) < 0.1 || step.shareOnArt(strip) >= 0.25);
}

/// True if the attack boxes are behind the character, and would lie on its swing if mirrored. A script then
/// flips either the picture or the boxes.
bool isFlippedByScript(std::span<const AuditStep> active)
{
    double own = 0;
    double mirrored = 0;
    for (const AuditStep &step : active) {
        const Box attack = unitedBounds(step.attacks);
        own = std::max(own, step.shareOnArt(attack));
        const bool isBehind = attack.center().x * step.art.center().x < 0;
        if (isBehind && (std::abs(step.art.center().x) >= step.noticeable() / 2 || own == 0))
            mirrored = std::max(mirrored,
                                step.shareOnArt(Box{-attack.right, attack.top, -attack.left, attack.bottom}));
    }
    return mirrored > own + 0.05;
}

/// True if the attack boxes reach several times the character's size past its art. No swing is that long: the
/// attack is a shot, or the game draws a beam there.
bool isBeam(std::span<const AuditStep> active)
{
    return std::ranges::all_of(active, [](const AuditStep &step) {
        return step.reachBeyondArt(unitedBounds(step.attacks))
               > 3 * std::max(step.art.width(), step.art.height());
    });
}

Finding mistimingOn(const AuditStep &step, const AuditStep &swing, Problem problem, double gap)
{
    // The gap is an estimate, so it is reported only if another limb reaches as far as the box.
    const double beyond = step.reachBeyondArt(unitedBounds(step.attacks));
    const double pixels = beyond >= step.noticeable() ? beyond : gap;
    const QString &name = step.attacks.first().name;
    QString reason =
        (problem == Problem::EarlyAttack ? Tr::tr(
             "The attack '%1' is active before its swing is drawn: it reaches %2 px past the art here.")
                                         : Tr::tr("The attack '%1' is still active after its swing is gone: "
                                                  "it reaches %2 px past the art here."))
            .arg(name, numberText(pixels, 0));
    // Deleting the box would then leave the attack without any.
    if (swing.attacks.isEmpty())
        reason = Tr::tr("%1 Move it to frame %2, where the swing hits nothing.")
                     .arg(reason, QString::number(swing.entry + 1));
    return step.finding(name, problem, pixels, reason);
}

/// Reports an attack box that is active too early or too late. `edge` is the first or last step on which the
/// box is active. The box is mistimed if it reaches well past the art on that step, and the swing closes much
/// of that gap on another step between `edge` and `limit`.
std::optional<Finding> findMistiming(const std::vector<AuditStep> &steps, size_t edge, size_t limit,
                                     Problem problem)
{
    const AuditStep &step = steps[edge];
    const Box place = unitedBounds(step.attacks);
    const std::optional<Vec2> forward = forwardOf(place, startOf(steps));
    const auto gapOn = [&](const AuditStep &one) {
        const auto towards = [&](Vec2 side) {
            return reachOf(place, side) - reachInLineWith(place.grown(step.noticeable() / 2), one, side);
        };
        return std::max(0.0, forward ? towards(*forward) : std::min(towards({1, 0}), towards({-1, 0})));
    };
    // The pose at rest may be closer to the box than the wind-up is, so keep the step with the widest gap.
    const AuditStep *worst = &step;
    double gap = gapOn(step);
    bool isBeforeSwing = gap >= step.noticeable();
    const bool touchesArt = step.shareOnArt(place) > 0.01;
    // Nobody sees an error of three ticks or less, nor one of a frame while the swing's start or its trail is
    // in the box. A box all around the character is not meant to follow the swing closely.
    const double excusedMilliseconds = !forward                          ? 140
                                       : problem == Problem::EarlyAttack ? (touchesArt ? 80 : 55)
                                                                         : (touchesArt ? 125 : 90);
    double milliseconds = 0;
    for (size_t other = edge; other != limit;) {
        milliseconds += steps[other].milliseconds;
        other = edge < limit ? other + 1 : other - 1;
        const Box there = steps[other].attacks.isEmpty() ? place : unitedBounds(steps[other].attacks);
        const bool hasMoved = distanceOfSides(there, place) > step.noticeable();
        const double gapThere = gapOn(steps[other]);
        const bool isSwing = gapThere <= std::min(gap - 1.25 * worst->noticeable(), 0.6 * gap);
        // A box that lies on the art and then moves on is following the weapon.
        if ((hasMoved && (touchesArt || !isSwing)) || (isSwing && milliseconds < excusedMilliseconds))
            break;
        if (isSwing)
            return mistimingOn(*worst, steps[other], problem, gap);
        isBeforeSwing = isBeforeSwing && gapThere >= step.noticeable() && !steps[other].attacks.isEmpty();
        if (isBeforeSwing && gapThere > gap + step.noticeable() / 2) {
            worst = &steps[other];
            gap = gapThere;
        }
    }
    return std::nullopt;
}

/// How much longer or shorter than art of this size an attack box usually is.
double usualMarginOf(const Box &art)
{
    return 0.35 * std::max(art.width(), art.height());
}

/// The bounds of an attack's boxes and art, each united over the steps on which it is active.
struct Sweep {
    explicit Sweep(std::span<const AuditStep> active)
        : attack(unitedBounds(active.front().attacks)), anyBox(attack), art(active.front().art)
    {
        for (const AuditStep &step : active) {
            attack = attack.united(unitedBounds(step.attacks));
            anyBox = anyBox.united(unitedBounds(step.attacks + step.targets));
            art = art.united(step.art);
        }
    }

    /// How much further than the art the attack boxes reach towards `side`. Negative if they fall short.
    double excessTowards(Vec2 side) const { return reachOf(attack, side) - reachOf(art, side); }

    Box attack;
    /// The attack boxes together with the hurt boxes.
    Box anyBox;
    Box art;
};

/// True if the art that sticks out of the attack boxes towards `side` is the swing. `start` shows the
/// character before the attack.
bool isSwingBeyond(const Sweep &sweep, const AuditStep &start, std::span<const AuditStep> active, Vec2 side)
{
    // Art that a hurt box covers is the rest of the body.
    return reachOf(sweep.art, side) - reachOf(sweep.anyBox, side) >= start.noticeable()
           && !isGlowAround(sweep.art, sweep.attack, active.front())
           && std::ranges::any_of(active, [&](const AuditStep &step) {
                  // A brief first picture is a motion smear, which overshoots on purpose.
                  return reachOf(step.art, side) - reachOf(sweep.attack, side) >= usualMarginOf(start.art)
                         && (step.milliseconds >= 3 * tickMilliseconds || active.size() == 1
                             || &step != &active.front())
                         && goesOnPast(step, side);
              });
}

/// The side on which the attack boxes end well short of the swing, or reach well beyond it.
std::optional<Vec2> wrongSideOf(const Sweep &sweep, const AuditStep &start, std::span<const AuditStep> active)
{
    const double noticeable = start.noticeable();
    const bool isAreaAttack =
        std::min(sweep.excessTowards({1, 0}), sweep.excessTowards({-1, 0})) >= noticeable;
    if (isAreaAttack)
        return std::nullopt;
    if (const std::optional<Vec2> forward = forwardOf(sweep.attack, start)) {
        const double ahead = sweep.excessTowards(*forward);
        if (std::abs(ahead) >= 1.5 * noticeable
            && (ahead > 0 || isSwingBeyond(sweep, start, active, *forward)))
            return forward;
    }
    // On its other sides a box is often generous on purpose, so the error there must be larger.
    constexpr std::array sides{Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}};
    const Vec2 side =
        *std::ranges::max_element(sides, {}, [&](Vec2 one) { return sweep.excessTowards(one); });
    return sweep.excessTowards(side) >= 2 * active.front().noticeable() ? std::optional(side) : std::nullopt;
}

/// The side to which the character swings far out, in line with attack boxes that stay on its body.
std::optional<Vec2> missedSideOf(const Sweep &sweep, const AuditStep &start,
                                 std::span<const AuditStep> active)
{
    const auto outOfBody = [&](const Box &box, Vec2 side) {
        return reachOf(box, side) - reachOf(start.art, side);
    };
    const Vec2 side{outOfBody(sweep.art, {1, 0}) > outOfBody(sweep.art, {-1, 0}) ? 1.0 : -1.0, 0};
    const Vec2 back = side * -1;
    // What sticks out behind the box, or beside it, is a trailing limb or a weapon at rest.
    const Vec2 way = sweep.attack.center() - start.art.center();
    if (dot(way, side) < 0
        || std::max(outOfBody(sweep.attack, {0, 1}), outOfBody(sweep.attack, back)) > start.noticeable())
        return std::nullopt;
    double tip = reachOf(start.art, side);
    for (const AuditStep &step : active)
        tip = std::max(tip, reachInLineWith(sweep.attack, step, side));
    const double swing = tip - reachOf(start.art, side);
    // A body that spins or lies flat sticks out on both sides, and strikes with its middle.
    const bool strikesWithBody =
        swing < 2 * outOfBody(sweep.art, back) || sweep.attack.width() > 0.4 * sweep.art.width();
    const bool isMissed = !strikesWithBody && swing >= usualMarginOf(start.art)
                          && tip - reachOf(sweep.attack, side) >= usualMarginOf(start.art)
                          && outOfBody(sweep.attack, side) <= swing / 4;
    return isMissed ? std::optional(side) : std::nullopt;
}

std::optional<Finding> findWrongReach(const AuditStep &start, const AuditStep &before,
                                      std::span<const AuditStep> active)
{
    const Sweep sweep(active);
    std::optional<Vec2> side = wrongSideOf(sweep, start, active);
    if (!side)
        side = missedSideOf(sweep, start, active);
    if (!side)
        return std::nullopt;
    const double excess = sweep.excessTowards(*side);
    // Most boxes are padded, and many cover the arc that the limb swept on the step before.
    const bool isOnSwing = std::ranges::any_of(
        active, [](const AuditStep &step) { return step.shareOnArt(unitedBounds(step.attacks)) >= 0.1; });
    const double padding = std::max(usualMarginOf(start.art), isOnSwing ? usualMarginOf(sweep.art) : 0);
    if (excess > 0 && std::min(excess, reachOf(sweep.attack, *side) - reachOf(before.art, *side)) < padding)
        return std::nullopt;
    const AuditStep &shown = *std::ranges::max_element(active, {}, [&](const AuditStep &step) {
        return reachOf(excess > 0 ? unitedBounds(step.attacks) : step.art, *side);
    });
    const QString &name = shown.attacks.first().name;
    return shown.finding(
        name, excess > 0 ? Problem::LongAttack : Problem::ShortAttack, std::abs(excess),
        (excess > 0 ? Tr::tr("The attack '%1' reaches %2 px further than its swing is drawn, so it hits "
                             "what it does not touch.")
                    : Tr::tr("The swing is drawn %2 px further than the attack '%1' reaches, so its tip "
                             "passes through without a hit."))
            .arg(name, numberText(std::abs(excess), 0)));
}

/// Checks the attack that is active on the steps from `first` to `last`.
QList<Finding> auditAttack(const std::vector<AuditStep> &steps, size_t first, size_t last)
{
    const auto active = std::span(steps).subspan(first, last + 1 - first);
    // The picture that the player sees with this attack is missing here, or faces the other way.
    if (std::ranges::count(active, 0, &AuditStep::visiblePixels) > 0 || isFlippedByScript(active)
        || isBeam(active))
        return {};
    QList<Finding> found;
    const auto add = [&](const std::optional<Finding> &finding) {
        if (finding)
            found += *finding;
    };
    // A box often covers the arc that the limb swept on the step before.
    const Box place = unitedBounds(steps[first].attacks);
    const bool followsSwing =
        first > 1 && steps[first - 1].shareOnArt(place) >= 0.06 + steps[first].shareOnArt(place);
    // The swing is looked for up to two steps away, but not in the neighbouring attacks of a combo.
    size_t latest = last;
    while (latest < last + 2 && latest + 1 < steps.size() && steps[latest + 1].attacks.isEmpty())
        ++latest;
    size_t earliest = first;
    while (earliest + 2 > first && earliest > 0 && steps[earliest - 1].attacks.isEmpty())
        --earliest;
    if (!followsSwing)
        add(findMistiming(steps, first, latest, Problem::EarlyAttack));
    if (found.isEmpty() || first < last)
        add(findMistiming(steps, last, earliest, Problem::LateAttack));
    if (found.isEmpty() && first > 0)
        add(findWrongReach(startOf(steps), steps[first - 1], active));
    return found;
}

} // namespace

std::vector<AuditStep> withoutTouchBoxes(std::vector<AuditStep> steps, const QList<Hitbox> &possible)
{
    const bool haveSameCount = std::ranges::all_of(
        steps, [&](const AuditStep &step) { return step.attacks.size() == steps.front().attacks.size(); });
    for (const Hitbox &attack : possible) {
        const auto isThis = [&](const Hitbox &one) { return one.name == attack.name; };
        // MUGEN's boxes have no names, so the first is the weapon on one step and the body on the next.
        const auto staysOn = [&](const Hitbox &one) {
            const Box box = boundsOf(one.shape);
            const Box usual = boundsOf(attack.shape);
            return isThis(one)
                   && (haveSameCount
                       || std::hypot(box.width() - usual.width(), box.height() - usual.height()) < 1);
        };
        if (std::ranges::all_of(
                steps, [&](const AuditStep &step) { return std::ranges::any_of(step.attacks, staysOn); })) {
            for (AuditStep &step : steps)
                step.attacks.removeIf(isThis);
        }
    }
    return steps;
}

QList<Finding> auditAttacks(const std::vector<AuditStep> &steps)
{
    QList<Finding> found;
    for (size_t first = 0; first < steps.size(); ++first) {
        if (steps[first].attacks.isEmpty())
            continue;
        size_t last = first;
        while (last + 1 < steps.size() && !steps[last + 1].attacks.isEmpty())
            ++last;
        found += auditAttack(steps, first, last);
        first = last;
    }
    return worstOfEachProblem(found);
}

bool hasUnseenAttack(const std::vector<AuditStep> &steps)
{
    return hasAttack(steps) && std::ranges::all_of(steps, [&](const AuditStep &step) {
               return isSamePicture(step, steps.front());
           });
}

} // namespace hitlab
