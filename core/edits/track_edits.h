#pragma once

#include "core/model/asset.h"

// Changes to an asset's tracks and keys. A frame is an index into the art's frames.

namespace hitlab {

/// Nothing when the track has no key on that frame.
std::optional<Key> findKey(const Asset &asset, int frame, TrackId track);
/// The frames that have a key of the track.
QList<int> framesOf(const Asset &asset, TrackId track);

/// Replaces the frame's keys. Tracks that are left without a key stay until removeUnusedTracks().
void setKeys(Asset &asset, int frame, const QList<Key> &keys);
/// After the art has been read anew: the keys that were as its file gave them are so again, beside the user's
/// own.
void renewFileHitboxes(Asset &asset, int frame);
/// Whether it is a level of whose merged outlines the user has changed one. They then all stay as they are.
bool hasOwnOutlines(const Asset &level);
/// Lets them follow again. Hitboxes and points that the user has added stay.
void restoreOutlines(Asset &level);
/// Replaces the frame's keys with these hitboxes, each on the track of its name and kind.
void setHitboxes(Asset &asset, int frame, const QList<Hitbox> &hitboxes);
/// Replaces the key that has the same name on that frame, or else appends it. A shape without size, or past
/// the limits, is left out.
void putKey(Asset &asset, int frame, const Key &key);
/// Adds a hitbox that is named after its kind, on the track of that name if other frames have one. Requires a
/// shape that passes checkShape().
TrackId addHitbox(Asset &asset, int frame, const QString &kind, const Shape &shape);
TrackId addPoint(Asset &asset, int frame, const QString &name, Vec2 position);
/// The track stays until removeUnusedTracks().
void dropKey(Asset &asset, int frame, TrackId track);

void removeUnusedTracks(Asset &asset);

/// Gives the whole track a name and a kind. The name gets a suffix if another track has it on any of the same
/// frames. A track that already has that name and kind, on other frames, becomes part of this one.
void retitleTrack(Asset &asset, TrackId track, const QString &name, const QString &kind);
/// Gives the key on one frame a name and a kind, and so takes it off its track. Returns the key's new track.
TrackId retitleKey(Asset &asset, int frame, TrackId track, const QString &name, const QString &kind);

} // namespace hitlab
