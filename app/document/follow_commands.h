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
    /// Only the frames on which the track already has keys. Tracking restarts in each animation. Used for
    /// keys copied from other art.
    WhereOn,
    /// The selected frames, starting from the key on an adjacent frame.
    FromNeighbour,
};

/// Returns the tracks that automatic tracking should move: the selected tracks or, if none is selected, all
/// editable tracks for which followsByItself() is true.
QList<TrackId> tracksToFollow(const Document::State &state);
/// Computes keys that make these tracks of the current sprite move with the art. Slow; does not change the
/// state.
QList<FollowedKey> followTracks(const Document::State &state, const QList<TrackId> &tracks, FollowSpan span,
                                const Progress &progress = {});
/// True if automatic tracking includes this track by default. It includes points, and hitboxes whose kind is
/// meant to match the art (HitboxKind::followsArt).
bool followsByItself(const Track &track, const KindTable &kinds);

} // namespace hitlab::edits
