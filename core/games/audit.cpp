#include "core/games/audit.h"
#include "core/base/text.h"
#include "core/games/audit_animation.h"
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
                           .arg(name, numberText(beyond, 0))};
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
            .arg(countText(FaintRim::visibleAlpha), numberText(beyond, 0))};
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
        findings += auditAttacks(steps, animation.name);
        if (!isOutOfPlay(animation.name))
            findings += auditTargets(steps, animation.name, &animation == &restingAnimation(animations));
    }
    for (int frame = 0; animations.isEmpty() && frame < asset.frameCount(); ++frame) {
        std::vector<AuditStep> steps = auditSteps(asset, {{}, {{frame}}}, kinds);
        steps.front().entry = frame;
        if (asset.type() == AssetType::Tileset && fillsItsCell(steps.front(), asset.art->frames[frame]))
            continue;
        auditAsWhole(steps, {});
        // Do not require the hurt boxes to cover the art: a prop such as a tree is often meant to be hit only
        // at its foot.
        findings += auditTargets(steps, {}, false);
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
