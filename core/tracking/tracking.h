#pragma once

#include "core/base/progress.h"
#include "core/geometry/primitives.h"

#include <QImage>
#include <QMap>

namespace hitlab {

struct TrackedPicture {
    /// ARGB32 with straight alpha. The pictures of one sequence may differ in size.
    QImage image;
    /// The pivot, in the picture's pixels. The pictures of a sequence line up at their pivots.
    Vec2 pivot;
};

struct Tracked {
    /// The index of the picture whose user-placed hitbox (anchor) this result was tracked from.
    int anchor = 0;
    /// How far the hitbox has moved from its position in the anchor's picture. Each position is in its own
    /// picture's pixels.
    QPoint offset;
    /// How reliable the result is, from 0 to 1.
    double confidence = 1;
    /// False if the user should check the result: the part is hidden or has changed, or another place fits
    /// equally well.
    bool isSure = true;

    bool operator==(const Tracked &) const = default;
};

enum class Sequence { Open, Loop };

/// Tracks the art under a hitbox through the pictures, and returns one result for each picture. `anchors`
/// holds the bounds of the user-placed hitboxes by picture index, and needs at least one entry; a point is a
/// box without size. An anchor's own picture gets offset 0. After a cancel, or if no anchor has a valid
/// index, the untracked pictures are unsure and have confidence 0.
std::vector<Tracked> trackPart(std::span<const TrackedPicture> pictures, const QMap<int, Box> &anchors,
                               Sequence sequence, const Progress &progress = {});

} // namespace hitlab
