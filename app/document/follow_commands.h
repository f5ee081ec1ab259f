#pragma once

#include "app/document/document.h"
#include "core/edits/following.h"

namespace hitlab::edits {

/// The frames on which a track is made to follow the art.
enum class FollowSpan {
    /// The selected frames where there are several, or else the animation on show.
    Selection,
    /// All frames of the art.
    Everywhere,
    /// The frames on which the track has keys, starting again in each animation. For keys copied from other
    /// art.
    WhereOn,
    /// The selected frames, starting from the key on an adjacent frame.
    FromNeighbour,
};

/// The selected tracks. If none is selected, all editable tracks for which followsByItself() is true.
QList<TrackId> tracksToFollow(const Document::State &state);
/// Computes keys that make these tracks of the current sprite move with the art. Slow; does not change the
/// state.
QList<FollowedKey> followTracks(const Document::State &state, const QList<TrackId> &tracks, FollowSpan span,
                                const Progress &progress = {});
/// True for a point track, and for a hitbox track whose kind has followsArt set.
bool followsByItself(const Track &track, const KindTable &kinds);

} // namespace hitlab::edits
