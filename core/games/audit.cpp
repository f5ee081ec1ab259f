#include "core/games/audit.h"
#include "core/base/name_words.h"
#include "core/base/text.h"
#include "core/games/audit_attacks.h"
#include "core/games/audit_hurt_boxes.h"
#include "core/mask/faint_rim.h"
#include "core/model/gamemaker_mask.h"
#include <QDir>
#include <QRegularExpression>

namespace hitlab {

namespace {

/// True if the animation's name suggests dying, spawning, reeling from a hit or the like, during which the
/// character need not line up with its hitboxes. MUGEN numbers its intros and endings from 170 to 199, its
/// throws from 800 to 899, and its reactions to a hit, whose boxes stay in place for combos, from 5000 to
/// 5999.
bool isOutOfPlay(const QString &animation, const std::vector<AuditStep> &steps)
{
    static const QRegularExpression numbers(R"(^(1[7-9]\d|8\d\d|5\d\d\d)$)");
    static const QRegularExpression names(
        R"(death|dead|\bdie|dying|spawn|appear|vanish|destroy|explo[ds]|dissolve|)"
        R"(fade|teleport|warp|portal|\bwin\b|intro|break|broken|(get|wake) ?up|revive|)"
        R"(\bmor(te?|rer|ir)|muer[te])");
    // These words also name attacks.
    static const QRegularExpression reactions("hurt|(?<!w)hit|damage|stun|knock|juggle|grounded|\\bkill");
    const QString words = wordsOfName(animation).join(u' ');
    return animation.contains(numbers) || words.contains(names)
           || (words.contains(reactions) && !hasAttack(withoutTouchBoxes(steps, steps.front().attacks)));
}

/// True for MUGEN's special and hyper moves, from 1000 on. The character's code plays flames and trails
/// beside them, holds the opponent and grants invulnerability, so the fighter's own art proves little.
bool isSpecialMove(const QString &animation)
{
    return animation.toInt() >= 1000;
}

/// True for a move to the left that shows the same pictures as the move to the right. A script flips them.
bool isMirroredByScript(const Asset &asset, const Animation &animation, const QList<Animation> &all)
{
    const auto picturesOf = [&](const Animation &one) {
        QList<QImage> pictures;
        for (const int frame : one.frames()) {
            if (const QImage &image = asset.art->frames[frame].art.image(); !pictures.contains(image))
                pictures += image;
        }
        return pictures;
    };
    const QString toTheRight = animation.name.toLower().replace("left", "right");
    return animation.name.contains(u"left", Qt::CaseInsensitive)
           && std::ranges::any_of(all, [&](const Animation &other) {
                  return other.name.toLower() == toTheRight && picturesOf(other) == picturesOf(animation);
              });
}

/// False for the player's character, whose hurt box is often small to be forgiving, and for scenery such as a
/// tree, which is often hit only at its foot.
bool shouldHurtBoxesCoverArt(const Asset &asset)
{
    const QString path = Finding{asset.recipe.sources.value(0, asset.name)}.shortPath();
    return !path.contains(u"player", Qt::CaseInsensitive)
           && asset.art->frames.first().properties.value("static") != PropertyValue(true);
}

bool canBeAudited(const Asset &asset)
{
    // A game's tiles and Godot scenes collide only by their shapes, never by their pixels.
    const bool neverCollides =
        (asset.type() == AssetType::Tileset || asset.recipe.sources.value(0).endsWith(u".tscn"))
        && !asset.hasHitboxes();
    return asset.type() != AssetType::Level && !asset.art->isStage && !asset.art->hasUndrawnArt
           && asset.art->pictureError.isEmpty() && !neverCollides;
}

bool isCharacter(const Asset &asset)
{
    static const QRegularExpression words("player|hero|enemy|boss|idle|walk|run");
    return asset.art->frames.first().properties.contains("kinematic")
           || wordsOfName(asset.name).indexOf(words) >= 0;
}

/// True for the usual reasons to put a body off its art.
bool isOffOnPurpose(const Asset &asset, const AuditStep &step, const Box &body)
{
    const Box &art = step.art;
    const Vec2 shift = body.center() - art.center();
    const bool isInLine = std::abs(shift.x) < step.noticeable();
    // Seen from above, a walker collides around its feet, and a flier at its shadow.
    const bool isAtFeet = isInLine && body.width() >= 0.9 * body.height()
                          && body.top > art.top + art.height() / 4 && body.top < art.bottom
                          && art.bottom < body.bottom;
    const bool isAtShadow = asset.art->hasShadow && isInLine && body.center().y > art.bottom;
    // An item or a shot often has an even margin, to be easier to touch.
    const bool hasMargin = isInLine && std::abs(shift.y) < step.noticeable()
                           && step.reachBeyondArt(body) < 0.6 * std::max(art.width(), art.height());
    // A GameMaker sprite has only one mask, so it is often widened to let the player talk to a character from
    // a distance.
    const SpriteMask *mask = step.sprite.frame().spriteMask.get();
    const bool isRange = mask && mask->isManual
                         && std::min(art.left - body.left, body.right - art.right) >= step.noticeable() / 3;
    // A body that goes on below its art makes the character hover.
    const bool hovers = isInLine && std::abs(body.top - art.top) < step.noticeable()
                        && body.bottom > art.bottom && body.width() <= art.width() + step.noticeable();
    // A body that rises far above its art is a barrier, which cannot be jumped over. In GameMaker it is the
    // standing mask, copied to a lower pose so that the character does not catch on ceilings.
    const bool isTall = mask && mask->isManual
                            ? body.width() < art.width() + step.noticeable()
                            : body.height() > std::max(2.5 * art.height(), 3 * body.width());
    const bool isBarrier = isTall && std::abs(body.bottom - art.bottom) < step.noticeable()
                           && art.left < body.center().x && body.center().x < art.right;
    // A small prop often has the box of a whole tile.
    const bool fillsTile =
        !isCharacter(asset) && step.artBeyond(body) <= 1 && step.reachBeyondArt(body) <= 12;
    return isAtFeet || hovers || fillsTile || isBarrier || isAtShadow || hasMargin || isRange;
}

/// Reports a body hitbox that is out of line with the art. Only the animation step on which it fits best is
/// judged, because a body hitbox normally stays still while the art moves, and often covers only the feet.
std::optional<Finding> auditBody(const Asset &asset, const std::vector<AuditStep> &steps)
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
        const double farthest = 4 * std::sqrt(step.art.width() * step.art.height());
        if (beyond < step.noticeable() || beyond > farthest || share > 0.6
            || isOffOnPurpose(asset, step, body))
            return std::nullopt;
        const QString &name = own.name;
        if (!mildest || beyond < mildest->pixels)
            mildest =
                step.finding(name, Problem::OffArt, beyond,
                             Tr::tr("'%1' reaches %2 px past the art, so it collides where nothing is drawn.")
                                 .arg(name, numberText(beyond, 0)));
    }
    return mildest;
}

