#include "core/games/audit_steps.h"
#include "core/base/name_words.h"
#include "core/mask/faint_rim.h"

namespace hitlab {

namespace {

/// The bounding box and the number of an image's visible pixels. See Art::derived().
struct VisiblePixels {
    explicit VisiblePixels(const QImage &image)
    {
        const BitMask mask = BitMask::fromAlpha(image, FaintRim::visibleAlpha);
        box = mask.bounds();
        count = mask.count();
    }

    IntRect box;
    qint64 count = 0;
};

/// An image's visible pixels, thinned out to the centres of the cells of a coarse grid that have any.
struct VisiblePoints {
    explicit VisiblePoints(const QImage &image)
    {
        constexpr int perSide = 48;
        const BitMask mask = BitMask::fromAlpha(image, FaintRim::visibleAlpha);
        const IntRect box = mask.bounds();
        const int cell = 1 + std::max(box.width, box.height) / perSide;
        BitMask cells(QSize(mask.width() / cell + 1, mask.height() / cell + 1));
        for (int y = box.y; y < box.y + box.height; ++y) {
            for (const Run run : mask.runs(y))
                cells.fill(y / cell, {run.begin / cell, (run.end - 1) / cell + 1});
        }
        for (int y = 0; y < cells.height(); ++y) {
            for (const Run run : cells.runs(y)) {
                for (int x = run.begin; x < run.end; ++x)
                    points.push_back(Vec2{x + 0.5, y + 0.5} * cell);
            }
        }
    }

    std::vector<Vec2> points;
};

/// Estimates the share of `whole` that also lies in `part`, by sampling a grid of points over `box`.
template <typename Whole, typename Part>
double sampledShare(const Box &box, const Whole &whole, const Part &part)
{
    constexpr int perSide = 32;
    int all = 0;
    int some = 0;
    for (int row = 0; row < perSide; ++row) {
        for (int column = 0; column < perSide; ++column) {
            const Vec2 point =
                box.topLeft() + Vec2{box.width() * (column + 0.5), box.height() * (row + 0.5)} / perSide;
            const bool isInWhole = whole(point);
            all += isInWhole ? 1 : 0;
            some += isInWhole && part(point) ? 1 : 0;
        }
    }
    return all == 0 ? 0 : 1.0 * some / all;
}

/// Drops the boxes that are out of everyone's reach: small ones well clear of the art, and any that lie far
/// from it while others are near. MUGEN authors park such a box to cancel an action's default boxes.
void dropParkedBoxes(const Box &art, QList<Hitbox> &boxes)
{
    const double size = std::max(art.width(), art.height());
    const auto isClearBy = [&](const Hitbox &one, double gap) {
        return boundsOf(one.shape).intersected(art.grown(gap)).isEmpty();
    };
    const auto isFar = [&](const Hitbox &one) { return isClearBy(one, 2 * size); };
    if (!art.isEmpty() && !std::ranges::all_of(boxes, isFar))
        boxes.removeIf(isFar);
    boxes.removeIf([&](const Hitbox &one) {
        const Box box = boundsOf(one.shape);
        return std::max(box.width(), box.height()) < size / 5 && isClearBy(one, size / 2);
    });
}

} // namespace

double AuditStep::noticeable() const
{
    return std::max(4.0, 0.2 * std::sqrt(art.width() * art.height()));
}

bool AuditStep::isSoft() const
{
    return 2 * BitMask::fromAlpha(sprite.frame().art.image(), 128).count() < visiblePixels;
}

double AuditStep::reachBeyondArt(const Box &box) const
{
    return distanceBeyond(box, art);
}

double AuditStep::artBeyond(const Box &box) const
{
    return distanceBeyond(art, box);
}

Ring AuditStep::artPoints() const
{
    return sprite.toWorld().map(sprite.frame().art.derived<VisiblePoints>().points);
}

double AuditStep::shareOnArt(const Shape &shape) const
{
    return sampledShare(
        boundsOf(shape), [&](Vec2 point) { return contains(shape, point); },
        [this](Vec2 point) { return sprite.alphaAt(point.pixel()) >= FaintRim::visibleAlpha; });
}

double AuditStep::shareCovered(const QList<Hitbox> &hitboxes) const
{
    return sampledShare(
        art, [this](Vec2 point) { return sprite.alphaAt(point.pixel()) >= FaintRim::visibleAlpha; },
        [&](Vec2 point) {
            return std::ranges::any_of(
                hitboxes, [point](const Hitbox &hitbox) { return contains(hitbox.shape, point); });
        });
}

Finding AuditStep::finding(const QString &hitbox, Problem problem, double pixels, const QString &reason) const
{
    return {
        .step = entry, .hitbox = hitbox, .problem = problem, .pixels = std::round(pixels), .reason = reason};
}

std::vector<AuditStep> auditSteps(const Asset &asset, const Animation &animation, const KindTable &kinds)
{
    std::vector<AuditStep> steps;
    for (const StepRef &ref : animation.stepRefs()) {
        AuditStep step{static_cast<int>(steps.size()), asset.posed(asset.name, ref, {}, kinds)};
        const auto placed = [&](const IntRect &box) {
            return box.isEmpty() ? Box{} : step.sprite.toWorld().mapBox(Box::of(box));
        };
        const auto &visible = step.sprite.frame().art.derived<VisiblePixels>();
        step.art = placed(visible.box);
        step.visiblePixels = visible.count;
        step.milliseconds = animation.steps[step.entry].shownFor(asset.art->frames);
        step.solid = placed(step.sprite.silhouette()->solidBox());
        for (const Hitbox &hitbox : step.sprite.worldHitboxes()) {
            if (const Role role = kinds[hitbox.kind].role;
                role != Role::Sensor && !step.sprite.frame().idleAttacks.contains(hitbox.name))
                (role == Role::Solid    ? step.bodies
                 : role == Role::Attack ? step.attacks
                                        : step.targets) += hitbox;
        }
        dropParkedBoxes(step.art, step.attacks);
        const qsizetype targets = step.targets.size();
        dropParkedBoxes(step.art, step.targets);
        // An AttackHurtBox is the weapon in some games, and the striking limb in others.
        step.targets.removeIf([](const Hitbox &one) { return namesAnAttack(one.name); });
        step.hasUnjudgedTarget = step.targets.size() < targets;
        steps.push_back(std::move(step));
    }
    if (!steps.empty())
        steps.back().isHeld = !animation.loops;
    return steps;
}

Box unitedBounds(const QList<Hitbox> &hitboxes)
{
    Box all = boundsOf(hitboxes.first().shape);
    for (const Hitbox &hitbox : hitboxes)
        all = all.united(boundsOf(hitbox.shape));
    return all;
}

double distanceBeyond(const Box &box, const Box &other)
{
    return std::max(
        {other.left - box.left, other.top - box.top, box.right - other.right, box.bottom - other.bottom});
}

double distanceOfSides(const Box &one, const Box &other)
{
    return std::max(distanceBeyond(one, other), distanceBeyond(other, one));
}

QList<Finding> worstOfEachProblem(const QList<Finding> &findings)
{
    QList<Finding> worst;
    for (const Finding &finding : findings) {
        const auto same = std::ranges::find(worst, finding.problem, &Finding::problem);
        if (same == worst.end())
            worst += finding;
        else if (finding.pixels > same->pixels)
            *same = finding;
    }
    return worst;
}

bool hasAttack(const std::vector<AuditStep> &steps)
{
    return std::ranges::any_of(steps, [](const AuditStep &step) { return !step.attacks.isEmpty(); });
}

} // namespace hitlab
