#include "core/matching/fit_doubts.h"

#include "core/fit/fit_score.h"
#include "core/matching/likeness.h"

namespace hitlab {

bool fitsClearlyWorse(const Asset &asset, int frame, const FrameMemory &before, QPoint offset,
                      const KindTable &kinds)
{
    // Hitboxes fit clearly worse if the number of pixels that they get wrong has grown by this fraction of
    // the solid pixels. The fraction must be large, because the old picture may be known only from a coarse
    // thumbnail.
    constexpr double clearShare = 0.1;
    constexpr qint64 fewestPixels = 4;

    const FrameWork work = asset.work.frames.value(asset.frameId(frame));
    // Score the hitboxes of each kind together. Do so once for the frame, and once for each animation step
    // that has its own hitboxes.
    std::map<std::pair<StepId, QString>, std::vector<Shape>> groups;
    for (const StepId &id : QList{StepId()} + work.steps.keys()) {
        for (const Key &key : asset.keysOf({frame, id})) {
            const QString &kind = asset.work.tracks.find(key.track)->kind;
            if (key.shape() && !key.fit && key.origin != KeyOrigin::FromFile && kinds[kind].followsArt)
                groups[{id, kind}].push_back(*key.shape());
        }
    }
    const RememberedPicture old = groups.empty() ? RememberedPicture() : RememberedPicture::of(before);
    if (old.image.isNull())
        return false;
    const BitMask oldMask =
        BitMask::fromAlpha(old.image.scaled(old.area.size()).convertToFormat(QImage::Format_ARGB32),
                           asset.recipe.settings.threshold);
    const auto art = asset.art->frames[frame].art.silhouette(asset.recipe.settings.threshold);
    return std::ranges::any_of(groups, [&](const auto &group) {
        std::vector<Shape> unmoved = group.second;
        for (Shape &shape : unmoved)
            shape = movedBy(shape, -Vec2::of(offset + old.area.topLeft()));
        const FitScore then = scoreFit(oldMask, unmoved);
        const FitScore now = scoreFit(art->mask(), group.second);
        const qint64 more = now.wrong() - then.wrong();
        return more >= fewestPixels
               && static_cast<double>(more)
                      > clearShare * static_cast<double>(std::min(then.solid, now.solid));
    });
}

} // namespace hitlab
