#include "core/games/audit.h"
#include "core/base/text.h"
#include "core/games/audit_steps.h"
#include "core/mask/faint_rim.h"
#include <QDir>
#include <QRegularExpression>

namespace hitlab {

namespace {

/// True if the animation's name suggests dying, spawning or the like, during which the character need not
/// line up with its hitboxes.
bool isOutOfPlay(const QString &animation)
{
    static const QRegularExpression names("death|dead|die|dying|spawn|appear|vanish|destroy|explo|dissolve|"
                                          "fade|teleport|warp|win|intro|break|broken",
                                          QRegularExpression::CaseInsensitiveOption);
    return names.match(animation).hasMatch();
}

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

QString pixelsOff(double pixels)
{
    return numberText(pixels, 0);
}

class AnimationAuditor
{
public:
    AnimationAuditor(const std::vector<AuditStep> &steps, QString animation, QList<Finding> &findings)
        : m_steps(steps), m_animation(std::move(animation)), m_findings(findings)
    {
    }

    /// Checks the hurt boxes. `isAtRest` is true for the animation in which the character stands still.
    void auditTargets(bool isAtRest)
    {
        for (size_t index = 0; index < m_steps.size(); ++index) {
            if (m_steps[index].art.isEmpty())
                continue;
            findStrayTarget(index);
            if (isAtRest || hasLeftItsTargets(m_steps[index]))
                findUncoveredArt(index);
            if (index > 0 && index + 1 < m_steps.size()) {
                findJump(index);
                findLostTarget(index);
            }
        }
    }

    void auditAttacks()
    {
        for (size_t first = 0; first < m_steps.size(); ++first) {
            if (m_steps[first].attacks.isEmpty())
                continue;
            size_t last = first;
            while (last + 1 < m_steps.size() && !m_steps[last + 1].attacks.isEmpty())
                ++last;
            // An attack box that is active on every step hurts on touch, as spikes do, so there is no timing
            // to check.
            if (first == 0 && last + 1 == m_steps.size())
                return;
            const bool isEarly =
                findMistimedAttack(first, std::min(last + 2, m_steps.size() - 1), Problem::EarlyAttack);
            const bool isLate =
                findMistimedAttack(last, first - std::min<size_t>(first, 2), Problem::LateAttack);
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
            if (beyond >= step.noticeable() && step.shareOnArt(target.shape) < 0.1)
                add(index, target.name, Problem::OffArt, beyond,
                    Tr::tr("The hurt box '%1' lies off the art and reaches %2 px past it, so the character "
                           "can be hit in thin air.")
                        .arg(target.name, pixelsOff(beyond)));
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
        if (step.targets.isEmpty() || (!isMove && namesAnAttack(m_animation)))
            return;
        const double covered = step.shareCovered(step.targets);
        const double beyond = step.artBeyond(unitedBounds(step.targets));
        if (covered < (isMove ? 0.12 : 0.3) && beyond >= step.noticeable())
            add(index, step.targets.first().name, Problem::Uncovered, beyond * (1 - covered),
                Tr::tr("The hurt boxes cover only %1 of the art, which reaches %2 px past them, so hits "
                       "there do nothing.")
                    .arg(percentText(covered), pixelsOff(beyond)));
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
                        .arg((step.*list).first().name, pixelsOff(jump)));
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
                    .arg(name, pixelsOff(beyond)));
            return true;
        }
        return false;
    }

