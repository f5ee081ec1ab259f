#include "core/games/audit_hurt_boxes.h"
#include "core/base/name_words.h"
#include "core/base/text.h"
#include <set>

namespace hitlab {

namespace {

/// True if the art has moved out of the hurt boxes, meaning that it fills less than half of each box. This is
/// false for art that merely extends beyond the boxes, as a weapon's trail does.
bool hasLeftItsTargets(const AuditStep &step)
{
    return std::ranges::all_of(step.targets,
                               [&](const Hitbox &target) { return step.shareOnArt(target.shape) < 0.5; });
}

/// True if the hurt box only repeats an attack box, as it does on a projectile or a striking limb.
bool isPartOfAttack(const Hitbox &target, const AuditStep &step)
{
    return !step.attacks.isEmpty() && distanceBeyond(boundsOf(target.shape), unitedBounds(step.attacks)) <= 1;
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

/// True if the hurt boxes lie on top of the character's head, where the player is meant to jump on it.
bool isStompTarget(const AuditStep &step)
{
    const Box target = unitedBounds(step.targets);
    return target.bottom > step.art.top && target.bottom < step.art.top + step.art.height() / 3
           && target.left < step.art.center().x && step.art.center().x < target.right;
}

/// True if the hurt box stays where it is through the animation, while other hurt boxes cover the character.
/// It is then a spare that a script switches, such as one for an outstretched arm.
bool isSpare(const Hitbox &target, const AuditStep &step, const std::vector<AuditStep> &steps)
{
    QList<Hitbox> others = step.targets;
    others.removeOne(target);
    return steps.size() > 1
           && std::ranges::all_of(steps, [&](const AuditStep &one) { return one.targets == step.targets; })
           && step.shareCovered(others) >= 0.6;
}

void findStrayTargets(const AuditStep &step, const std::vector<AuditStep> &steps, QList<Finding> &found)
{
    for (const Hitbox &target : step.targets) {
        const double beyond = step.reachBeyondArt(boundsOf(target.shape));
        // One box of several, such as the head's, often lags a little behind a pose.
        const double least = (step.targets.size() > 1 ? 2 : 1) * step.noticeable();
        if (beyond >= least && step.shareOnArt(target.shape) < 0.1 && !isPartOfAttack(target, step)
            && !isSpare(target, step, steps))
            found += step.finding(
                target.name, Problem::OffArt, beyond,
                Tr::tr("The hurt box '%1' lies off the art and reaches %2 px past it, so the character "
                       "can be hit in thin air.")
                    .arg(target.name, numberText(beyond, 0)));
    }
}

/// Reports art of which the hurt boxes cover less than the share `least`.
void findUncoveredArt(const AuditStep &step, double least, QList<Finding> &found)
{
    // A shot's hurt box is only for parrying it, and art many times the size of the box is scenery.
    if (isStompTarget(step)
        || std::ranges::all_of(step.targets,
                               [&](const Hitbox &target) { return isPartOfAttack(target, step); })
        || step.art.width() > 16 * unitedBounds(step.targets).width())
        return;
    const double covered = step.shareCovered(step.targets);
    const double beyond = step.artBeyond(unitedBounds(step.targets));
    if (covered < least && beyond >= step.noticeable())
        found += step.finding(
            step.targets.first().name, Problem::Uncovered, beyond,
            Tr::tr("The hurt boxes cover only %1 of the art, which reaches %2 px past them, so hits "
                   "there do nothing.")
                .arg(percentText(covered), numberText(beyond, 0)));
}

/// The share of the art that an animation's hurt boxes must cover. It is less in motion, because flying hair,
/// a cape or a swinging weapon needs no hurt box.
double leastCoverOf(const std::vector<AuditStep> &steps, const QString &animation, bool shouldCoverArt)
{
    if (hasAttack(steps))
        return 0.12;
    // If a script switches the attack's hit box, there is no telling the weapon from the body.
    return namesAnAttack(animation) ? 0 : shouldCoverArt ? 0.25 : 0.15;
}

void findJump(const AuditStep &before, const AuditStep &step, const AuditStep &after, QList<Finding> &found)
{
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
            found += step.finding(
                (step.*list).first().name, Problem::Jumps, jump,
                Tr::tr("'%1' jumps by %2 px on this frame and back on the next, and the art does not.")
                    .arg((step.*list).first().name, numberText(jump, 0)));
    }
}

/// Reports hurt boxes that vanish for a step or two. A longer gap is taken as a deliberate dodge.
void findLostTarget(const std::vector<AuditStep> &steps, size_t index, QList<Finding> &found)
{
    const AuditStep &before = steps[index - 1];
    const bool returns = !steps[index + 1].targets.isEmpty()
                         || (index + 2 < steps.size() && !steps[index + 2].targets.isEmpty());
    if (before.targets.isEmpty() || !steps[index].targets.isEmpty() || !returns)
        return;
    const Box lost = unitedBounds(before.targets);
    found += steps[index].finding(
        before.targets.first().name, Problem::LostHurtBox, std::min(lost.width(), lost.height()),
        Tr::tr("This frame has no hurt box, although the frames before and after it have one, so attacks "
               "pass through the character here."));
}

/// Drops each problem that occurs on fewer than half of an animation's steps.
void dropBriefProblems(QList<Finding> &found, size_t stepCount)
{
    std::map<Problem, std::set<int>> stepsWith;
    for (const Finding &finding : std::as_const(found))
        stepsWith[finding.problem].insert(finding.step);
    found.removeIf([&](const Finding &one) { return 2 * stepsWith[one.problem].size() < stepCount; });
}

/// One misplaced box has several effects on its step. Keeps the finding that explains most.
void dropSideEffects(QList<Finding> &found)
{
    found.removeIf([all = found](const Finding &one) {
        return std::ranges::any_of(all, [&](const Finding &other) {
            return other.step == one.step && other.problem != one.problem
                   && (other.problem == Problem::Jumps
                       || (other.problem == Problem::OffArt && one.problem == Problem::Uncovered));
        });
    });
}

} // namespace

QList<Finding> auditHurtBoxes(const std::vector<AuditStep> &steps, const QString &animation,
                              bool shouldCoverArt)
{
    // Pictures are missing from this animation, or the game draws something else over it.
    if (2 * std::ranges::count(steps, 0, &AuditStep::visiblePixels) > std::ssize(steps))
        return {};
    const qint64 fullest = std::ranges::max_element(steps, {}, &AuditStep::visiblePixels)->visiblePixels;
    const double leastCover = leastCoverOf(steps, animation, shouldCoverArt);
    QList<Finding> found;
    for (size_t index = 0; index < steps.size(); ++index) {
        const AuditStep &step = steps[index];
        // An effect that is still growing, or fading away, need not fill its hurt box.
        if (step.visiblePixels <= fullest / 4)
            continue;
        if (!step.targets.isEmpty() && !isOnGroundPlane(step)) {
            findStrayTargets(step, steps, found);
            if (shouldCoverArt || hasLeftItsTargets(step))
                findUncoveredArt(step, leastCover, found);
        }
        if (index > 0 && index + 1 < steps.size()) {
            findJump(steps[index - 1], step, steps[index + 1], found);
            findLostTarget(steps, index, found);
        }
    }
    // Where the hurt boxes never move, the art may leave them for a moment, as in a hop or a roll.
    if (std::ranges::all_of(steps,
                            [&](const AuditStep &step) { return step.targets == steps.front().targets; }))
        dropBriefProblems(found, steps.size());
    found = worstOfEachProblem(found);
    dropSideEffects(found);
    return found;
}

} // namespace hitlab
