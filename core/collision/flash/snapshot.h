#pragma once

#include "core/collision/flash/bitmap_data.h"
#include "core/model/posed_sprite.h"

namespace hitlab::flash {

/// A transparent bitmap over `area` of the world with the posed sprite drawn into it. The area must pass
/// BitmapData::fits().
inline BitmapData snapshotOf(const PosedSprite &sprite, const IntRect &area)
{
    BitmapData bitmap(area.size(), true, 0);
    bitmap.draw(sprite.image(), sprite.toWorld().then(Affine::translation(-Vec2::of(area.topLeft()))));
    return bitmap;
}

} // namespace hitlab::flash