/// Reports a collision mask that is larger than the visible art because nearly transparent pixels count as
/// solid. The bounds of mask and art are each combined over all the steps before they are compared.
std::optional<Finding> auditFaintPixels(const Asset &asset, const std::vector<AuditStep> &steps)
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
    if (beyond < std::max(4.0, first.noticeable() / 2)
        || std::max(distanceBeyond(mask, *solid), distanceBeyond(*solid, mask)) > 1)
        return std::nullopt;
    // A glow has no edge to compare the mask with.
    if (beyond < 2 * first.noticeable() && first.isSoft())
        return std::nullopt;
    return first.finding(
        first.bodies.value(0).name, Problem::FaintMask, beyond,
        Tr::tr("Pixels too faint to see, with an alpha under %1, make the mask %2 px larger than the art.")
            .arg(countText(FaintRim::visibleAlpha), numberText(beyond, 0)));
}

bool isPickup(const Asset &asset)
{
    static const QRegularExpression words("item|pickup|coin|powerup|collect[ai]ble");
    return asset.art->frames.first().properties.value("sensor") == PropertyValue(true)
           || wordsOfName(asset.name).indexOf(words) >= 0;
}

QList<Finding> auditAsWhole(const Asset &asset, const std::vector<AuditStep> &steps)
{
    std::optional<Finding> found = auditFaintPixels(asset, steps);
    // A pickup's hitbox is deliberately larger than its picture. A character whose hurt box fits needs its
    // body only for walking.
    const AuditStep &first = steps.front();
    const bool hurtBoxFits =
        !first.targets.isEmpty() && first.reachBeyondArt(unitedBounds(first.targets)) < first.noticeable();
    if (!found && !isPickup(asset) && !hurtBoxFits)
        found = auditBody(asset, steps);
    return found ? QList{*found} : QList<Finding>();
}

