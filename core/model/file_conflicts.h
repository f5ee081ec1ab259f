#pragma once

#include "core/model/asset.h"

namespace hitlab {

// Three-way merge of the hitboxes in an art file with the user's edits. If only the file changed a hitbox,
// the file's version is used. If only the user changed it, the user's version is kept. If both did, that is a
// conflict. Asset::keysOf() applies these rules, and uses the user's version until a conflict is settled.

/// The names of the frame's hitboxes that both the user and the file have changed.
QStringList fileConflicts(const Asset &asset, int frame);

enum class ConflictSide { User, File };
/// Settles all of the frame's conflicts in favour of `winner`.
void settleConflicts(Asset &asset, int frame, ConflictSide winner);

/// Updates the user's edits to a frame after the art's file has been reread. If a hitbox in the file has only
/// been renumbered, its edit moves to the new name. Edits that now equal the file's hitboxes are dropped.
void rebaseOnFile(Asset &asset, int frame);

/// True if the keyframe `key` is identical to `hitbox`, which comes from the art's file.
bool isAsInFile(const Key &key, const TrackList &tracks, const Hitbox &hitbox);

} // namespace hitlab
