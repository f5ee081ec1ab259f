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

/// Every two sprites whose boxes overlap, with their contact found. A is the one further back.
/// The pairs of an earlier scene are taken over as far as their sprites have not changed.
std::vector<SpritePair> findOverlappingPairs(const Scene &scene, const Scene &earlier = {},
                                             const std::vector<SpritePair> &earlierPairs = {});

/// The pair to show verdicts for: the two sprites selected last; or the selected one and its deepest
/// partner, else its nearest; or with no selection the deepest pair, else the first sprite and its nearest.
/// A is the one further back. Nothing when there are fewer than two sprites.
std::optional<SpritePair> choosePair(const Scene &scene, const std::vector<SpritePair> &overlapping,
                                     const QList<SpriteId> &selection);

} // namespace hitlab
