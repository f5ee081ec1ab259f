#pragma once

#include "core/fit/fit_memo.h"
#include "core/fit/fit_tile.h"
#include "core/model/asset.h"

namespace hitlab {

/// Fits shapes to the frames of one asset. The editor, the command line and the exports all use it. Threads
/// may share it.
class FrameFitter
{
public:
    /// `frames` must be all of the asset's frames, because tiles are fitted to shared floor heights.
    FrameFitter(const QList<Frame> &frames, int threshold, bool areTiles, const FitOptions &options,
                FitMemo memo = {});
    FrameFitter(const Asset &asset, const FitOptions &options, FitMemo memo = {});

    std::vector<Shape> fit(const Art &art, const Progress &progress = {}) const;
    const TileFloors &floors() const { return m_floors; }

private:
    int m_threshold;
    FitOptions m_options;
    bool m_areTiles;
    FitMemo m_memo;
    TileFloors m_floors;
};

} // namespace hitlab
