#include "core/games/audit_hurt_boxes.h"
#include "core/base/name_words.h"
#include "core/base/text.h"
#include "core/games/audit_attacks.h"
#include <QRegularExpression>
#include <set>

namespace hitlab {

namespace {

/// Hurt boxes that are away for longer than this are taken as a deliberate dodge.
constexpr double dodgeMilliseconds = 350;

/// A fault of the hurt boxes that is over sooner than this decides hardly any hit, because attacks stay
/// active for longer.
constexpr double fleetingMilliseconds = 2.5 * tickMilliseconds;

/// True for MUGEN's ordinary attacks, which it numbers from 200 to 699.
bool isNormalAttack(const QString &animation)
{
    return animation.toInt() >= 200 && animation.toInt() < 700;
}

/// True for standing, walking, guarding and MUGEN's ordinary attacks, as against dodges and special moves.
bool isPlainMove(const QString &animation)
{
    static const QRegularExpression words(R"(idle|walk(ing)?|run(ning)?)");
    return isStance(animation) || isNormalAttack(animation) || wordsOfName(animation).indexOf(words) >= 0;
}

/// True if the art has moved out of the hurt boxes, meaning that it fills less than half of each box. This is
/// false for art that merely extends beyond the boxes, as a weapon's trail does.
bool hasLeftItsTargets(const AuditStep &step)
{
    return std::ranges::all_of(step.targets,
                               [&](const Hitbox &target) { return step.shareOnArt(target.shape) < 0.5; });
}

bool hasStillTargets(const std::vector<AuditStep> &steps)
{
    return std::ranges::all_of(steps,
                               [&](const AuditStep &step) { return step.targets == steps.front().targets; });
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

/// True if the hurt boxes lie under the middle of the art and down to its feet, as in a roll or a dodge that
/// only low attacks hit.
bool isLowProfile(const AuditStep &step)
{
    const Box target = unitedBounds(step.targets);
    return std::abs(target.bottom - step.art.bottom) < step.noticeable() && target.top > step.art.center().y
           && target.left < step.art.center().x && step.art.center().x < target.right;
}

/// True if the hurt boxes lie on top of the character's head, where the player is meant to jump on it.
bool isStompTarget(const AuditStep &step)
{
    const Box target = unitedBounds(step.targets);
    return target.bottom > step.art.top && target.bottom < step.art.top + step.art.height() / 3
           && target.left < step.art.center().x && step.art.center().x < target.right;
}

/// True if the character's only hurt box is all around it. The box is then generous on purpose, or, whatever
/// its name, a range in which the character notices the player.
bool surroundsArt(const Hitbox &target, const AuditStep &step)
{
    const Box box = boundsOf(target.shape);
    return step.targets.size() == 1 && step.artBeyond(box) <= 1
           && std::min(step.art.left - box.left, box.right - step.art.right) > step.art.width() / 2;
}

/// True if the hurt box stays where it is through the animation, while other hurt boxes cover the character.
/// It is then a spare that a script switches, such as one for an outstretched arm.
bool isSpare(const Hitbox &target, const AuditStep &step, const std::vector<AuditStep> &steps)
{
    QList<Hitbox> others = step.targets;
    others.removeOne(target);
    return steps.size() > 1 && hasStillTargets(steps) && step.shareCovered(others) >= 0.6;
}

/// True if the hurt box is one of several, and lies where the attack strikes or has struck. It lets the
/// opponent punish a miss.
bool isLeftByAttack(const Hitbox &target, const AuditStep &step, const std::vector<AuditStep> &steps)
{
    return step.targets.size() > 1 && std::ranges::any_of(steps, [&](const AuditStep &other) {
               return other.entry <= step.entry && !other.attacks.isEmpty()
                      && distanceBeyond(boundsOf(target.shape), unitedBounds(other.attacks))
                             < step.noticeable();
           });
}

void findStrayTargets(const AuditStep &step, const std::vector<AuditStep> &steps, QList<Finding> &found)
{
    for (const Hitbox &target : step.targets) {
        const double beyond = step.reachBeyondArt(boundsOf(target.shape));
        // One box of several, such as the head's, often lags a little behind a pose.
        const double least = (step.targets.size() > 1 ? 2 : 1) * step.noticeable();
        if (beyond >= least && step.shareOnArt(target.shape) < 0.1 && !isPartOfAttack(target, step)
            && !isLeftByAttack(target, step, steps) && !surroundsArt(target, step)
            && !isSpare(target, step, steps))
            found += step.finding(
                target.name, Problem::OffArt, beyond,
                Tr::tr("The hurt box '%1' lies off the art and reaches %2 px past it, so the character "
                       "can be hit in thin air.")
                    .arg(target.name, numberText(beyond, 0)));
    }
}

/// Reports hurt boxes that stick out of the art on one side, while the art sticks out of them on the other.
/// A box that is only shrunk or stretched does one of the two.
void findShiftedTargets(const AuditStep &step, QList<Finding> &found)
{
    const Box target = unitedBounds(step.targets);
    const double left = target.left - step.art.left;
    const double right = target.right - step.art.right;
    const double shift = left * right > 0 ? std::min(std::abs(left), std::abs(right)) : 0;
    if (shift < step.noticeable() || shift < 0.35 * target.width() || step.shareCovered(step.targets) >= 0.45
        || step.shareOnArt(target) >= 0.3)
        return;
    // Some games swap the two names, so that the "hit box" is on the body and the "hurt box" is the weapon.
    if (std::ranges::any_of(step.attacks, [&](const Hitbox &attack) {
            return step.shareOnArt(attack.shape) >= 0.3
                   && boundsOf(attack.shape).intersected(target).isEmpty();
        }))
        return;
    const QString &name = step.targets.first().name;
    found +=
        step.finding(name, Problem::OffArt, shift,
                     Tr::tr("The hurt box '%1' is %2 px to one side of the art, so hits land in thin air "
                            "on that side and pass through the character on the other.")
                         .arg(name, numberText(shift, 0)));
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

/// The share of the art that an animation's hurt boxes must cover. It is small, because a weapon, a cape or a
/// tail needs no hurt box.
double leastCoverOf(const std::vector<AuditStep> &steps, const QString &animation, const AuditStep &atRest)
{
    // A hurt box that stays as it is at rest, while the character lunges and swings, is common practice.
    if (hasAttack(steps))
        return steps.front().targets == atRest.targets && hasStillTargets(steps) ? 0 : 0.12;
    // If a script switches the attack's hit box, there is no telling the weapon from the body.
    return namesAnAttack(animation) ? 0 : 0.15;
}

void findJump(const AuditStep &before, const AuditStep &step, const AuditStep &after, QList<Finding> &found)
{
    for (const auto list : {&AuditStep::targets, &AuditStep::bodies}) {
        if ((before.*list).isEmpty() || (step.*list).isEmpty() || (after.*list).isEmpty())
            continue;
        // A box that comes or goes with a limb moves the centre of them all, although none has jumped.
        const auto stays = [&](const Hitbox &one) { return (step.*list).contains(one); };
        if ((step.*list).size() != (before.*list).size() && std::ranges::any_of(before.*list, stays))
            continue;
        const auto placeOn = [list](const AuditStep &one) { return unitedBounds(one.*list).center(); };
        const auto awayFrom = [&](const AuditStep &other) {
            const Vec2 move = placeOn(step) - placeOn(other);
            return std::min(move.length(), (move - (step.art.center() - other.art.center())).length());
        };
        const double jump = std::min(awayFrom(before), awayFrom(after));
        if (jump < step.noticeable() || jump <= 2 * (placeOn(before) - placeOn(after)).length())
            continue;
        const double usual = std::min(before.shareCovered(before.*list), after.shareCovered(after.*list));
        const double covered = step.shareCovered(step.*list);
        const auto areaOn = [list](const AuditStep &one) {
            return unitedBounds(one.*list).width() * unitedBounds(one.*list).height();
        };
        const bool shrinks =
            list == &AuditStep::targets && areaOn(step) < 0.75 * std::min(areaOn(before), areaOn(after));
        const QString &name = (step.*list).first().name;
        if (shrinks && covered < 0.55 * usual)
            found +=
                step.finding(name, Problem::LostHurtBox, jump,
                             Tr::tr("The hurt boxes cover only %1 of the art on this frame, and %2 on the "
                                    "frames before and after it.")
                                 .arg(percentText(covered), percentText(usual)));
        else if (!shrinks && covered < 0.6 * usual)
            found += step.finding(
                name, Problem::Jumps, jump,
                Tr::tr("'%1' jumps by %2 px on this frame and back on the next, and the art does not.")
                    .arg(name, numberText(jump, 0)));
    }
}

bool hasLostItsTargets(const AuditStep &step)
{
    return step.targets.isEmpty() && !step.hasUnjudgedTarget && step.visiblePixels > 0;
}

/// The finding that `step` is the first to lack the hurt boxes `usual`, for this long.
Finding lossOn(const AuditStep &step, const std::vector<AuditStep> &steps, const QList<Hitbox> &usual,
               double milliseconds)
{
    const Box lost = unitedBounds(usual);
    return step.finding(
        usual.first().name, Problem::LostHurtBox, std::min(lost.width(), lost.height()),
        Tr::tr("Frames without a hurt box: %1 of %2. Attacks pass through the character for at least %3 ms.")
            .arg(countText(std::ranges::count_if(steps, hasLostItsTargets)), countText(std::ssize(steps)),
                 numberText(milliseconds, 0)));
}

/// Reports hurt boxes that vanish for a step or two.
void findLostTarget(const std::vector<AuditStep> &steps, size_t index, QList<Finding> &found)
{
    const AuditStep &before = steps[index - 1];
    if (before.targets.isEmpty() || !steps[index].targets.isEmpty())
        return;
    const auto gap = std::span(steps).subspan(index, steps[index + 1].targets.isEmpty() ? 2 : 1);
    const size_t after = index + gap.size();
    const double milliseconds = gap.front().milliseconds + (gap.size() > 1 ? gap.back().milliseconds : 0);
    // A character that is unseen, or whose whole body starts to strike or parry, is meant to be invincible.
    const auto mayBeInvincible = [&](const AuditStep &step) {
        return !hasLostItsTargets(step)
               || (step.attacks != before.attacks && step.shareCovered(step.attacks) >= 0.6);
    };
    if (after == steps.size() || steps[after].targets.isEmpty() || milliseconds > dodgeMilliseconds
        || milliseconds < fleetingMilliseconds || std::ranges::any_of(gap, mayBeInvincible))
        return;
    found += lossOn(steps[index], steps, before.targets, milliseconds);
}

/// Reports hurt boxes that are missing for long from the step `first` on. In MUGEN that happens when `Clsn2`
/// is written for `Clsn2Default`.
void findLongLoss(const std::vector<AuditStep> &steps, std::vector<AuditStep>::const_iterator first,
                  const AuditStep &atRest, QList<Finding> &found)
{
    const std::span judged(first, steps.end());
    const auto kept =
        std::ranges::find_if(steps, [](const AuditStep &step) { return !step.targets.isEmpty(); });
    double milliseconds = 0;
    for (const AuditStep &step : judged)
        milliseconds += hasLostItsTargets(step) ? step.milliseconds : 0;
    const QList<Hitbox> &usual = (kept == steps.end() ? atRest : *kept).targets;
    const bool staysLost = milliseconds > 0 && steps.back().isHeld && hasLostItsTargets(steps.back());
    if (!usual.isEmpty() && (milliseconds >= 5 * tickMilliseconds || staysLost))
        found += lossOn(*std::ranges::find_if(judged, hasLostItsTargets), steps, usual, milliseconds);
}

/// Drops each problem that occurs on fewer than half of an animation's steps.
void dropBriefProblems(QList<Finding> &found, size_t stepCount)
{
    std::map<Problem, std::set<int>> stepsWith;
    for (const Finding &finding : std::as_const(found))
        stepsWith[finding.problem].insert(finding.step);
    found.removeIf([&](const Finding &one) { return 2 * stepsWith[one.problem].size() < stepCount; });
}

/// True for the MUGEN actions that play once between two stances: turning, crouching down, standing up,
/// starting a jump, landing, and raising or lowering the guard.
bool isTransition(const QString &animation)
{
    static const QRegularExpression numbers(R"(\A([56]|1[02]|4[07]|1[24][0-2])\z)");
    return animation.contains(numbers);
}

/// Drops the findings on misplaced boxes if those boxes are there for only a tick or two in all.
void dropFleetingMisplacements(QList<Finding> &found, const std::vector<AuditStep> &steps,
                               const QString &animation)
{
    double milliseconds = 0;
    for (const AuditStep &step : steps) {
        if (std::ranges::none_of(
                found, [&](const Finding &one) { return one.isMisplacement() && one.step == step.entry; }))
            continue;
        if ((step.isHeld || steps.size() == 1) && !isTransition(animation))
            return;
        milliseconds += step.milliseconds;
    }
    if (milliseconds < fleetingMilliseconds)
        found.removeIf(std::mem_fn(&Finding::isMisplacement));
}

/// One misplaced box has several effects on its step. Keeps the finding that explains most.
void dropSideEffects(QList<Finding> &found)
{
    found.removeIf([all = found](const Finding &one) {
        return std::ranges::any_of(all, [&](const Finding &other) {
            return other.step == one.step && other.problem != one.problem
                   && (other.problem == Problem::Jumps || other.problem == Problem::LostHurtBox
                       || (other.problem == Problem::OffArt && one.problem == Problem::Uncovered));
        });
    });
}

} // namespace

bool isStance(const QString &animation)
{
    static const QRegularExpression numbers(R"(\A([056]|1[0-2]|2[01]|4[0-7]|1[2-5][0-2])\z)");
    return animation.contains(numbers);
}

QList<Finding> auditHurtBoxes(const std::vector<AuditStep> &steps, const QString &animation,
                              const AuditStep &atRest, bool shouldCoverArt)
{
    // Pictures are missing from this animation, or the game draws something else over it.
    if (2 * std::ranges::count(steps, 0, &AuditStep::visiblePixels) > std::ssize(steps))
        return {};
    const qint64 fullest = std::ranges::max_element(steps, {}, &AuditStep::visiblePixels)->visiblePixels;
    const double leastCover = leastCoverOf(steps, animation, atRest);
    const bool isPlain = isPlainMove(animation);
    const bool shouldBeCentred = isPlain && !hasAttack(withoutTouchBoxes(steps, atRest.attacks));
    QList<Finding> found;
    for (size_t index = 0; index < steps.size(); ++index) {
        const AuditStep &step = steps[index];
        // An effect that is still growing, or fading away, need not fill its hurt box.
        if (step.visiblePixels <= fullest / 4)
            continue;
        if (!step.targets.isEmpty() && !isOnGroundPlane(step)) {
            findStrayTargets(step, steps, found);
            if (shouldBeCentred)
                findShiftedTargets(step, found);
            if (shouldCoverArt || (hasLeftItsTargets(step) && !isLowProfile(step)))
                findUncoveredArt(step, leastCover, found);
        }
        if (index > 0 && index + 1 < steps.size() && step.milliseconds <= dodgeMilliseconds) {
            findJump(steps[index - 1], step, steps[index + 1], found);
            findLostTarget(steps, index, found);
        }
    }
    // Where the hurt boxes never move, the art may leave them for a moment, as in a hop or a roll.
    if (hasStillTargets(steps))
        dropBriefProblems(found, steps.size());
    dropFleetingMisplacements(found, steps, animation);
    // An attack is often made invincible until it strikes, but hardly ever while it recovers.
    const auto strike =
        std::ranges::find_if(steps, [](const AuditStep &step) { return !step.attacks.isEmpty(); });
    if (isPlain && std::ranges::count(found, Problem::LostHurtBox, &Finding::problem) == 0)
        findLongLoss(steps, isNormalAttack(animation) ? strike : steps.begin(), atRest, found);
    found = worstOfEachProblem(found);
    dropSideEffects(found);
    return found;
}

} // namespace hitlab
