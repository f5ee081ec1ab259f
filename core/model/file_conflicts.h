#pragma once

#include "core/model/asset.h"

namespace hitlab {

// The three-way rule for hitboxes that are read from a file, hitbox by hitbox: what only the file changed is
// taken, what only the user changed is kept, and what both changed is a conflict. Asset::keysOf() applies the
// first two, and keeps the user's side of a conflict until it is settled.

/// The names of the frame's hitboxes that both the user and the file have changed.
QStringList fileConflicts(const Asset &asset, int frame);

enum class ConflictSide { User, File };
/// Settles all of the frame's conflicts in favour of `winner`.
void settleConflicts(Asset &asset, int frame, ConflictSide winner);

/// Call it after the file has been read anew. It follows hitboxes that the file has only renumbered, and
/// forgets changes on which the user and the file now agree.
void rebaseOnFile(Asset &asset, int frame);

/// True if the key is identical to this hitbox from the art's file.
bool isAsInFile(const Key &key, const TrackList &tracks, const Hitbox &hitbox);

} // namespace hitlab
