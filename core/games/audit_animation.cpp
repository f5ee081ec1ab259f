#include "core/games/audit_animation.h"
#include "core/base/text.h"
#include <QRegularExpression>
#include <set>

namespace hitlab {

namespace {

bool namesAnAttack(const QString &animation)
{
    static const QRegularExpression names("attack|atk|slash|swing|punch|kick|stab|melee",
                                          QRegularExpression::CaseInsensitiveOption);
    return names.match(animation).hasMatch();
}

/// True if the art has moved out of the hurt boxes, meaning that it fills less than half of each box. This is
/// false for art that merely extends beyond the boxes, as a weapon's trail does.
bool hasLeftItsTargets(const AuditStep &step)
{
    return std::ranges::all_of(step.targets,
                               [&](const Hitbox &target) { return step.shareOnArt(target.shape) < 0.5; });
}

bool isSamePicture(const AuditStep &one, const AuditStep &other)
{
    return one.art == other.art && one.sprite.frame().art.image() == other.sprite.frame().art.image();
}

/// True if the hurt box only repeats an attack box, as it does on a projectile or a striking limb.
bool isPartOfAttack(const Hitbox &target, const AuditStep &step)
{
    return !step.attacks.isEmpty() && distanceBeyond(boundsOf(target.shape), unitedBounds(step.attacks)) <= 1;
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

/// True if the swing goes on past the attack boxes towards `side`. Where the boxes lie on the art, that takes
/// more than sparks, or another limb above or below them.
bool goesOnPast(const AuditStep &step, Vec2 side)
{
    const Box attack = unitedBounds(step.attacks);
    const double gap = reachOf(step.art, side) - reachOf(attack, side);
    const Box strip = side.x > 0   ? Box{attack.right, attack.top, attack.right + gap, attack.bottom}
                      : side.x < 0 ? Box{attack.left - gap, attack.top, attack.left, attack.bottom}
                      : side.y > 0 ? Box{attack.left, attack.bottom, attack.right, attack.bottom + gap}
                                   : Box{attack.left, attack.top - gap, attack.right, attack.top};
    return gap > 0 && (step.shareOnArt(attack) < 0.1 || step.shareOnArt(strip) >= 0.15);
}

/// True if the hurt boxes lie around the character's feet, as in games that are fought on a ground plane.
bool isOnGroundPlane(const AuditStep &step)
{
    const Box target = unitedBounds(step.targets);
    const double ankles = step.art.bottom - step.art.height() / 4;
    const auto standsInIt = [&](const Hitbox &body) {
        const Vec2 middle = boundsOf(body.shape).center();
        return target.top > step.art.center().y && middle.y > ankles && contains(target, middle);
    };
    return std::ranges::any_of(step.bodies, standsInIt)
           || (target.width() >= 2 * target.height() && target.top > ankles
               && contains(target, {step.art.center().x, step.art.bottom - 1}));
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
        if (attack.center().x * step.art.center().x < 0
            && std::abs(step.art.center().x) >= step.noticeable() / 2)
            mirrored = std::max(mirrored,
                                step.shareOnArt(Box{-attack.right, attack.top, -attack.left, attack.bottom}));
    }
    return mirrored > own + 0.05;
}

/// True if the hurt boxes lie on top of the character's head, where the player is meant to jump on it.
bool isStompTarget(const AuditStep &step)
{
    const Box target = unitedBounds(step.targets);
    return target.bottom > step.art.top && target.bottom < step.art.top + step.art.height() / 3
           && target.left < step.art.center().x && step.art.center().x < target.right;
}

/// Removes each attack box that is active on every step. Such a box hurts on touch, as spikes do, so it has
/// no timing to check.
std::vector<AuditStep> withoutTouchBoxes(std::vector<AuditStep> steps)
{
    for (const Hitbox &attack : QList(steps.front().attacks)) {
        const auto isThis = [&](const Hitbox &one) { return one.name == attack.name; };
        if (std::ranges::all_of(
                steps, [&](const AuditStep &step) { return std::ranges::any_of(step.attacks, isThis); })) {
            for (AuditStep &step : steps)
                step.attacks.removeIf(isThis);
        }
    }
    return steps;
}

class AnimationAuditor
{
public:
    AnimationAuditor(const std::vector<AuditStep> &steps, QString animation, QList<Finding> &findings)
        : m_steps(steps), m_animation(std::move(animation)), m_findings(findings)
    {
    }

