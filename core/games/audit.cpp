#include "core/games/audit.h"
#include "core/base/name_words.h"
#include "core/base/text.h"
#include "core/games/audit_attacks.h"
#include "core/games/audit_bodies.h"
#include "core/games/audit_hurt_boxes.h"
#include "core/games/audit_repeats.h"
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
    static const QRegularExpression plants("trees?|bush(es)?|plants?");
    return !path.contains(u"player", Qt::CaseInsensitive) && wordsOfName(asset.name).indexOf(plants) < 0
           && asset.art->frames.first().properties.value("static") != PropertyValue(true);
}

bool canBeAudited(const Asset &asset)
{
    // A game's tiles and Godot scenes collide only by their shapes, never by their pixels.
    const bool neverCollides =
        (asset.type() == AssetType::Tileset || asset.recipe.sources.value(0).endsWith(u".tscn"))
        && !asset.hasHitboxes();
    return asset.type() != AssetType::Level && whyNotAudited(*asset.art).isEmpty() && !neverCollides;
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

QString whyNotAudited(const ArtSource &art)
{
    if (!art.pictureError.isEmpty())
        return art.pictureError;
    if (art.isStage)
        return Tr::tr("this scene is a level, so only the scenes that it places were checked");
    if (art.hasUndrawnArt)
        return Tr::tr("its hitboxes were not checked, because a script or a node that is no sprite supplies "
                      "its picture");
    return {};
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
