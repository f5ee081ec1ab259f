#pragma once

#include "core/collision/flash/bitmap_data.h"
#include "core/model/posed_sprite.h"

namespace hitlab::flash {

/// Draws the sprite, with its position, rotation and scale, into a transparent bitmap that covers `area` of
/// the world. The area must pass BitmapData::fits().
inline BitmapData snapshotOf(const PosedSprite &sprite, const IntRect &area)
{
    BitmapData bitmap(area.size(), true, 0);
    bitmap.draw(sprite.image(), sprite.toWorld().then(Affine::translation(-Vec2::of(area.topLeft()))));
    return bitmap;
}

} // namespace hitlab::flash
