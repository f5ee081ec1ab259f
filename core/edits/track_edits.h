#pragma once

#include "core/model/asset.h"

namespace hitlab {

// Changes to an asset's tracks and keys. Editing an animation step does not affect other steps that show the
// same frame. Editing the frame itself affects every step that has no key of its own on that track.

/// Returns the track's key on this step, or nothing if it has none.
std::optional<Key> findKey(const Asset &asset, const StepRef &step, TrackId track);
/// Returns the frames that have a keyframe on this track, and the animation steps that have their own
/// keyframe on it.
QList<StepRef> stepsWithKey(const Asset &asset, TrackId track);

/// Replaces all keyframes of the step. A track that is left without keyframes remains until
/// removeUnusedTracks() is called.
void setKeys(Asset &asset, const StepRef &step, const QList<Key> &keys);
/// Replaces the frame's keys with these hitboxes, each on the track of its name and kind.
void setHitboxes(Asset &asset, int frame, const QList<Hitbox> &hitboxes);
/// Replaces the step's key of the same name, or else appends the key. A shape that has no size or exceeds the
/// limits is ignored. Changing a fitted shape marks all shapes from the same fit as hand-drawn.
void putKey(Asset &asset, const StepRef &step, Key key);
/// Adds a hitbox that is named after its kind. If other frames have a track of that name, the hitbox joins
/// it. The shape must pass checkShape().
TrackId addHitbox(Asset &asset, const StepRef &step, const QString &kind, const Shape &shape);
TrackId addPoint(Asset &asset, const StepRef &step, const QString &name, Vec2 position);
/// Removes the track's key from this step. The track itself stays until removeUnusedTracks().
void dropKey(Asset &asset, const StepRef &step, TrackId track);
/// Copies this step's keyframes on `tracks` to the frame that the step shows, so that they apply to every use
/// of that frame. An empty `tracks` means all tracks.
void applyToEveryUse(Asset &asset, const StepRef &step, const QList<TrackId> &tracks = {});

void removeUnusedTracks(Asset &asset);

/// Sets a track's properties within one animation. An empty map removes them.
void setAnimationProperties(Asset &asset, TrackId track, const QString &animation,
                            const PropertyMap &properties);
/// Sets the name and kind of a whole track. The name gets a suffix if another track uses it on any of the
/// same frames. If another track has that name and kind but is used only on other frames, the two tracks are
/// merged.
void retitleTrack(Asset &asset, TrackId track, const QString &name, const QString &kind);
/// Sets the name and kind of a single key, which moves the key to another track. Returns that track.
TrackId retitleKey(Asset &asset, const StepRef &step, TrackId track, const QString &name,
                   const QString &kind);

} // namespace hitlab
