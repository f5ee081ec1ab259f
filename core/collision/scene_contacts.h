#pragma once

#include "core/collision/pair.h"
#include "core/model/project.h"

namespace hitlab {

struct SpritePair {
    SpriteId idA{};
    SpriteId idB{};
    Pair pair;

    bool has(SpriteId id) const { return id == idA || id == idB; }
    SpritePair swapped() const { return {idB, idA, pair.swapped()}; }
};

/// Every two sprites whose boxes overlap, with their contact found. A is the one further back.
/// A pair in `earlier` whose sprites have not changed is taken over as it is.
std::vector<SpritePair> findOverlappingPairs(const Project &project,
                                             const std::vector<SpritePair> &earlier = {});

/// The pair to show verdicts for: the two sprites selected last; or the selected one and its deepest
/// partner, else its nearest; or with no selection the deepest pair, else the first sprite and its nearest.
/// A is the one further back. Nothing when there are fewer than two sprites.
std::optional<SpritePair> choosePair(const Project &project, const std::vector<SpritePair> &overlapping,
                                     const QList<SpriteId> &selection);

} // namespace hitlab