    void auditTargets(bool isAtRest)
    {
        // Pictures are missing from this animation, or the game draws something else over it.
        if (2 * std::ranges::count(m_steps, 0, &AuditStep::visiblePixels) > std::ssize(m_steps))
            return;
        const qint64 fullest =
            std::ranges::max_element(m_steps, {}, &AuditStep::visiblePixels)->visiblePixels;
        for (size_t index = 0; index < m_steps.size(); ++index) {
            // An effect that is still growing, or fading away, need not fill its hurt box.
            if (m_steps[index].visiblePixels <= fullest / 4)
                continue;
            const bool shouldMatchArt = !m_steps[index].targets.isEmpty() && !isOnGroundPlane(m_steps[index]);
            if (shouldMatchArt)
                findStrayTarget(index);
            if (shouldMatchArt && (isAtRest || hasLeftItsTargets(m_steps[index])))
                findUncoveredArt(index);
            if (index > 0 && index + 1 < m_steps.size()) {
                findJump(index);
                findLostTarget(index);
            }
        }
        // Where the hurt boxes never move, the art may leave them for a moment, as in a hop or a roll.
        if (std::ranges::all_of(
                m_steps, [this](const AuditStep &step) { return step.targets == m_steps.front().targets; }))
            m_findings.removeIf(
                [this](const Finding &one) { return 2 * m_stepsWith[one.problem].size() < m_steps.size(); });

        // One misplaced box has several effects. Report the one that explains most.
        const QList<Finding> all = m_findings;
        m_findings.removeIf([&](const Finding &one) {
            return std::ranges::any_of(all, [&](const Finding &other) {
                return other.step == one.step && other.problem != one.problem
                       && (other.problem == Problem::Jumps
                           || (other.problem == Problem::OffArt && one.problem == Problem::Uncovered));
            });
        });
    }

    void auditAttacks()
    {
        for (size_t first = 0; first < m_steps.size(); ++first) {
            if (m_steps[first].attacks.isEmpty())
                continue;
            size_t last = first;
            while (last + 1 < m_steps.size() && !m_steps[last + 1].attacks.isEmpty())
                ++last;
            // The picture that the player sees with this attack is missing here, or faces the other way.
            if (const auto active = std::span(m_steps).subspan(first, last + 1 - first);
                std::ranges::count(active, 0, &AuditStep::visiblePixels) > 0 || isFlippedByScript(active))
                return;
            const bool isEarly =
                findMistimedAttack(first, std::min(last + 2, m_steps.size() - 1), Problem::EarlyAttack);
            const bool isLate =
                (!isEarly || first < last)
                && findMistimedAttack(last, first - std::min<size_t>(first, 2), Problem::LateAttack);
            if (!isEarly && !isLate)
                findWrongReach(first, last);
            first = last;
        }
    }

private:
    /// Records a finding. If the same problem occurs on several steps of the animation, only the worst step
    /// is reported.
    void add(size_t step, const QString &hitbox, Problem problem, double pixels, const QString &reason)
    {
        const Finding finding{{},    m_animation, m_steps[step].entry, hitbox, problem, std::round(pixels),
                              reason};
        m_stepsWith[problem].insert(step);
        const auto same = std::ranges::find_if(m_findings, [&](const Finding &one) {
            return one.animation == m_animation && one.problem == problem;
        });
        if (same == m_findings.end())
            m_findings += finding;
        else if (finding.pixels > same->pixels)
            *same = finding;
    }

    void findStrayTarget(size_t index)
    {
        const AuditStep &step = m_steps[index];
        for (const Hitbox &target : step.targets) {
            const double beyond = step.reachBeyondArt(boundsOf(target.shape));
            if (beyond >= step.noticeable() && step.shareOnArt(target.shape) < 0.1
                && !isPartOfAttack(target, step))
                add(index, target.name, Problem::OffArt, beyond,
                    Tr::tr("The hurt box '%1' lies off the art and reaches %2 px past it, so the character "
                           "can be hit in thin air.")
                        .arg(target.name, numberText(beyond, 0)));
        }
    }