    /// Reports attack boxes that end well short of the art, or reach well beyond it, in the direction of the
    /// attack.
    void findWrongReach(size_t first, size_t last)
    {
        Box attack = unitedBounds(m_steps[first].attacks);
        Box art = m_steps[first].art;
        for (size_t index = first; index <= last; ++index) {
            attack = attack.united(unitedBounds(m_steps[index].attacks));
            art = art.united(m_steps[index].art);
        }
        const AuditStep &start = m_steps.front();
        const Vec2 way =
            attack.center() - (start.targets.isEmpty() ? start.art : unitedBounds(start.targets)).center();
        const bool isSideways = std::abs(way.x) >= std::abs(way.y) / 2;
        const auto reachOf = [&](const Box &box) {
            return isSideways ? (way.x > 0 ? box.right : -box.left) : way.y > 0 ? box.bottom : -box.top;
        };
        const double excess = reachOf(attack) - reachOf(art);
        if (art.isEmpty() || first == 0 || way.length() < start.noticeable()
            || std::abs(excess) < 1.5 * start.noticeable())
            return;
        const auto shown = std::max_element(m_steps.begin() + static_cast<std::ptrdiff_t>(first),
                                            m_steps.begin() + static_cast<std::ptrdiff_t>(last) + 1,
                                            [&](const AuditStep &one, const AuditStep &other) {
                                                return excess > 0 ? reachOf(unitedBounds(one.attacks))
                                                                        < reachOf(unitedBounds(other.attacks))
                                                                  : reachOf(one.art) < reachOf(other.art);
                                            });
        const QString &name = shown->attacks.first().name;
        add(shown - m_steps.begin(), name, excess > 0 ? Problem::LongAttack : Problem::ShortAttack,
            std::abs(excess),
            (excess > 0 ? Tr::tr("The attack '%1' reaches %2 px further than its swing is drawn, so it hits "
                                 "what it does not touch.")
                        : Tr::tr("The swing is drawn %2 px further than the attack '%1' reaches, so its tip "
                                 "passes through without a hit."))
                .arg(name, pixelsOff(std::abs(excess))));
    }

    const std::vector<AuditStep> &m_steps;
    QString m_animation;
    QList<Finding> &m_findings;
};

/// Reports a body hitbox that is out of line with the art. Only the animation step on which it fits best is
/// judged, because a body hitbox normally stays still while the art moves, and often covers only the feet.
std::optional<Finding> auditBody(const std::vector<AuditStep> &steps, const QString &animation)
{
    std::optional<Finding> mildest;
    for (const AuditStep &step : steps) {
        if (step.art.isEmpty() || step.bodies.isEmpty())
            continue;
        // The scene may also contain a room's walls, so take the shape that overlaps the art most as the
        // sprite's body.
        const Hitbox &own = *std::ranges::max_element(
            step.bodies, {}, [&](const Hitbox &one) { return step.shareOnArt(one.shape); });
        const Box body = boundsOf(own.shape);
        const double beyond = step.reachBeyondArt(body);
        const Box onArt = body.intersected(step.art);
        const double share =
            onArt.isEmpty() ? 0 : onArt.width() * onArt.height() / (body.width() * body.height());
        // A shape that reaches further than this is taken for a room's wall, not for the sprite's body.
        const double farthest = 4 * std::max(step.art.width(), step.art.height());
        if (beyond < step.noticeable() || beyond > farthest || share > 0.6)
            return std::nullopt;
        const QString &name = own.name;
        if (!mildest || beyond < mildest->pixels)
            mildest = {{},
                       animation,
                       step.entry,
                       name,
                       Problem::OffArt,
                       std::round(beyond),
                       Tr::tr("'%1' reaches %2 px past the art, so it collides where nothing is drawn.")
                           .arg(name, pixelsOff(beyond))};
    }
    return mildest;
}

/// Reports a collision mask that is larger than the visible art because nearly transparent pixels count as
/// solid. The bounds of mask and art are each combined over all the steps before they are compared.
std::optional<Finding> auditFaintPixels(const Asset &asset, const std::vector<AuditStep> &steps,
                                        const QString &animation)
{
    std::optional<Box> seen;
    std::optional<Box> solid;
    for (const AuditStep &step : steps) {
        if (!step.art.isEmpty())
            seen = seen.value_or(step.art).united(step.art);
        if (!step.solid.isEmpty())
            solid = solid.value_or(step.solid).united(step.solid);
    }
    const AuditStep &first = steps.front();
    if (!seen || !solid || (asset.hasHitboxes() && first.bodies.isEmpty()))
        return std::nullopt;
    const Box mask = first.bodies.isEmpty() ? *solid : unitedBounds(first.bodies);
    const double beyond = std::min(distanceBeyond(*solid, *seen), distanceBeyond(mask, *seen));
    if (beyond < std::max(3.0, first.noticeable() / 4)
        || std::max(distanceBeyond(mask, *solid), distanceBeyond(*solid, mask)) > 1)
        return std::nullopt;
    return Finding{
        {},
        animation,
        first.entry,
        first.bodies.value(0).name,
        Problem::FaintMask,
        std::round(beyond),
        Tr::tr("Pixels too faint to see, with an alpha under %1, make the mask %2 px larger than the art.")
            .arg(countText(FaintRim::visibleAlpha), pixelsOff(beyond))};
}

