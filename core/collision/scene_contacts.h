#pragma once

#include "core/collision/pair.h"
#include "core/model/scene.h"

namespace hitlab {

struct SpritePair {
    SpriteId idA{};
    SpriteId idB{};
    Pair pair;

    bool has(SpriteId id) const { return id == idA || id == idB; }
    SpritePair swapped() const { return {idB, idA, pair.swapped()}; }
};

/// Finds every pair of sprites whose boxes overlap, and computes their colliding pixels. In each pair, A is
/// the sprite that is drawn behind. A pair from the scene `earlier` is reused if its sprites have not
/// changed.
std::vector<SpritePair> findOverlappingPairs(const Scene &scene, const Scene &earlier = {},
                                             const std::vector<SpritePair> &earlierPairs = {});

/// Chooses the two sprites whose collision results are shown. With several sprites selected, it is the last
/// two. With one selected, it is that sprite and the sprite that overlaps it most, or else the nearest
/// sprite. With none selected, it is the pair that overlaps most, or else the first sprite and the sprite
/// nearest to it. A is the sprite that is drawn behind. Empty if the scene has fewer than two sprites.
std::optional<SpritePair> choosePair(const Scene &scene, const std::vector<SpritePair> &overlapping,
                                     const QList<SpriteId> &selection);

} // namespace hitlab