    /// Reports art that the hurt boxes barely cover. Less coverage is accepted during an attack, because a
    /// swinging weapon needs no hurt box.
    void findUncoveredArt(size_t index)
    {
        const AuditStep &step = m_steps[index];
        const bool isMove =
            std::ranges::any_of(m_steps, [](const AuditStep &one) { return !one.attacks.isEmpty(); });
        // If a script switches the attack's hit box, there is no telling the weapon from the body.
        if (isStompTarget(step) || (!isMove && namesAnAttack(m_animation)))
            return;
        // A shot's hurt box is only for parrying it, and art many times the size of the box is scenery.
        if (std::ranges::all_of(step.targets,
                                [&](const Hitbox &target) { return isPartOfAttack(target, step); })
            || step.art.width() > 16 * unitedBounds(step.targets).width())
            return;
        const double covered = step.shareCovered(step.targets);
        const double beyond = step.artBeyond(unitedBounds(step.targets));
        if (covered < (isMove ? 0.12 : 0.25) && beyond >= step.noticeable())
            add(index, step.targets.first().name, Problem::Uncovered, beyond,
                Tr::tr("The hurt boxes cover only %1 of the art, which reaches %2 px past them, so hits "
                       "there do nothing.")
                    .arg(percentText(covered), numberText(beyond, 0)));
    }

    void findJump(size_t index)
    {
        const AuditStep &before = m_steps[index - 1];
        const AuditStep &step = m_steps[index];
        const AuditStep &after = m_steps[index + 1];
        for (const auto list : {&AuditStep::targets, &AuditStep::bodies}) {
            if ((before.*list).isEmpty() || (step.*list).isEmpty() || (after.*list).isEmpty())
                continue;
            const auto placeOn = [list](const AuditStep &one) { return unitedBounds(one.*list).center(); };
            const auto awayFrom = [&](const AuditStep &other) {
                const Vec2 move = placeOn(step) - placeOn(other);
                return std::min(move.length(), (move - (step.art.center() - other.art.center())).length());
            };
            const double jump = std::min(awayFrom(before), awayFrom(after));
            const double usual = std::min(before.shareCovered(before.*list), after.shareCovered(after.*list));
            if (jump >= step.noticeable() && jump > 2 * (placeOn(before) - placeOn(after)).length()
                && step.shareCovered(step.*list) < 0.75 * usual)
                add(index, (step.*list).first().name, Problem::Jumps, jump,
                    Tr::tr("'%1' jumps by %2 px on this frame and back on the next, and the art does not.")
                        .arg((step.*list).first().name, numberText(jump, 0)));
        }
    }

    /// Reports hurt boxes that vanish for a step or two. A longer gap is taken as a deliberate dodge.
    void findLostTarget(size_t index)
    {
        const AuditStep &before = m_steps[index - 1];
        const bool returns = !m_steps[index + 1].targets.isEmpty()
                             || (index + 2 < m_steps.size() && !m_steps[index + 2].targets.isEmpty());
        if (before.targets.isEmpty() || !m_steps[index].targets.isEmpty() || !returns)
            return;
        const Box lost = unitedBounds(before.targets);
        add(index, before.targets.first().name, Problem::LostHurtBox, std::min(lost.width(), lost.height()),
            Tr::tr("This frame has no hurt box, although the frames before and after it have one, so attacks "
                   "pass through the character here."));
    }

    /// Reports an attack box that is active too early or too late, and returns true if it reported one.
    /// `edge` is the first or last step on which the box is active. The box is mistimed if it covers hardly
    /// any art on that step, but clearly more art on another step between the steps `edge` and `limit`.
    bool findMistimedAttack(size_t edge, size_t limit, Problem problem)
    {
        const AuditStep &step = m_steps[edge];
        const Box place = unitedBounds(step.attacks);
        const double beyond = step.reachBeyondArt(place);
        double own = 0;
        for (const Hitbox &attack : step.attacks)
            own = std::max(own, step.shareOnArt(attack.shape));
        if (step.art.isEmpty() || own > 0.2)
            return false;
        for (size_t other = std::min(edge, limit); other <= std::max(edge, limit); ++other) {
            // Two cases count as mistimed: the attack box is clear of the art, or it touches the art but the
            // art reaches much further into it on the other step.
            const bool isInAir = own <= 0.03 && beyond >= step.noticeable();
            const bool artAdvances =
                beyond > 0 && beyond - m_steps[other].reachBeyondArt(place) >= step.noticeable();
            if (other == edge || !(isInAir || artAdvances)
                || m_steps[other].shareOnArt(place) < 0.06 + (isInAir ? 3 : 1) * own)
                continue;
            const QString &name = step.attacks.first().name;
            add(edge, name, problem, beyond,
                (problem == Problem::EarlyAttack ? Tr::tr("The attack '%1' is active before its swing is "
                                                          "drawn: it reaches %2 px past the art here.")
                                                 : Tr::tr("The attack '%1' is still active after its swing "
                                                          "is gone: it reaches %2 px past the art here."))
                    .arg(name, numberText(beyond, 0)));
            return true;
        }
        return false;
    }

