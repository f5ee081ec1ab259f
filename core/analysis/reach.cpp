#include "core/analysis/reach.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/collision/method_list.h"
#include "core/mask/overlap.h"

namespace hitlab {

namespace {

/// The box around the frame's hitboxes of that kind, relative to its pivot.
std::optional<Box> boundsOfKind(const Frame &frame, const QString &kind)
{
    std::optional<Box> bounds;
    for (const Shape &shape : shapesOfKind(frame.hitboxes, kind)) {
        const Box box = Affine::translation(-frame.pivot()).mapBox(boundsOf(shape));
        bounds = bounds.value_or(box).united(box);
    }
    return bounds;
}

/// Measures how far the hitboxes of this kind jump on `frame`: the distance in pixels from their centre to
/// their centre in `before` or `after`, whichever is nearer. Empty if the jump is too small to report.
std::optional<double> jumpOf(const Frame &before, const Frame &frame, const Frame &after, const QString &kind)
{
    const std::optional<Box> earlier = boundsOfKind(before, kind);
    const std::optional<Box> later = boundsOfKind(after, kind);
    if (!earlier || !later)
        return std::nullopt;
    const Box own = *boundsOfKind(frame, kind);
    const double jump =
        std::min((own.center() - earlier->center()).length(), (own.center() - later->center()).length());
    const double usual =
        std::max(std::max(own.width(), own.height()) / 4, (earlier->center() - later->center()).length());
    return jump > std::max(usual, 3.0) ? std::optional(jump) : std::nullopt;
}

Result<std::vector<PosedSprite>> posedFramesOf(const ReachSide &side)
{
    if (side.steps.size() > limits::reachFrames)
        return Error{Tr::tr("its %1 frames are past the limit of %2; choose one of its animations")
                         .arg(countText(side.steps.size()), countText(limits::reachFrames))}
            .about(side.name);
    std::vector<PosedSprite> sprites;
    for (const StepRef &step : side.steps) {
        if (const Status valid = checkPose(side.pose, side.asset.art->frames[step.frame].art.size()); !valid)
            return valid.error().about(side.name);
        sprites.push_back(side.asset.posed(side.name, step, side.pose, side.kinds));
    }
    return sprites;
}

PosedSprite withAttacksOnly(const PosedSprite &sprite)
{
    Frame frame = sprite.frame();
    frame.hitboxes.removeIf(
        [&](const Hitbox &hitbox) { return sprite.kinds()[hitbox.kind].role != Role::Attack; });
    return {sprite.name(), frame, sprite.threshold(), sprite.pose(), sprite.kinds()};
}

} // namespace

QList<FrameFlag> flagFrames(const Asset &asset, const QList<StepRef> &steps)
{
    QList<FrameFlag> flags;
    const qsizetype count = steps.size();
    for (qsizetype i = 0; i < count; ++i) {
        const Frame frame = asset.frame(steps[i]);
        if (frame.hitboxes.isEmpty() && asset.silhouette(steps[i].frame)->solidCount() > 0)
            flags.append({steps[i].frame, FrameFlag::Problem::NoHitbox, Tr::tr("it has no hitbox")});
        QStringList kinds;
        std::ranges::transform(frame.hitboxes, std::back_inserter(kinds), &Hitbox::kind);
        kinds.removeDuplicates();
        for (const QString &kind : count >= 3 ? kinds : QStringList()) {
            if (const auto jump = jumpOf(asset.frame(steps[(i + count - 1) % count]), frame,
                                         asset.frame(steps[(i + 1) % count]), kind))
                flags.append(
                    {steps[i].frame, FrameFlag::Problem::Jumps,
                     Tr::tr("its %1 jumps %2 px away from its neighbours'").arg(kind, numberText(*jump, 1))});
        }
    }
    return flags;
}

Result<ReachGrid> measureReach(const ReachSide &a, const ReachSide &b, const Progress &progress)
{
    const Result<std::vector<PosedSprite>> rows = posedFramesOf(a);
    const Result<std::vector<PosedSprite>> columns = posedFramesOf(b);
    if (!rows || !columns)
        return (rows ? columns : rows).error();
    const auto byHitboxes = [&hitboxes = **findMethod("hitboxes")](const PosedSprite &one,
                                                                   const PosedSprite &other) {
        Trial trial(hitboxes, {}, false);
        return hitboxes.run(Pair(one, other), trial).verdict;
    };
    ReachGrid grid(rows->size());
    forEachInParallel(static_cast<int>(rows->size()), progress, [&](int row) {
        const PosedSprite &ofA = (*rows)[row];
        const PlacedMask own = ofA.solidPixels();
        for (size_t column = 0; column < columns->size() && !progress.isCancelled(); ++column) {
            const PosedSprite &ofB = (*columns)[column];
            const IntRect shared = own.area().intersected(ofB.pixelBox());
            ReachCell cell{countOverlap(own.bits, ofB.mask(shared), shared.topLeft() - own.corner),
                           byHitboxes(ofA, ofB)};
            if (cell.hitboxes == Verdict::Hit) {
                cell.aStrikes = byHitboxes(withAttacksOnly(ofA), ofB) == Verdict::Hit;
                cell.bStrikes = byHitboxes(ofA, withAttacksOnly(ofB)) == Verdict::Hit;
            }
            grid[row].push_back(cell);
        }
    });
    return progress.isCancelled() ? Result<ReachGrid>(Progress::cancelledError()) : grid;
}

QString reachLegend(const ReachGrid &grid)
{
    const bool hasStrikes = std::ranges::any_of(grid, [](const std::vector<ReachCell> &row) {
        return !std::ranges::all_of(row, &QString::isEmpty, &ReachCell::strikers);
    });
    return hasStrikes ? Tr::tr("P: the pixels collide. H: the hitboxes do. a, b: that sprite's attack lands.")
                      : Tr::tr("P: the pixels collide. H: the hitboxes do.");
}

} // namespace hitlab
