#pragma once

#include "core/base/progress.h"
#include "core/geometry/primitives.h"

#include <QImage>
#include <QMap>

namespace hitlab {

struct TrackedPicture {
    /// ARGB32 with straight alpha. The pictures of one sequence may differ in size.
    QImage image;
    /// Pictures line up at their pivots.
    Vec2 pivot;
};

struct Tracked {
    /// The index of the picture whose anchor this result was carried from.
    int anchor = 0;
    /// From that anchor's place in its picture's pixels to the place in this picture's pixels.
    QPoint offset;
    /// 0 to 1.
    double confidence = 1;
    /// False where the user should look: the part is hidden or changed, or another place fits as well.
    bool isSure = true;

    bool operator==(const Tracked &) const = default;
};

enum class Sequence { Open, Loop };

/// Follows the art under a hitbox through the pictures, and returns one result for each picture. `anchors`
/// holds the bounds of the user's hitbox by picture index, and needs at least one entry; a point is a box
/// without size. An anchor's own picture gets offset 0. A picture that no anchor reaches is unsure and has
/// confidence 0. That happens after a cancel, or if no anchor has a valid index.
std::vector<Tracked> trackPart(std::span<const TrackedPicture> pictures, const QMap<int, Box> &anchors,
                               Sequence sequence, const Progress &progress = {});

} // namespace hitlab
