#include "core/matching/pivot_following.h"

#include <map>

namespace hitlab {

void followPivots(Asset &asset, const Asset &before, const ArtChange &change)
{
    Work &work = asset.work;
    if (!work.pivot && work.animationPivots.isEmpty())
        return;

    // Where the pivot should now be on each frame that had it from the asset or an animation.
    QMap<int, Vec2> wanted;
    std::map<std::optional<QString>, std::map<std::pair<double, double>, int>> votes;
    for (int old = 0; old < before.frameCount(); ++old) {
        const FrameId id = before.frameId(old);
        const std::optional<int> index = asset.art->indexOf(id);
        const std::optional<Vec2> pivot = before.ownPivot(old);
        if (!index || !pivot || work.frames.value(id).pivot)
            continue;
        const Vec2 moved = wanted[*index] = *pivot + Vec2::of(change.moves.value(id).offset);
        ++votes[before.pivotAnimation(old)][{moved.x, moved.y}];
    }

    for (const auto &[animation, places] : votes) {
        const auto [x, y] =
            std::ranges::max_element(places, {}, [](const auto &vote) { return vote.second; })->first;
        if (!animation)
            work.pivot = Vec2{x, y};
        else if (std::as_const(work.animationPivots)[*animation] != Vec2{x, y})
            work.animationPivots[*animation] = {x, y};
    }
    for (const auto &[index, pivot] : wanted.asKeyValueRange()) {
        if (asset.pivot(index) != pivot)
            work.editFrame(asset.frameId(index), [&own = pivot](FrameWork &frame) { frame.pivot = own; });
    }
}

} // namespace hitlab
