#include "core/games/audit_attacks.h"
#include "core/base/text.h"
#include <numeric>

namespace hitlab {

namespace {

bool isSamePicture(const AuditStep &one, const AuditStep &other)
{
    return one.art == other.art && one.sprite.frame().art.image() == other.sprite.frame().art.image();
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
/// game draws a beam or particles there.
bool isBeam(std::span<const AuditStep> active)
{
    return std::ranges::all_of(active, [](const AuditStep &step) {
        return step.reachBeyondArt(unitedBounds(step.attacks))
               > 3 * std::max(step.art.width(), step.art.height());
    });
}

/// Reports an attack box that is active too early or too late. `edge` is the first or last step on which the
/// box is active. The box is mistimed if it covers hardly any art on that step, but clearly more art on
/// another step between the steps `edge` and `limit`.
std::optional<Finding> findMistiming(const std::vector<AuditStep> &steps, size_t edge, size_t limit,
                                     Problem problem)
{
    const AuditStep &step = steps[edge];
    const Box place = unitedBounds(step.attacks);
    const double beyond = step.reachBeyondArt(place);
    double own = 0;
    for (const Hitbox &attack : step.attacks)
        own = std::max(own, step.shareOnArt(attack.shape));
    // A long box may start on the character's body.
    if (own > (problem == Problem::EarlyAttack && beyond >= 3 * step.noticeable() ? 0.4 : 0.2))
        return std::nullopt;
    // Nobody sees an error of three ticks or less.
    constexpr double briefMilliseconds = 55;
    // A box is often left on for one frame of follow-through, while the swing's trail still lies in it.
    constexpr double followThroughMilliseconds = 110;
    double milliseconds = 0;
    for (size_t other = edge; other != limit;) {
        milliseconds += steps[other].milliseconds;
        other = edge < limit ? other + 1 : other - 1;
        // Two cases count as mistimed: the attack box is clear of the art, or it touches the art but the
        // art reaches much further into it on the other step.
        const bool isInAir = own <= 0.03 && beyond >= step.noticeable();
        const bool artAdvances =
            beyond > 0 && beyond - steps[other].reachBeyondArt(place) >= step.noticeable();
        if (!(isInAir || artAdvances) || steps[other].shareOnArt(place) < 0.06 + (isInAir ? 3 : 1) * own)
            continue;
        const bool followsThrough = problem == Problem::LateAttack && own > 0.01;
        if (milliseconds < (followsThrough ? followThroughMilliseconds : briefMilliseconds))
            break;
        const QString &name = step.attacks.first().name;
        return step.finding(name, problem, beyond,
                            (problem == Problem::EarlyAttack
                                 ? Tr::tr("The attack '%1' is active before its swing is "
                                          "drawn: it reaches %2 px past the art here.")
                                 : Tr::tr("The attack '%1' is still active after its swing "
                                          "is gone: it reaches %2 px past the art here."))
                                .arg(name, numberText(beyond, 0)));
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

/// The side on which the attack boxes end well short of the swing, or reach well beyond it. `start` shows the
/// character before the attack.
std::optional<Vec2> wrongSideOf(const Sweep &sweep, const AuditStep &start, std::span<const AuditStep> active)
{
    const double noticeable = start.noticeable();
    const bool isAreaAttack =
        std::min(sweep.excessTowards({1, 0}), sweep.excessTowards({-1, 0})) >= noticeable;
    if (isAreaAttack)
        return std::nullopt;
    const Vec2 way =
        sweep.attack.center() - (start.targets.isEmpty() ? start.art : unitedBounds(start.targets)).center();
    const bool isSideways = std::abs(way.x) >= std::abs(way.y) / 2;
    const Vec2 forward = isSideways ? Vec2{way.x > 0 ? 1.0 : -1.0, 0} : Vec2{0, way.y > 0 ? 1.0 : -1.0};
    // Art that a hurt box covers is the rest of the body, and not the swing.
    const bool isSwingBeyond =
        reachOf(sweep.art, forward) - reachOf(sweep.anyBox, forward) >= noticeable
        && !isGlowAround(sweep.art, sweep.attack, active.front())
        && std::ranges::any_of(active, [&](const AuditStep &step) {
               // A brief first picture is a motion smear, which overshoots on purpose.
               return reachOf(step.art, forward) - reachOf(sweep.attack, forward) >= usualMarginOf(start.art)
                      && (step.milliseconds >= 3 * tickMilliseconds || active.size() == 1
                          || &step != &active.front())
                      && goesOnPast(step, forward);
           });
    const double ahead = sweep.excessTowards(forward);
    if (way.length() >= noticeable && std::abs(ahead) >= 1.5 * noticeable && (ahead > 0 || isSwingBeyond))
        return forward;
    // On its other sides a box is often generous on purpose, so the error there must be larger.
    constexpr std::array sides{Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}};
    const Vec2 side =
        *std::ranges::max_element(sides, {}, [&](Vec2 one) { return sweep.excessTowards(one); });
    return sweep.excessTowards(side) >= 2 * active.front().noticeable() ? std::optional(side) : std::nullopt;
}

std::optional<Finding> findWrongReach(const AuditStep &start, const AuditStep &before,
                                      std::span<const AuditStep> active)
{
    const Sweep sweep(active);
    const std::optional<Vec2> side = wrongSideOf(sweep, start, active);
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
        add(findWrongReach(*std::ranges::find_if(steps, &AuditStep::visiblePixels), steps[first - 1],
                           active));
    return found;
}

} // namespace

std::vector<AuditStep> withoutTouchBoxes(std::vector<AuditStep> steps, const QList<Hitbox> &possible)
{
    for (const Hitbox &attack : possible) {
        const auto isThis = [&](const Hitbox &one) { return one.name == attack.name; };
        if (std::ranges::all_of(
                steps, [&](const AuditStep &step) { return std::ranges::any_of(step.attacks, isThis); })) {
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
