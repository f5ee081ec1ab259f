#pragma once

#include "core/base/progress.h"
#include "core/level/tile_index.h"
#include "core/model/asset.h"

namespace hitlab {

enum class TileSide { Left, Top, Right, Bottom };

/// A stretch of a tile's edge on which a moving body could snag. `from` and `to` are pixels along that edge.
struct SeamFlaw {
    enum class Kind {
        /// The two tiles' collision shapes meet the shared edge at different places, which leaves a ledge.
        Step,
        /// The art of both tiles reaches the edge, but a collision shape stops short of it.
        Gap,
    };
    Kind kind = Kind::Step;
    double from = 0;
    double to = 0;
};

struct Seam {
    TileSide side = TileSide::Left;
    /// An index into the asset's frames.
    int neighbour = 0;
    std::vector<SeamFlaw> flaws;
};

/// For each side of the tile, finds the neighbouring tile whose collision shapes line up worst with this
/// tile's. `placed` lists the neighbours to consider. If it is empty, every tile that has solid hitboxes and
/// whose art lines up with this tile's is considered. If several are equally bad, the next tile in the sheet
/// is preferred, and then the tile itself.
std::vector<Seam> findSeams(const Asset &asset, int tile, const KindTable &kinds,
                            const TileNeighbours &placed, const Progress &progress = {});

} // namespace hitlab
