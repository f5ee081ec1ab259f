#include "core/collision/scene_contacts.h"

#include <numeric>
#include <unordered_set>

namespace hitlab {
namespace {

SpritePair pairOfSprites(const Scene &scene, const std::vector<SpritePair> &known, SpriteId one,
                         SpriteId other)
{
    const auto found =
        std::ranges::find_if(known, [&](const SpritePair &p) { return p.has(one) && p.has(other); });
    if (found != known.end())
        return *found;
    const Sprite *back = std::min(scene.project.findSprite(one), scene.project.findSprite(other));
    const Sprite *front = std::max(scene.project.findSprite(one), scene.project.findSprite(other));
    return {back->id, front->id, Pair(scene.posed(*back), scene.posed(*front))};
}

Box posedBoxOf(const Scene &scene, const Sprite &sprite)
{
    const Asset &asset = scene.project.assetOf(sprite);
    const int frame = scene.frameIndexOf(sprite);
    return sprite.pose.toWorld(asset.pivot(frame))
        .mapBox(Box::of(IntRect::of(asset.art->frames[frame].art.size())));
}

/// Returns a flag for each sprite: true if the sprite and its place in the drawing order are the same as in
/// `earlier`.
std::vector<bool> findUnchanged(const Scene &scene, const Scene &earlier)
{
    const bool isSameArt = scene.project.hasSameAssetsAs(earlier.project)
                           && scene.project.kinds == earlier.project.kinds
                           && scene.playheads == earlier.playheads;
    std::vector<bool> unchanged(scene.project.sprites.size());
    for (qsizetype i = 0; i < std::min(scene.project.sprites.size(), earlier.project.sprites.size()); ++i) {
        const Sprite &sprite = scene.project.sprites[i];
        unchanged[i] = sprite == earlier.project.sprites[i]
                       && (isSameArt || scene.posed(sprite) == earlier.posed(sprite));
    }
    return unchanged;
}

SpriteId nearestSprite(const Scene &scene, SpriteId to)
{
    const Box box = posedBoxOf(scene, *scene.project.findSprite(to));
    // Rank the sprites by the gap between the bounding boxes. If several boxes overlap, rank those by the
    // distance between the centres.
    std::optional<std::pair<double, double>> shortest;
    SpriteId nearest{};
    for (const Sprite &sprite : scene.project.sprites) {
        if (sprite.id == to)
            continue;
        const Box other = posedBoxOf(scene, sprite);
        const std::pair distance{box.distanceTo(other), (box.center() - other.center()).length()};
        if (!shortest || distance < *shortest) {
            shortest = distance;
            nearest = sprite.id;
        }
    }
    return nearest;
}

} // namespace

std::vector<SpritePair> findOverlappingPairs(const Scene &scene, const Scene &earlier,
                                             const std::vector<SpritePair> &earlierPairs)
{
    const std::vector<bool> unchanged = findUnchanged(scene, earlier);
    std::vector<IntRect> boxes;
    std::unordered_set<SpriteId> changed;
    for (qsizetype i = 0; i < scene.project.sprites.size(); ++i)
        boxes.push_back(posedBoxOf(scene, scene.project.sprites[i]).roundedOutward());
    for (qsizetype i = 0; i < earlier.project.sprites.size(); ++i) {
        if (i >= scene.project.sprites.size() || !unchanged[i])
            changed.insert(earlier.project.sprites[i].id);
    }
    std::vector<SpritePair> pairs;
    std::ranges::copy_if(earlierPairs, std::back_inserter(pairs), [&](const SpritePair &known) {
        return !changed.contains(known.idA) && !changed.contains(known.idB);
    });
    const auto kept = std::ssize(pairs);

    // Sweep the boxes from left to right. Each box needs testing only against the boxes that start before its
    // right edge.
    std::vector<int> order(boxes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int i) { return std::pair(boxes[i].x, i); });
    for (auto one = order.begin(); one != order.end(); ++one) {
        for (auto other = one + 1; other != order.end() && boxes[*other].x < boxes[*one].right(); ++other) {
            if ((unchanged[*one] && unchanged[*other]) || boxes[*one].intersected(boxes[*other]).isEmpty())
                continue;
            const Sprite &back = scene.project.sprites[std::min(*one, *other)];
            const Sprite &front = scene.project.sprites[std::max(*one, *other)];
            pairs.push_back({back.id, front.id, Pair(scene.posed(back), scene.posed(front))});
            pairs.back().pair.contact();
        }
    }
    // Sort the pairs, so that their order does not depend on which of them were reused from the earlier
    // scene.
    const auto byIds = [](const SpritePair &a, const SpritePair &b) {
        return std::pair(a.idA, a.idB) < std::pair(b.idA, b.idB);
    };
    std::sort(pairs.begin() + kept, pairs.end(), byIds);
    std::inplace_merge(pairs.begin(), pairs.begin() + kept, pairs.end(), byIds);
    return pairs;
}

std::optional<SpritePair> choosePair(const Scene &scene, const std::vector<SpritePair> &overlapping,
                                     const QList<SpriteId> &selection)
{
    if (scene.project.sprites.size() < 2)
        return std::nullopt;
    if (selection.size() >= 2)
        return pairOfSprites(scene, overlapping, selection[selection.size() - 2], selection.last());

    const SpritePair *deepest = nullptr;
    for (const SpritePair &candidate : overlapping) {
        const qint64 toBeat = deepest ? deepest->pair.contact().count : 0;
        if ((selection.isEmpty() || candidate.has(selection.first()))
            && candidate.pair.contact().count > toBeat)
            deepest = &candidate;
    }
    if (deepest)
        return *deepest;

    const SpriteId one = selection.isEmpty() ? scene.project.sprites.first().id : selection.first();
    return pairOfSprites(scene, overlapping, one, nearestSprite(scene, one));
}

} // namespace hitlab
