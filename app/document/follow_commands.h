#pragma once

#include "app/document/document.h"
#include "core/edits/following.h"

namespace hitlab::edits {

/// The frames on which automatic tracking moves a hitbox or point along with the art.
enum class FollowSpan {
    /// The selected frames if several are selected, or else all frames of the current animation.
    Selection,
    /// All frames of the art.
    Everywhere,
    /// Only the frames on which the track already has keyframes, with each animation tracked separately. This
    /// is used to align keyframes that were copied from another asset.
    WhereOn,
    /// The selected frames. Tracking starts from the keyframe on a frame next to the selection.
    FromNeighbour,
};

/// Returns the tracks that automatic tracking should move: the selected tracks or, if none is selected, all
/// editable tracks for which followsByItself() is true.
QList<TrackId> tracksToFollow(const Document::State &state);
/// Computes keys that make these tracks of the current sprite move with the art. Slow; does not change the
/// state.
QList<FollowedKey> followTracks(const Document::State &state, const QList<TrackId> &tracks, FollowSpan span,
                                const Progress &progress = {});
/// True if automatic motion tracking moves this track when the user has selected no tracks. That holds for
/// points, and for hitboxes whose kind is meant to match the art (HitboxKind::followsArt).
bool followsByItself(const Track &track, const KindTable &kinds);

} // namespace hitlab::edits
