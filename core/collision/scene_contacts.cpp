#include "core/collision/scene_contacts.h"

#include <map>
#include <numeric>

namespace hitlab {
namespace {

SpritePair pairOfSprites(const Project &project, const std::vector<SpritePair> &known, SpriteId one,
                         SpriteId other)
{
    const auto found =
        std::ranges::find_if(known, [&](const SpritePair &p) { return p.has(one) && p.has(other); });
    if (found != known.end())
        return *found;
    const Sprite *back = std::min(project.findSprite(one), project.findSprite(other));
    const Sprite *front = std::max(project.findSprite(one), project.findSprite(other));
    return {back->id, front->id, Pair(project.posed(*back), project.posed(*front))};
}

SpriteId nearestSprite(const Project &project, SpriteId to)
{
    const Box box = project.posed(*project.findSprite(to)).box();
    // By the gap between the boxes, and among those that overlap by the distance between their centres.
    std::optional<std::pair<double, double>> shortest;
    SpriteId nearest{};
    for (const Sprite &sprite : project.sprites) {
        if (sprite.id == to)
            continue;
        const Box other = project.posed(sprite).box();
        const std::pair distance{box.distanceTo(other), (box.center() - other.center()).length()};
        if (!shortest || distance < *shortest) {
            shortest = distance;
            nearest = sprite.id;
        }
    }
    return nearest;
}

} // namespace

std::vector<SpritePair> findOverlappingPairs(const Project &project, const std::vector<SpritePair> &earlier)
{
    std::map<std::pair<SpriteId, SpriteId>, const Pair *> reusable;
    for (const SpritePair &known : earlier)
        reusable[{known.idA, known.idB}] = &known.pair;

    std::vector<PosedSprite> posed;
    std::vector<IntRect> boxes;
    for (const Sprite &sprite : project.sprites) {
        posed.push_back(project.posed(sprite));
        boxes.push_back(posed.back().pixelBox());
    }

    // Sweep from left to right: a box only meets those that start before it ends.
    std::vector<int> order(posed.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int i) { return std::pair(boxes[i].x, i); });

    std::vector<SpritePair> pairs;
    for (auto one = order.begin(); one != order.end(); ++one) {
        for (auto other = one + 1; other != order.end() && boxes[*other].x < boxes[*one].right(); ++other) {
            if (boxes[*one].intersected(boxes[*other]).isEmpty())
                continue;
            const int back = std::min(*one, *other);
            const int front = std::max(*one, *other);
            const std::pair ids{project.sprites[back].id, project.sprites[front].id};
            const auto known = reusable.find(ids);
            const bool unchanged = known != reusable.end() && known->second->a() == posed[back]
                                   && known->second->b() == posed[front];
            pairs.push_back(
                {ids.first, ids.second, unchanged ? *known->second : Pair(posed[back], posed[front])});
            pairs.back().pair.contact();
        }
    }
    return pairs;
}

std::optional<SpritePair> choosePair(const Project &project, const std::vector<SpritePair> &overlapping,
                                     const QList<SpriteId> &selection)
{
    if (project.sprites.size() < 2)
        return std::nullopt;
    if (selection.size() >= 2)
        return pairOfSprites(project, overlapping, selection[selection.size() - 2], selection.last());

    const SpritePair *deepest = nullptr;
    for (const SpritePair &candidate : overlapping) {
        const qint64 toBeat = deepest ? deepest->pair.contact().count : 0;
        if ((selection.isEmpty() || candidate.has(selection.first()))
            && candidate.pair.contact().count > toBeat)
            deepest = &candidate;
    }
    if (deepest)
        return *deepest;

    const SpriteId one = selection.isEmpty() ? project.sprites.first().id : selection.first();
    return pairOfSprites(project, overlapping, one, nearestSprite(project, one));
}

} // namespace hitlab