/// `resting` are the steps on which the character stands still. An attack box that is on even there is not
/// timed.
QList<Finding> auditAnimation(std::vector<AuditStep> steps, const QString &animation,
                              const std::vector<AuditStep> &resting, bool shouldCoverArt)
{
    const AuditStep &atRest = resting.front();
    // Two keys that were meant to coincide leave a sliver of a step, which the game may never show.
    std::erase_if(steps, [](const AuditStep &step) { return step.milliseconds < tickMilliseconds; });
    if (steps.empty())
        return {};
    std::vector<AuditStep> timed =
        withoutTouchBoxes(steps, (namesAnAttack(animation) ? atRest : steps.front()).attacks);
    for (AuditStep &step : timed)
        step.attacks.removeIf([&](const Hitbox &attack) {
            return std::ranges::all_of(resting, [&](const AuditStep &one) {
                return one.sprite.worldHitboxes().contains(attack)
                       && !one.sprite.frame().idleAttacks.contains(attack.name);
            });
        });
    // A fighter that cannot be hit at all during a move is finishing a throw or a combo.
    const bool isFinisher =
        !atRest.targets.isEmpty() && !isStance(animation)
        && std::ranges::all_of(steps, [](const AuditStep &step) { return step.targets.isEmpty(); });
    if (hasUnseenAttack(timed) || isFinisher)
        return {};
    QList<Finding> found = auditAttacks(timed) + auditHurtBoxes(steps, animation, atRest, shouldCoverArt);
    // Where the picture is out of place, the attack box misses it too.
    if (std::ranges::count(found, Problem::OffArt, &Finding::problem) > 0)
        found.removeIf([](const Finding &one) { return one.problem == Problem::LongAttack; });
    if (isSpecialMove(animation))
        found.removeIf([&](const Finding &one) {
            const AuditStep &step = *std::ranges::find(steps, one.step, &AuditStep::entry);
            return (one.problem != Problem::Jumps && one.problem != Problem::LostHurtBox)
                   || !step.attacks.isEmpty() || step.milliseconds < 3 * tickMilliseconds;
        });
    return found;
}

/// True if the tile's hitbox lies partly on its art, or runs to the edge of its cell. A tile is often one
/// piece of a wall or a shore, whose shape lines up with those of its neighbours, whatever the tile shows.
bool isPlausibleTile(const AuditStep &step)
{
    if (step.bodies.isEmpty())
        return false;
    const Box body = unitedBounds(step.bodies);
    const Box cell = step.sprite.toWorld().mapBox(Box::of(IntRect::of(step.sprite.frame().art.size())));
    return distanceBeyond(body, cell) > -1 || step.shareOnArt(body) >= 0.05;
}

