#pragma once

#include "core/model/posed_sprite.h"

#include <variant>

namespace hitlab {

/// The place to inspect: one world pixel, or a rectangle of world pixels.
using ProbeTarget = std::variant<QPoint, IntRect>;

IntRect probedArea(const ProbeTarget &target);

/// The alpha and solid pixels of one sprite in the probed area.
struct ProbeReading {
    QString sprite;
    /// The range of alpha over the probed pixels. Alpha is 0 outside the frame.
    int lowestAlpha = 0;
    int highestAlpha = 0;
    /// How many probed pixels are solid at the sprite's own threshold.
    qint64 solidPixels = 0;
    /// The result of Flash's BitmapData.hitTest. Empty if the sprite is too large for a Flash bitmap.
    std::optional<bool> flashHit;
};

ProbeReading probe(const PosedSprite &sprite, const ProbeTarget &target, int flashThreshold);

} // namespace hitlab
