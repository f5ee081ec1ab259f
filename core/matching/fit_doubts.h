#pragma once

#include "core/model/asset.h"

namespace hitlab {

/// True if the hitboxes that the user made on this frame get clearly more pixels wrong than they did on the
/// picture `before`. They have been moved by `offset` since. Only kinds that are meant to follow the art
/// count.
bool fitsClearlyWorse(const Asset &asset, int frame, const FrameMemory &before, QPoint offset,
                      const KindTable &kinds);

} // namespace hitlab