/// A finding, with the shape that its hitbox has there. The shape is empty if the finding names no hitbox of
/// that step.
struct Fault {
    Finding finding;
    std::optional<Shape> shape;
    Art picture;
    /// The other animations or frames that have the same problem, and are not listed themselves.
    QStringList repeats;

    QString place() const { return finding.animation.isEmpty() ? finding.frameName : finding.animation; }
    bool isMisplacement() const
    {
        return finding.problem == Problem::OffArt || finding.problem == Problem::Uncovered;
    }
    bool isAttackInThinAir() const
    {
        return finding.problem == Problem::EarlyAttack || finding.problem == Problem::LateAttack
               || finding.problem == Problem::LongAttack;
    }
    /// True if one mistake probably causes both findings, as when they are about the same move to the left
    /// and to the right, or about the same box in two animations.
    bool isRepeatedBy(const Fault &other) const
    {
        const bool isSameProblem = finding.problem == other.finding.problem;
        if (finding.animation.isEmpty() && place() != other.place())
            return isSameProblem && finding.pixels == other.finding.pixels;
        static const QRegularExpression direction("^.*/|left|right|up|down",
                                                  QRegularExpression::CaseInsensitiveOption);
        const bool isSameMove = place().remove(direction) == other.place().remove(direction);
        if (place() != other.place()
            && (isSameMove
                    ? isSameProblem || isAttackInThinAir()
                    : isSameProblem && finding.isAboutAttack() && finding.pixels == other.finding.pixels))
            return true;
        // Boxes that stop short are a habit of the character's author, or one box that its moves share.
        if (isSameProblem && finding.problem == Problem::ShortAttack
            && finding.hitbox == other.finding.hitbox)
            return true;
        if (!shape || !other.shape)
            return isSameProblem && picture == other.picture;
        // An oversized box also seems to start early and to end late.
        if (isAttackInThinAir() && !isSameProblem)
            return finding.hitbox == other.finding.hitbox
                   && (place() == other.place() || isNearlySame(*shape, *other.shape));
        const Box one = boundsOf(*shape);
        const Box another = boundsOf(*other.shape);
        const double apart = std::max(distanceBeyond(one, another), distanceBeyond(another, one));
        return isMisplacement() && other.isMisplacement()
                   ? picture == other.picture || apart <= std::min(one.width(), one.height()) / 4
                   : isSameProblem && (picture == other.picture || isNearlySame(*shape, *other.shape));
    }
};

Fault faultOf(Finding finding, const std::vector<AuditStep> &steps)
{
    const AuditStep &step = *std::ranges::find(steps, finding.step, &AuditStep::entry);
    const QList<Hitbox> hitboxes = step.bodies + step.attacks + step.targets;
    const auto found = std::ranges::find(hitboxes, finding.hitbox, &Hitbox::name);
    if (found == hitboxes.end())
        return {finding, std::nullopt, step.sprite.frame().art};
    finding.offset = boundsOf(found->shape).center() - step.art.center();
    // Several hurt boxes are copied from pose to pose together, so compare them as one.
    const bool isOfSeveral = step.targets.size() > 1 && step.targets.contains(*found);
    return {finding, isOfSeveral ? Shape(unitedBounds(step.targets)) : found->shape, step.sprite.frame().art};
}

