#pragma once

#include "core/base/progress.h"
#include "core/level/tile_index.h"
#include "core/model/asset.h"

namespace hitlab {

enum class TileSide { Left, Top, Right, Bottom };

/// A stretch of a tile's edge at which a body would catch, in pixels along that edge.
struct SeamFlaw {
    enum class Kind {
        /// The shapes of the two tiles end at different places.
        Step,
        /// The art of both reaches the edge, and a shape does not.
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

/// For each side of the tile, the neighbour that fits worst. The candidates are the tiles in `placed`. If
/// that is empty, they are the tiles with solid hitboxes whose art continues this tile's. A tie goes to the
/// next tile in the sheet, or else to the tile itself.
std::vector<Seam> findSeams(const Asset &asset, int tile, const KindTable &kinds,
                            const TileNeighbours &placed = {}, const Progress &progress = {});

} // namespace hitlab
