#include "core/matching/pivot_following.h"

#include <map>

namespace hitlab {

namespace {

/// Removes a moved frame's own pivot if it now equals the pivot of its animation or asset. Otherwise the
/// frame would ignore later changes to that shared pivot.
void dropNeedlessPivots(Asset &asset, const ArtChange &change)
{
    for (const auto &[id, move] : change.moves.asKeyValueRange()) {
        const FrameWork own = asset.work.frames.value(id);
        const std::optional<int> index = asset.art->indexOf(id);
        if (!own.pivot || !index || move.offset.isNull())
            continue;
        asset.work.editFrame(id, [](FrameWork &work) { work.pivot.reset(); });
        if (asset.ownPivot(*index) != own.pivot)
            asset.work.frames.set(id, own);
    }
}

} // namespace

std::optional<QString> heirOfAnimation(const QString &name, const Asset &asset, const Asset &before)
{
    if (std::ranges::count(asset.animations(), name, &Animation::name) > 0)
        return name;
    const Animation earlier = before.animation(name);
    if (earlier.name != name)
        return std::nullopt;
    std::set<FrameId> ids;
    for (const int frame : earlier.frames())
        ids.insert(before.frameId(frame));

    std::optional<QString> heir;
    qsizetype most = 0;
    for (const Animation &animation : asset.playableAnimations()) {
        const qsizetype shared = std::ranges::count_if(
            animation.frames(), [&](int frame) { return ids.contains(asset.frameId(frame)); });
        // Accept an animation only if at least half of its frames come from the old animation. An unrelated
        // animation must not inherit the old one's pivot.
        if (shared > most && 2 * shared >= animation.steps.size()) {
            most = shared;
            heir = animation.name;
        }
    }
    return heir;
}

void followPivots(Asset &asset, const Asset &before, const ArtChange &change)
{
    Work &work = asset.work;
    if (!work.pivot && work.animationPivots.isEmpty())
        return;

    // The new pivot position for each frame that was resized or whose match is only a guess, by frame index.
    QMap<int, Vec2> wanted;
    std::map<std::optional<QString>, std::map<std::pair<double, double>, int>> votes;
    for (int old = 0; old < before.frameCount(); ++old) {
        const FrameId id = before.frameId(old);
        const std::optional<int> index = asset.art->indexOf(id);
        const std::optional<Vec2> pivot = before.ownPivot(old);
        if (!index || !pivot || work.frames.value(id).pivot)
            continue;
        const Vec2 moved = *pivot + Vec2::of(change.moves.value(id).offset);
        // Give a frame its own pivot only if its canvas was resized or its match is a guess. On an unchanged
        // canvas, a shifted picture is taken as intended motion, such as a bob or a lunge.
        if (change.moves.value(id).isGuess
            || before.art->memoryOf(old).size != asset.art->frames[*index].art.size())
            wanted[*index] = moved;

        ++votes[before.pivotAnimation(old)][{moved.x, moved.y}];
    }

    const auto winner = [&](const std::optional<QString> &animation, Vec2 unchanged) {
        const auto &places = votes[animation];
        // Choose the pivot position that suits the most frames. In a tie, prefer the unchanged position.
        const auto best = std::ranges::max_element(places, {}, [&](const auto &vote) {
            return std::pair(vote.second, vote.first == std::pair(unchanged.x, unchanged.y));
        });
        return best == places.end() ? unchanged : Vec2{best->first.first, best->first.second};
    };
    if (work.pivot)
        work.pivot = winner(std::nullopt, *work.pivot);
    work.animationPivots.clear();
    for (const auto &[animation, pivot] : before.work.animationPivots.asKeyValueRange()) {
        if (const std::optional<QString> heir = heirOfAnimation(animation, asset, before))
            work.animationPivots[*heir] = winner(animation, pivot);
    }
    for (const int index : wanted.keys()) {
        if (asset.pivot(index) != wanted[index])
            work.editFrame(asset.frameId(index), [&](FrameWork &own) { own.pivot = wanted[index]; });
    }
    dropNeedlessPivots(asset, change);
}

} // namespace hitlab
