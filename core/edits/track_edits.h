#pragma once

#include "core/model/asset.h"

namespace hitlab {

// Changes to an asset's tracks and keys. A change to a step reaches no other step that shows the same frame.
// A change to the frame itself reaches every step that has no key of its own on that track.

/// Nothing when the track has no key there.
std::optional<Key> findKey(const Asset &asset, const StepRef &step, TrackId track);
/// The frames that have a key of the track, and the steps that have one of their own.
QList<StepRef> stepsWithKey(const Asset &asset, TrackId track);

/// Replaces the keys. Tracks that are left without a key stay until removeUnusedTracks().
void setKeys(Asset &asset, const StepRef &step, const QList<Key> &keys);
/// Replaces the frame's keys with these hitboxes, each on the track of its name and kind.
void setHitboxes(Asset &asset, int frame, const QList<Hitbox> &hitboxes);
/// Replaces the key that has the same name, or else appends it. A shape without size, or past the limits, is
/// left out. Changing one shape of a fit makes all shapes of that fit drawn ones.
void putKey(Asset &asset, const StepRef &step, Key key);
/// Adds a hitbox that is named after its kind, on the track of that name if other frames have one. Requires a
/// shape that passes checkShape().
TrackId addHitbox(Asset &asset, const StepRef &step, const QString &kind, const Shape &shape);
TrackId addPoint(Asset &asset, const StepRef &step, const QString &name, Vec2 position);
/// Removes the track's key from this step. The track itself stays until removeUnusedTracks().
void dropKey(Asset &asset, const StepRef &step, TrackId track);
/// Copies this step's keys on `tracks` to its frame, and so to every step that shows the frame. An empty list
/// means all tracks.
void applyToEveryUse(Asset &asset, const StepRef &step, const QList<TrackId> &tracks = {});

void removeUnusedTracks(Asset &asset);

/// Sets a track's properties within one animation. An empty map removes them.
void setAnimationProperties(Asset &asset, TrackId track, const QString &animation,
                            const PropertyMap &properties);
/// Gives the whole track a name and a kind. The name gets a suffix if another track has it on any of the same
/// frames. A track that already has that name and kind, on other frames, becomes part of this one.
void retitleTrack(Asset &asset, TrackId track, const QString &name, const QString &kind);
/// Gives one key a name and a kind, and so takes it off its track. Returns the key's new track.
TrackId retitleKey(Asset &asset, const StepRef &step, TrackId track, const QString &name,
                   const QString &kind);

} // namespace hitlab