    /// Reports attack boxes that end well short of the art in the direction of the attack, or reach well
    /// beyond it.
    void findWrongReach(size_t first, size_t last)
    {
        Box attack = unitedBounds(m_steps[first].attacks);
        Box art = m_steps[first].art;
        Box anyBox = attack;
        const auto active = std::span(m_steps).subspan(first, last + 1 - first);
        for (size_t index = first; index <= last; ++index) {
            attack = attack.united(unitedBounds(m_steps[index].attacks));
            art = art.united(m_steps[index].art);
            anyBox = anyBox.united(unitedBounds(m_steps[index].attacks + m_steps[index].targets));
        }
        const auto drawn = std::ranges::find_if(m_steps, &AuditStep::visiblePixels);
        const AuditStep &start = drawn == m_steps.end() ? m_steps.front() : *drawn;
        const Vec2 way =
            attack.center() - (start.targets.isEmpty() ? start.art : unitedBounds(start.targets)).center();
        const bool isSideways = std::abs(way.x) >= std::abs(way.y) / 2;
        const Vec2 forward = isSideways ? Vec2{way.x > 0 ? 1.0 : -1.0, 0} : Vec2{0, way.y > 0 ? 1.0 : -1.0};
        const auto excessTowards = [&](Vec2 side) { return reachOf(attack, side) - reachOf(art, side); };
        // Art that a hurt box covers is the rest of the body, and not the swing.
        const bool isSwingBeyond =
            reachOf(art, forward) - reachOf(anyBox, forward) >= start.noticeable()
            && !isGlowAround(art, attack, m_steps[first])
            && std::ranges::any_of(active, [&](const AuditStep &step) { return goesOnPast(step, forward); });
        const bool isAreaAttack =
            std::min(excessTowards({1, 0}), excessTowards({-1, 0})) >= start.noticeable();
        const bool isWrongAhead = way.length() >= start.noticeable()
                                  && std::abs(excessTowards(forward)) >= 1.5 * start.noticeable()
                                  && (excessTowards(forward) > 0 || isSwingBeyond);
        // On its other sides a box is often generous on purpose, so it takes more to be reported there.
        constexpr std::array sides{Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}};
        const Vec2 side = isWrongAhead ? forward : *std::ranges::max_element(sides, {}, excessTowards);
        const double excess = excessTowards(side);
        if (art.isEmpty() || first == 0 || isAreaAttack
            || (!isWrongAhead && excess < 2 * m_steps[first].noticeable()))
            return;
        const auto shown = std::ranges::max_element(active, {}, [&](const AuditStep &step) {
            return reachOf(excess > 0 ? unitedBounds(step.attacks) : step.art, side);
        });
        const QString &name = shown->attacks.first().name;
        add(std::to_address(shown) - m_steps.data(), name,
            excess > 0 ? Problem::LongAttack : Problem::ShortAttack, std::abs(excess),
            (excess > 0 ? Tr::tr("The attack '%1' reaches %2 px further than its swing is drawn, so it hits "
                                 "what it does not touch.")
                        : Tr::tr("The swing is drawn %2 px further than the attack '%1' reaches, so its tip "
                                 "passes through without a hit."))
                .arg(name, numberText(std::abs(excess), 0)));
    }

    const std::vector<AuditStep> &m_steps;
    QString m_animation;
    QList<Finding> &m_findings;
    std::map<Problem, std::set<size_t>> m_stepsWith;
};

} // namespace

QList<Finding> auditAnimation(std::vector<AuditStep> steps, const QString &animation, bool isAtRest)
{
    // Two keys that were meant to coincide leave a sliver of a step, which the game may never show.
    constexpr double tickMilliseconds = 16;
    std::erase_if(steps, [](const AuditStep &step) { return step.milliseconds < tickMilliseconds; });
    if (steps.empty())
        return {};
    const std::vector<AuditStep> timed = withoutTouchBoxes(steps);
    // If an attack's picture never changes, a script shows the swing, and there is nothing to compare with.
    if (std::ranges::any_of(timed, [](const AuditStep &step) { return !step.attacks.isEmpty(); })
        && std::ranges::all_of(steps,
                               [&](const AuditStep &step) { return isSamePicture(step, steps.front()); }))
        return {};
    QList<Finding> ofAttacks;
    QList<Finding> ofTargets;
    AnimationAuditor(timed, animation, ofAttacks).auditAttacks();
    AnimationAuditor(steps, animation, ofTargets).auditTargets(isAtRest);
    return ofAttacks + ofTargets;
}

} // namespace hitlab
