#include "core/matching/pivot_following.h"

#include <map>

namespace hitlab {

namespace {

/// The name that an earlier animation has now. The artist's tag keeps its name. Any other, such as a row of a
/// grid, is known by where most of its frames are. Nothing when it is gone.
std::optional<QString> heirOf(const QString &name, const Asset &asset, const Asset &before)
{
    if (std::ranges::count(asset.animations(), name, &Animation::name) > 0)
        return name;
    const Animation earlier = before.animation(name);
    if (earlier.name != name)
        return std::nullopt;
    std::set<FrameId> ids;
    for (const int frame : earlier.frames)
        ids.insert(before.frameId(frame));

    std::optional<QString> heir;
    qsizetype most = 0;
    for (const Animation &animation : asset.playableAnimations()) {
        const qsizetype shared = std::ranges::count_if(
            animation.frames, [&](int frame) { return ids.contains(asset.frameId(frame)); });
        // One that has swallowed the earlier animation must not get its pivot for all the other frames.
        if (shared > most && 2 * shared >= animation.frames.size()) {
            most = shared;
            heir = animation.name;
        }
    }
    return heir;
}

} // namespace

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

    const auto winner = [&](const std::optional<QString> &animation, Vec2 unchanged) {
        const auto &places = votes[animation];
        const auto best = std::ranges::max_element(places, {}, [](const auto &vote) { return vote.second; });
        return best == places.end() ? unchanged : Vec2{best->first.first, best->first.second};
    };
    if (work.pivot)
        work.pivot = winner(std::nullopt, *work.pivot);
    work.animationPivots.clear();
    for (const auto &[animation, pivot] : before.work.animationPivots.asKeyValueRange()) {
        if (const std::optional<QString> heir = heirOf(animation, asset, before))
            work.animationPivots[*heir] = winner(animation, pivot);
    }
    for (const auto &[index, pivot] : wanted.asKeyValueRange()) {
        if (asset.pivot(index) != pivot)
            work.editFrame(asset.frameId(index), [&own = pivot](FrameWork &frame) { frame.pivot = own; });
    }
}

} // namespace hitlab
