#pragma once

#include "core/games/audit_steps.h"

namespace hitlab {

/// Checks the body hitbox and the mask, which stay as they are while the art moves.
QList<Finding> auditAsWhole(const Asset &asset, const std::vector<AuditStep> &steps);

/// True if the tile's hitbox lies partly on its art, or runs to the edge of its cell. A tile is often one
/// piece of a wall or a shore, whose shape lines up with those of its neighbours, whatever the tile shows.
bool isPlausibleTile(const AuditStep &step);

} // namespace hitlab
