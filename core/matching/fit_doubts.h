#pragma once

#include "core/model/asset.h"

namespace hitlab {

/// True if the user's hitboxes on this frame get clearly more pixels wrong than they did on the old picture
/// `before`. `offset` is how far the hitboxes have been moved since then. Only hitbox kinds that are meant to
/// match the art are compared.
bool fitsClearlyWorse(const Asset &asset, int frame, const FrameMemory &before, QPoint offset,
                      const KindTable &kinds);

} // namespace hitlab