bool isPickup(const Asset &asset)
{
    return asset.art->frames.first().properties.value("sensor") == PropertyValue(true);
}

/// True if the tile's hitbox fills its whole cell. Grid-based games do that on purpose, whatever the tile
/// shows.
bool fillsItsCell(const AuditStep &step, const Frame &tile)
{
    const Box body = step.bodies.isEmpty() ? Box{} : unitedBounds(step.bodies);
    return body.width() >= tile.art.size().width() - 1 && body.height() >= tile.art.size().height() - 1;
}

/// Removes repeated findings, so that a mistake in a box that many animations share is listed once.
void dropRepeats(QList<Finding> &findings)
{
    constexpr int mostOfOneSort = 3;
    std::ranges::stable_sort(findings, std::greater(), &Finding::pixels);
    QSet<QString> reasons;
    std::map<Problem, int> counts;
    findings.removeIf([&](const Finding &one) {
        const bool isOfFixedBox = one.problem == Problem::OffArt || one.problem == Problem::Uncovered;
        const bool isRepeat = isOfFixedBox && reasons.contains(one.reason);
        reasons.insert(one.reason);
        return isRepeat || (isOfFixedBox && ++counts[one.problem] > mostOfOneSort);
    });
}

} // namespace

QString problemId(Problem problem)
{
    constexpr std::array ids{"off-art",      "uncovered",   "jumps",         "early-attack", "late-attack",
                             "short-attack", "long-attack", "lost-hurt-box", "faint-mask"};
    return QLatin1String(ids.at(static_cast<size_t>(problem)));
}

QString Finding::key() const
{
    const QFileInfo info(file);
    return QStringList{info.dir().dirName() + u'/' + info.fileName(), animation, hitbox, problemId(problem)}
        .join(u" | ");
}

QList<Finding> auditAsset(const Asset &asset, const KindTable &kinds)
{
    QList<Finding> findings;
    const auto auditAsWhole = [&](const std::vector<AuditStep> &steps, const QString &animation) {
        if (const std::optional<Finding> faint = auditFaintPixels(asset, steps, animation))
            findings += *faint;
        // Skip the body check for a pickup, whose hitbox is deliberately larger than its picture.
        else if (const std::optional<Finding> body =
                     isPickup(asset) ? std::nullopt : auditBody(steps, animation))
            findings += *body;
    };
    if (asset.type() == AssetType::Level || asset.art->hasUndrawnArt)
        return {};
    const QList<Animation> animations = asset.hasStepWork() ? asset.playableAnimations() : QList<Animation>();
    for (const Animation &animation : animations) {
        const std::vector<AuditStep> steps = auditSteps(asset, animation, kinds);
        if (&animation == &restingAnimation(animations))
            auditAsWhole(steps, animation.name);
        AnimationAuditor auditor(steps, animation.name, findings);
        auditor.auditAttacks();
        if (!isOutOfPlay(animation.name))
            auditor.auditTargets(&animation == &restingAnimation(animations));
    }
    for (int frame = 0; animations.isEmpty() && frame < asset.frameCount(); ++frame) {
        std::vector<AuditStep> steps = auditSteps(asset, {{}, {{frame}}}, kinds);
        steps.front().entry = frame;
        if (asset.type() == AssetType::Tileset && fillsItsCell(steps.front(), asset.art->frames[frame]))
            continue;
        auditAsWhole(steps, {});
        // Do not require the hurt boxes to cover the art: a prop such as a tree is often meant to be hit only
        // at its foot.
        AnimationAuditor(steps, {}, findings).auditTargets(false);
    }
    dropRepeats(findings);
    for (Finding &finding : findings) {
        finding.file = asset.recipe.sources.value(0, asset.name);
        if (finding.animation.isEmpty() && asset.frameCount() > 1)
            finding.frameName = asset.art->frames[finding.step].name;
    }
    return findings;
}

} // namespace hitlab
