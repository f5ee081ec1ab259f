#include "core/games/audit_bodies.h"
#include "core/base/name_words.h"
#include "core/base/text.h"
#include "core/mask/faint_rim.h"
#include "core/model/gamemaker_mask.h"
#include <QRegularExpression>

namespace hitlab {

namespace {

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
    // So does a small body just under the art.
    const bool isWithinWidth = art.left < body.center().x && body.center().x < art.right;
    const bool hoversOnIt = isWithinWidth && body.height() < 0.6 * art.height() && body.bottom > art.bottom
                            && std::abs(body.top - art.bottom) < step.noticeable();
    // A body that rises far above its art is a barrier, which cannot be jumped over. In GameMaker it is the
    // standing mask, copied to a lower pose so that the character does not catch on ceilings.
    const bool isTall = mask && mask->isManual
                            ? body.width() < art.width() + step.noticeable()
                            : body.height() > std::max(2.5 * art.height(), 3 * body.width());
    const bool isBarrier = isTall && std::abs(body.bottom - art.bottom) < step.noticeable() && isWithinWidth;
    // A small prop often has the box of a whole tile.
    const bool fillsTile =
        !isCharacter(asset) && step.artBeyond(body) <= 1 && step.reachBeyondArt(body) <= 12;
    return isAtFeet || hovers || hoversOnIt || fillsTile || isBarrier || isAtShadow || hasMargin || isRange;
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
        // The tip of an arrow or a spear collides with a shape that is wider than its shaft.
        const double least = std::max(step.noticeable(), std::max(step.art.width(), step.art.height()) / 5);
        if (beyond < least || beyond > farthest || share > 0.6 || isOffOnPurpose(asset, step, body))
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
    if (beyond < std::max(4.0, first.noticeable() / 2) || distanceOfSides(mask, *solid) > 1)
        return std::nullopt;
    // A glow has no edge to compare the mask with.
    if (beyond < 2 * first.noticeable() && first.isSoft())
        return std::nullopt;
    return first.finding(
        first.bodies.value(0).name, Problem::FaintMask, beyond,
        Tr::tr("Pixels too faint to see, with an alpha under %1, make the mask %2 px larger than the art.")
            .arg(countText(FaintRim::visibleAlpha), numberText(beyond, 0)));
}

bool isMeantToBeReached(const Asset &asset)
{
    static const QRegularExpression words("item|pickup|coin|powerup|collect[ai]ble|npc");
    return asset.art->frames.first().properties.value("sensor") == PropertyValue(true)
           || wordsOfName(asset.name).indexOf(words) >= 0;
}

} // namespace

QList<Finding> auditAsWhole(const Asset &asset, const std::vector<AuditStep> &steps)
{
    std::optional<Finding> found = auditFaintPixels(asset, steps);
    // The hitbox of a pickup, or of someone to talk to, is deliberately larger than its picture. A character
    // whose hurt box fits needs its body only for walking.
    const AuditStep &first = steps.front();
    const bool hurtBoxFits =
        !first.targets.isEmpty() && first.reachBeyondArt(unitedBounds(first.targets)) < first.noticeable();
    if (!found && !isMeantToBeReached(asset) && !hurtBoxFits)
        found = auditBody(asset, steps);
    return found ? QList{*found} : QList<Finding>();
}

bool isPlausibleTile(const AuditStep &step)
{
    if (step.bodies.isEmpty())
        return false;
    const Box body = unitedBounds(step.bodies);
    const Box cell = step.sprite.toWorld().mapBox(Box::of(IntRect::of(step.sprite.frame().art.size())));
    return distanceBeyond(body, cell) > -1 || step.shareOnArt(body) >= 0.05;
}

} // namespace hitlab