/// Lists a repeated mistake once, where it is worst, and names the other places.
QList<Finding> withRepeatsJoined(std::vector<Fault> faults)
{
    // When a picture is out of place, so are all its boxes, and an author who forgets hurt boxes does so
    // everywhere. A few findings are enough to show that.
    constexpr int mostAlike = 4;
    // A box that is off the art also leaves the art uncovered, so the cause comes before that effect.
    std::ranges::stable_sort(faults, std::greater(), [](const Fault &one) {
        return std::pair(one.finding.problem != Problem::Uncovered, one.finding.pixels);
    });
    std::vector<Fault> kept;
    std::map<Problem, std::vector<size_t>> keptOf;
    for (const Fault &fault : faults) {
        std::vector<size_t> &alike = keptOf[fault.isMisplacement()      ? Problem::OffArt
                                            : fault.isAttackInThinAir() ? Problem::LongAttack
                                                                        : fault.finding.problem];
        const auto first =
            std::ranges::find_if(alike, [&](size_t at) { return kept[at].isRepeatedBy(fault); });
        if (first != alike.end()) {
            kept[*first].repeats += fault.place();
        } else if ((fault.isMisplacement() || fault.finding.problem == Problem::LostHurtBox)
                   && alike.size() == mostAlike) {
            kept[alike.back()].repeats += fault.place();
        } else {
            alike.push_back(kept.size());
            kept.push_back(fault);
        }
    }
    QList<Finding> findings;
    for (Fault &fault : kept) {
        fault.repeats.removeDuplicates();
        fault.repeats.removeAll(fault.place());
        if (!fault.repeats.isEmpty())
            fault.finding.reason =
                Tr::tr("%1 The same problem is in: %2").arg(fault.finding.reason, listText(fault.repeats, 6));
        findings += fault.finding;
    }
    return findings;
}

} // namespace

QString problemId(Problem problem)
{
    constexpr std::array ids{"off-art",      "uncovered",   "jumps",         "early-attack", "late-attack",
                             "short-attack", "long-attack", "lost-hurt-box", "faint-mask"};
    return QLatin1String(ids.at(static_cast<size_t>(problem)));
}

QString Finding::shortPath() const
{
    const QFileInfo info(file);
    return info.dir().dirName() + u'/' + info.fileName();
}

QString Finding::key() const
{
    return QStringList{shortPath(), animation, hitbox, problemId(problem)}.join(u" | ");
}

QList<Finding> auditAsset(const Asset &asset, const KindTable &kinds, const FindingFilter &isExplained)
{
    if (!canBeAudited(asset))
        return {};
    std::vector<Fault> faults;
    const auto add = [&](const QList<Finding> &found, const std::vector<AuditStep> &steps,
                         const QString &animation) {
        for (Finding finding : found) {
            finding.animation = animation;
            finding.file = asset.recipe.sources.value(0, asset.name);
            if (finding.animation.isEmpty() && asset.frameCount() > 1)
                finding.frameName = asset.art->frames[finding.step].name;
            if (!isExplained || !isExplained(finding))
                faults.push_back(faultOf(finding, steps));
        }
    };
    const QList<Animation> animations = asset.hasStepWork() ? asset.playableAnimations() : QList<Animation>();
    const Animation *resting = animations.isEmpty() ? nullptr : &restingAnimation(animations);
    const std::vector<AuditStep> atRest =
        resting ? auditSteps(asset, *resting, kinds) : std::vector<AuditStep>();
    for (const Animation &animation : animations) {
        if (&animation != resting && isMirroredByScript(asset, animation, animations))
            continue;
        const std::vector<AuditStep> steps =
            &animation == resting ? atRest : auditSteps(asset, animation, kinds);
        if (isOutOfPlay(animation.name, steps))
            continue;
        if (&animation == resting)
            add(auditAsWhole(asset, steps), steps, animation.name);
        add(auditAnimation(steps, animation.name, atRest,
                           &animation == resting && shouldHurtBoxesCoverArt(asset)),
            steps, animation.name);
    }
    for (int frame = 0; animations.isEmpty() && frame < asset.frameCount(); ++frame) {
        std::vector<AuditStep> steps = auditSteps(asset, {{}, {{frame}}}, kinds);
        steps.front().entry = frame;
        // Do not require the hurt boxes to cover the art: a prop such as a tree is often meant to be hit only
        // at its foot.
        if (asset.type() != AssetType::Tileset || !isPlausibleTile(steps.front()))
            add(auditAsWhole(asset, steps) + auditAnimation(steps, {}, steps, false), steps, {});
    }
    return withRepeatsJoined(std::move(faults));
}

} // namespace hitlab
